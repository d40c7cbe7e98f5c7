package dev.shoal.physics3d;

import dev.shoal.collision.Hit;
import dev.shoal.data.Asset;
import dev.shoal.data.DataException;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.mesh.MeshBaker;
import dev.shoal.physics3d.mesh.Meshes;
import dev.shoal.physics3d.mesh.TriangleMesh;
import dev.shoal.physics3d.model.Forms;
import java.util.List;
import java.util.Objects;

/** The triangles of a baked level, each with the name of a material. It never changes, and all worlds share it. A {@link Mesh3} puts it into a world. */
public final class Level {
    /** The most triangles. A height field of 2,049 by 2,049 has this many. */
    public static final int MAX_TRIANGLES = 1 << 23;

    /** How far from its origin a corner may be along each axis. */
    public static final int MAX_COORDINATE = 32_000;

    /** The most materials, and the most characters in the name of one. */
    public static final int MAX_MATERIALS = 4096;

    private final TriangleMesh mesh;

    Level(TriangleMesh mesh) {
        this.mesh = mesh;
    }

    /** Throws {@link DataException} if the asset is no level, is damaged, or has a later version. */
    public static Level of(Asset asset) {
        return new Level(Meshes.of(asset));
    }

    /** How many triangles it has. {@link Hit#piece} and {@link Collision3#triangle} number them as this class does. */
    public int triangles() {
        return mesh.pieces();
    }

    /** One of a triangle's three corners, in the order in which they were given. */
    public Vec3 corner(int triangle, int corner) {
        return mesh.corner(Objects.checkIndex(triangle, triangles()), Objects.checkIndex(corner, 3), new Vector())
                .toVec3();
    }

    /** The name of a triangle's material. */
    public String material(int triangle) {
        return mesh.materialNames.get(mesh.material(triangle));
    }

    /** The names of all its materials. */
    public List<String> materials() {
        return mesh.materialNames;
    }

    /** Bakes a level from triangles. {@code ecs-levels} feeds it from files, and a game may do so from its own generator. */
    public static final class Builder {
        private final MeshBaker baker = new MeshBaker();

        /** An empty one. */
        public Builder() {}

        /** Adds a triangle, unless it has no area. Throws {@link IllegalArgumentException} past one of the level's limits. */
        public Builder add(Vec3 a, Vec3 b, Vec3 c, String material) {
            for (Vec3 corner : List.of(a, b, c)) {
                if (!Forms.isWithin(corner, MAX_COORDINATE)) {
                    throw new IllegalArgumentException("A level's coordinates must be within " + MAX_COORDINATE
                            + " of zero, and a corner is at " + corner);
                }
            }
            if (material.length() <= MAX_MATERIALS) {
                baker.add(a, b, c, material);
            }
            if (baker.triangles() > MAX_TRIANGLES) {
                throw new IllegalArgumentException("A level has up to " + MAX_TRIANGLES + " triangles");
            } else if (Math.max(baker.materials(), material.length()) > MAX_MATERIALS) {
                throw new IllegalArgumentException(
                        "A level has up to " + MAX_MATERIALS + " materials, whose names have up to as many characters");
            }
            return this;
        }

        /** The asset, which has the same bytes on every machine. Throws {@link IllegalArgumentException} if there is no triangle. */
        public Asset bake(String name) {
            if (baker.triangles() == 0) {
                throw new IllegalArgumentException("A level needs a triangle that has an area");
            }
            return Asset.of(name, baker.bake());
        }
    }
}
