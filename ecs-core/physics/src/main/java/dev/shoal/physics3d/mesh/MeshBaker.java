package dev.shoal.physics3d.mesh;

import dev.shoal.math.Vec3;
import dev.shoal.physics.scene.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Collects triangles, joins their equal vertices, and writes them in the order of a {@link TriangleMesh}. */
public final class MeshBaker {
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private int[] vertices = new int[3 * 64];
    private int[] triangles = new int[3 * 64];
    private char[] materials = new char[64];
    private int vertexCount;
    private int count;

    /** Open addressing. Each place has a vertex's number plus one, or zero. */
    private int[] table = new int[128];

    public int triangles() {
        return count;
    }

    public int materials() {
        return names.size();
    }

    /** Each raw coordinate must fit an int. A triangle without an area is left out. */
    public void add(Vec3 a, Vec3 b, Vec3 c, String material) {
        if (count == materials.length) {
            materials = Arrays.copyOf(materials, 2 * count);
            triangles = Arrays.copyOf(triangles, 6 * count);
        }
        triangles[3 * count] = number(a);
        triangles[3 * count + 1] = number(b);
        triangles[3 * count + 2] = number(c);
        if (hasArea(vertices, triangles, count)) {
            materials[count++] = (char) (int) names.computeIfAbsent(material, _ -> names.size());
        }
    }

    /** Vertices are numbered anew in the order of their first use, which leaves out those of no triangle. */
    public byte[] bake() {
        long[] order = LongStream.range(0, count).toArray();
        arrange(order, 0, count);
        int[] numbers = new int[vertexCount];
        int[] used = new int[3 * vertexCount];
        int[] sorted = new int[3 * count];
        char[] sortedMaterials = new char[count];
        int usedCount = 0;
        for (int corner = 0; corner < sorted.length; corner++) {
            int vertex = triangles[3 * (int) order[corner / 3] + corner % 3];
            if (numbers[vertex] == 0) {
                System.arraycopy(vertices, 3 * vertex, used, 3 * usedCount, 3);
                numbers[vertex] = ++usedCount;
            }
            sorted[corner] = numbers[vertex] - 1;
            sortedMaterials[corner / 3] = materials[(int) order[corner / 3]];
        }
        return MeshFile.write(Arrays.copyOf(used, 3 * usedCount), sorted, sortedMaterials, List.copyOf(names.keySet()));
    }

    /** It asks the doubles with which the normal is computed. */
    static boolean hasArea(int[] vertices, int[] triangles, int triangle) {
        int a = 3 * triangles[3 * triangle];
        int b = 3 * triangles[3 * triangle + 1];
        int c = 3 * triangles[3 * triangle + 2];
        for (int axis = 0, next = 2; axis < 3; next = axis++) {
            if (((double) vertices[b + axis] - vertices[a + axis]) * ((double) vertices[c + next] - vertices[a + next])
                    != ((double) vertices[b + next] - vertices[a + next])
                            * ((double) vertices[c + axis] - vertices[a + axis])) {
                return true;
            }
        }
        return false;
    }

    /** Splits at the median along the axis on which the middles are furthest apart. An entry has its key above its triangle. */
    private void arrange(long[] order, int from, int to) {
        if (to - from <= TriangleMesh.LEAF) {
            return;
        }
        int longest = 0;
        long most = -1;
        for (int axis = 0; axis < 3; axis++) {
            long low = Long.MAX_VALUE;
            long high = Long.MIN_VALUE;
            for (int i = from, stride = 1 + (to - from) / 256; i < to; i += stride) {
                low = Math.min(low, middle((int) order[i], axis));
                high = Math.max(high, middle((int) order[i], axis));
            }
            longest = high - low > most ? axis : longest;
            most = Math.max(most, high - low);
        }
        for (int i = from; i < to; i++) {
            order[i] = middle((int) order[i], longest) << Integer.SIZE | (int) order[i];
        }
        Arrays.sort(order, from, to);
        arrange(order, from, (from + to) >>> 1);
        arrange(order, (from + to) >>> 1, to);
    }

    private long middle(int triangle, int axis) {
        return ((long) vertices[3 * triangles[3 * triangle] + axis]
                        + vertices[3 * triangles[3 * triangle + 1] + axis]
                        + vertices[3 * triangles[3 * triangle + 2] + axis])
                / 3;
    }

    private int number(Vec3 point) {
        if (3 * vertexCount == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
            table = new int[2 * table.length];
            for (int vertex = 0; vertex < vertexCount; vertex++) {
                table[placeOf(vertex)] = vertex + 1;
            }
        }
        vertices[3 * vertexCount] = (int) point.rawX();
        vertices[3 * vertexCount + 1] = (int) point.rawY();
        vertices[3 * vertexCount + 2] = (int) point.rawZ();
        int place = placeOf(vertexCount);
        table[place] = table[place] == 0 ? ++vertexCount : table[place];
        return table[place] - 1;
    }

    /** The place of an equal vertex, or else a free one. */
    private int placeOf(int vertex) {
        int at = 3 * vertex;
        int place = (int) Words.mix(Words.mix(Words.mix(0, vertices[at]), vertices[at + 1]), vertices[at + 2])
                & (table.length - 1);
        while (table[place] != 0
                && !Arrays.equals(vertices, at, at + 3, vertices, 3 * table[place] - 3, 3 * table[place])) {
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }
}
