package dev.shoal.levels;

import dev.shoal.data.Asset;
import dev.shoal.data.DataException;
import dev.shoal.levels.formats.EarClipping;
import dev.shoal.levels.formats.Formats;
import dev.shoal.math.Fix;
import dev.shoal.navmesh.NavMesh;
import dev.shoal.physics3d.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * A level as a tool has saved it: {@code .obj}, {@code .gltf}, {@code .glb}, or a grey {@code .png} of heights. Y is up. Its methods throw
 * {@link DataException} with the file, the place in it and the cause.
 *
 * @param scale what every coordinate is multiplied by
 * @param whiteHeight how high a white pixel is before the scale, where pixels are one apart
 */
public record LevelFile(Path path, double scale, double whiteHeight) {
    /** The most bytes of a file, and of each file that it names. */
    public static final int MAX_BYTES = Formats.MAX_BYTES;

    /** What the name of a baked level ends in. */
    public static final String ENDING = ".level";

    /** What the name of a baked navigation mesh ends in. */
    public static final String NAVMESH_ENDING = ".navmesh";

    /** Throws {@link IllegalArgumentException} unless both numbers are finite and above zero. */
    public LevelFile {
        if (!(scale > 0 && whiteHeight > 0 && Double.isFinite(scale * whiteHeight))) {
            throw new IllegalArgumentException(
                    "A level's scale and height must be above zero, and are " + scale + " and " + whiteHeight);
        }
    }

    /** With a scale of 1, and white at a height of 32. */
    public static LevelFile of(Path path) {
        return new LevelFile(path, 1, 32);
    }

    /** The file's name without its ending, with an underscore for each character that an asset's name cannot have. */
    public String name() {
        return String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", "").replaceAll("[^\\w.-]", "_");
    }

    /** Bakes it as an asset whose name is {@link #name} and {@link #ENDING}. */
    public Asset bake() {
        return bake(name() + ENDING);
    }

    /** Bakes it as an asset of another name. */
    public Asset bake(String asset) {
        Level.Builder level = new Level.Builder();
        Formats.read(
                path,
                scale,
                whiteHeight,
                (corners, material) -> EarClipping.split(corners, (a, b, c) -> level.add(a, b, c, material)));
        return naming(() -> level.bake(asset));
    }

    /** Bakes the navigation mesh of the ground on which an agent can stand. */
    public Asset bakeNavMesh(String asset, AgentProfile profile) {
        Level level = Level.of(bake(asset));
        return naming(() -> Voxels.bake(level, profile, asset));
    }

    /** Bakes its faces as they are, as a navigation mesh. Each material is an area. The agent only says by how much obstacles are widened, and how high they reach. */
    public Asset bakeWalkable(String asset, AgentProfile profile) {
        NavMesh.Builder mesh = new NavMesh.Builder(Fix.nearest(profile.radius()), Fix.nearest(profile.height()));
        Formats.read(path, scale, whiteHeight, mesh::add);
        return naming(() -> mesh.bake(asset));
    }

    private Asset naming(Supplier<Asset> work) {
        try {
            return work.get();
        } catch (DataException known) {
            throw known;
        } catch (RuntimeException refusal) {
            // Recast says that it has failed with a bare RuntimeException.
            throw Formats.refusal(
                    path,
                    "",
                    refusal.getClass() == RuntimeException.class
                            ? new IOException("Recast cannot bake it: " + refusal.getMessage(), refusal)
                            : refusal);
        }
    }
}
