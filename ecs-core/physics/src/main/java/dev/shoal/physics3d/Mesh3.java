package dev.shoal.physics3d;

import dev.shoal.math.Fix;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.Material;
import dev.shoal.physics3d.mesh.Meshes;
import dev.shoal.physics3d.model.Forms;
import dev.shoal.schema.Component;
import dev.shoal.schema.Length;
import dev.shoal.schema.Struct;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives a {@link StaticBody3} or a {@link Kinematic} body the triangles of a {@link Level}. They block from both sides.
 *
 * @param level a hash of the name of the level's asset
 * @param materials those that {@link #withMaterial} has set. The other triangles have the body's {@link Material}.
 */
@Component
@SuppressWarnings("ArrayRecordComponent") // A fixed array is what lies in a component's columns.
public record Mesh3(long level, @Length(MAX_MATERIALS) Surface[] materials) {
    /** The most materials that it sets. */
    public static final int MAX_MATERIALS = Forms.MAX_MATERIALS;

    /** What the triangles of one material are like. Its {@code name} is a hash, and zero for a place that is not in use. */
    @Struct
    public record Surface(long name, Fix friction, Fix restitution) {}

    /** Of the level whose asset has this name. The world's options must have that asset. */
    public static Mesh3 of(String asset) {
        return new Mesh3(
                Meshes.keyOf(asset),
                Stream.generate(() -> new Surface(0, Fix.ZERO, Fix.ZERO))
                        .limit(MAX_MATERIALS)
                        .toArray(Surface[]::new));
    }

    /** A copy in which the triangles of one of the level's materials have this friction and restitution. Throws {@link IllegalArgumentException} past {@link #MAX_MATERIALS}. */
    public Mesh3 withMaterial(String name, Material material) {
        long key = Meshes.keyOf(name);
        Surface[] copy = materials.clone();
        copy[
                        IntStream.range(0, copy.length)
                                .filter(i -> copy[i].name == key || copy[i].name == 0)
                                .findFirst()
                                .orElseThrow(() -> new IllegalArgumentException(
                                        "A Mesh3 sets up to " + MAX_MATERIALS + " materials"))] =
                new Surface(key, material.friction(), material.restitution());
        return new Mesh3(level, copy);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Mesh3 mesh && level == mesh.level && Arrays.equals(materials, mesh.materials);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(level);
    }

    @Override
    public String toString() {
        return "Mesh3[level=" + level + "]";
    }
}
