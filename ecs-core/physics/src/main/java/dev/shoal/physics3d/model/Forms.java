package dev.shoal.physics3d.model;

import dev.shoal.collision.Shape;
import dev.shoal.extension.Geometry;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.Quickhull;
import dev.shoal.physics3d.mesh.Meshes;
import dev.shoal.physics3d.mesh.TriangleMesh;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the components that give a fixture another form than its shape. Their words begin at {@code at}, and their fields are in the order of their names. */
public final class Forms {
    /** The most materials that a mesh's component sets. Each has a friction, a name's key and a restitution. */
    public static final int MAX_MATERIALS = 32;

    private static final int MATERIAL_WORDS = 3;

    private Forms() {}

    /** A hull of no corners is a point. Throws {@link IllegalArgumentException} for one that is not sound. */
    public static Convex hull(long[] words, int at) {
        long count = words[words.length - 1];
        if (count < 0 || count > Geometry.MAX_CORNERS) {
            throw new IllegalArgumentException("a Hull3 cannot have " + count + " corners");
        }
        List<Vec3> corners = IntStream.iterate(at, word -> word + 3)
                .limit(count)
                .mapToObj(word -> new Vec3(words[word], words[word + 1], words[word + 2]))
                .toList();
        return count == 0 ? new Convex() : hull(corners);
    }

    public static Convex hull(List<Vec3> points) {
        for (Vec3 point : points) {
            if (!isWithin(point, Shape.MAX_SIZE)) {
                throw new IllegalArgumentException("the points of a hull must be within " + Shape.MAX_SIZE
                        + " of its origin, and one is " + point);
            }
        }
        return Quickhull.of(points);
    }

    /** Whether no coordinate is further from zero than a limit. */
    public static boolean isWithin(Vec3 point, int limit) {
        return Math.max(Math.abs((double) point.rawX()), Math.max(Math.abs((double) point.rawY()), Math.abs((double)
                        point.rawZ())))
                <= (double) limit * Fix.ONE.raw();
    }

    /** For each material of a mesh, where it lies in the words, or zero if they do not set it. */
    static int[] materials(TriangleMesh mesh, long[] words, int at) {
        int[] places = new int[mesh.materialNames.size()];
        for (int word = at + 1; word < words.length; word += MATERIAL_WORDS) {
            long key = words[word + 1];
            if (key != 0) {
                places[
                        IntStream.range(0, places.length)
                                .filter(i -> Meshes.keyOf(mesh.materialNames.get(i)) == key)
                                .findFirst()
                                .orElseThrow(() -> new IllegalArgumentException(
                                        "its Mesh3 sets a material that the level lacks. The level has "
                                                + mesh.materialNames))] = word;
            }
            if (words[word] < 0 || words[word + 2] < 0 || Words.value(words[word + 2]) > 1) {
                throw new IllegalArgumentException(
                        "a material of its Mesh3 has a negative friction, or a restitution that is not from 0 to 1");
            }
        }
        return places;
    }
}
