package dev.shoal.physics3d.mesh;

import dev.shoal.extension.Geometry;
import dev.shoal.math.Fix;
import dev.shoal.physics3d.math.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Triangles in the order of a bounding volume hierarchy. The root has them all, and a node with more than {@link #LEAF} gives each half to a child. So the
 * order alone defines the tree, and its boxes are computed from that. It never changes.
 */
public final class TriangleMesh implements Geometry {
    static final int LEAF = 4;
    private static final int BOX = 6;
    private static final double RAW_ONE = Fix.ONE.raw();

    public final List<String> materialNames;

    /** Three raw coordinates for each vertex, and three vertices and a material for each triangle. */
    final int[] vertices;

    final int[] triangles;
    final char[] materials;

    /** Node {@code n} has the children {@code 2n} and {@code 2n + 1}. */
    private final int[] boxes;

    TriangleMesh(int[] vertices, int[] triangles, char[] materials, List<String> materialNames) {
        this.vertices = vertices;
        this.triangles = triangles;
        this.materials = materials;
        this.materialNames = List.copyOf(materialNames);
        boxes = new int[BOX * 4 * Integer.highestOneBit(Math.max(1, Math.ceilDiv(materials.length, LEAF) - 1))];
        measure(1, 0, materials.length);
    }

    public int material(int triangle) {
        return materials[triangle];
    }

    public Vector corner(int triangle, int corner, Vector into) {
        int at = 3 * triangles[3 * triangle + corner];
        return into.set(vertices[at] / RAW_ONE, vertices[at + 1] / RAW_ONE, vertices[at + 2] / RAW_ONE);
    }

    @Override
    public int pieces() {
        return materials.length;
    }

    @Override
    public void bound(double[] box) {
        for (int i = 0; i < BOX; i++) {
            box[i] = boxes[BOX + i] / RAW_ONE;
        }
    }

    @Override
    public void find(double[] box, double[] motion, IntConsumer pieces) {
        find(1, 0, pieces(), box, motion, pieces);
    }

    @Override
    public void describe(int piece, Sink into) {
        int a = 3 * triangles[3 * piece];
        int b = 3 * triangles[3 * piece + 1];
        int c = 3 * triangles[3 * piece + 2];
        double x = way(a, b, 1) * way(a, c, 2) - way(a, b, 2) * way(a, c, 1);
        double y = way(a, b, 2) * way(a, c, 0) - way(a, b, 0) * way(a, c, 2);
        double z = way(a, b, 0) * way(a, c, 1) - way(a, b, 1) * way(a, c, 0);
        into.face(x, y, z);
        into.face(-x, -y, -z);
        for (int corner = 0, from = c; corner < 3; corner++) {
            int to = 3 * triangles[3 * piece + corner];
            into.corner(vertices[to] / RAW_ONE, vertices[to + 1] / RAW_ONE, vertices[to + 2] / RAW_ONE);
            into.edge(way(from, to, 0), way(from, to, 1), way(from, to, 2));
            into.face(
                    way(from, to, 1) * z - way(from, to, 2) * y,
                    way(from, to, 2) * x - way(from, to, 0) * z,
                    way(from, to, 0) * y - way(from, to, 1) * x);
            from = to;
        }
    }

    private double way(int from, int to, int axis) {
        return ((double) vertices[to + axis] - vertices[from + axis]) / RAW_ONE;
    }

    private void find(int node, int from, int to, double[] box, double[] motion, IntConsumer pieces) {
        if (!meets(node, box, motion)) {
            return;
        } else if (to - from > LEAF) {
            find(2 * node, from, (from + to) >>> 1, box, motion, pieces);
            find(2 * node + 1, (from + to) >>> 1, to, box, motion, pieces);
            return;
        }
        for (int triangle = from; triangle < to; triangle++) {
            if (!isBeside(triangle, 0, box, motion)
                    && !isBeside(triangle, 2, box, motion)
                    && !isBeside(triangle, 1, box, motion)) {
                pieces.accept(triangle);
            }
        }
    }

    /** The slab test. */
    private boolean meets(int node, double[] box, double[] motion) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double low = boxes[BOX * node + axis] / RAW_ONE - box[3 + axis];
            double high = boxes[BOX * node + 3 + axis] / RAW_ONE - box[axis];
            if (motion[axis] != 0) {
                enter = Math.max(enter, Math.min(low / motion[axis], high / motion[axis]));
                leave = Math.min(leave, Math.max(low / motion[axis], high / motion[axis]));
            } else if (low > 0 || high < 0) {
                return false;
            }
        }
        return enter <= leave;
    }

    private boolean isBeside(int triangle, int axis, double[] box, double[] motion) {
        int a = vertices[3 * triangles[3 * triangle] + axis];
        int b = vertices[3 * triangles[3 * triangle + 1] + axis];
        int c = vertices[3 * triangles[3 * triangle + 2] + axis];
        return Math.min(a, Math.min(b, c)) / RAW_ONE > box[3 + axis] + Math.max(0, motion[axis])
                || Math.max(a, Math.max(b, c)) / RAW_ONE < box[axis] + Math.min(0, motion[axis]);
    }

    private void measure(int node, int from, int to) {
        int at = BOX * node;
        Arrays.fill(boxes, at, at + 3, Integer.MAX_VALUE);
        Arrays.fill(boxes, at + 3, at + BOX, Integer.MIN_VALUE);
        if (to - from <= LEAF) {
            for (int corner = 3 * from; corner < 3 * to; corner++) {
                cover(at, vertices, 3 * triangles[corner]);
            }
            return;
        }
        measure(2 * node, from, (from + to) >>> 1);
        measure(2 * node + 1, (from + to) >>> 1, to);
        for (int corner = 0; corner < 4; corner++) {
            cover(at, boxes, 2 * at + 3 * corner);
        }
    }

    private void cover(int box, int[] points, int at) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[box + axis] = Math.min(boxes[box + axis], points[at + axis]);
            boxes[box + 3 + axis] = Math.max(boxes[box + 3 + axis], points[at + axis]);
        }
    }
}
