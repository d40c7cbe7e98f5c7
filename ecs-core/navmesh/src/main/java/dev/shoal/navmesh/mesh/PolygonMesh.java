package dev.shoal.navmesh.mesh;

import dev.shoal.data.Asset;
import dev.shoal.math.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A {@linkplain MeshData mesh} with all that follows from it. It never changes. */
public final class PolygonMesh {
    /** Polygons over one point are the same floor if their heights there differ by less. */
    public static final int SAME_FLOOR = (int) Exact.ONE / 2;

    public final MeshData data;
    public final BoxTree tree;
    public final Pockets pockets;

    private final int[] polygons;
    private final int[] nexts;
    private final int[] previouses;

    /** Per polygon: twice its area and that of all before it, and whether it has one height. */
    private final double[] sums;

    private final BitSet level = new BitSet();

    public PolygonMesh(MeshData data) {
        this.data = data;
        polygons = new int[edgeCount()];
        nexts = new int[edgeCount()];
        previouses = new int[edgeCount()];
        sums = new double[count()];

        int[] boxes = new int[BoxTree.BOX * count()];
        for (int polygon = 0; polygon < count(); polygon++) {
            measure(polygon, boxes);
        }
        tree = new BoxTree(boxes);
        pockets = new Pockets(this);
    }

    /** It is decoded once for all worlds. */
    public static PolygonMesh of(Asset asset) {
        return asset.decoded(PolygonMesh.class, bytes -> new PolygonMesh(MeshData.read(asset.name(), bytes)));
    }

    public int count() {
        return data.areas().length;
    }

    public int edgeCount() {
        return data.twins().length;
    }

    public int firstEdge(int polygon) {
        return data.firstEdges()[polygon];
    }

    public int endEdge(int polygon) {
        return data.firstEdges()[polygon + 1];
    }

    public int area(int polygon) {
        return data.areas()[polygon];
    }

    /** Of an edge's start. */
    public int x(int edge) {
        return data.corners()[3 * edge];
    }

    public int y(int edge) {
        return data.corners()[3 * edge + 1];
    }

    public int z(int edge) {
        return data.corners()[3 * edge + 2];
    }

    public int next(int edge) {
        return nexts[edge];
    }

    public int previous(int edge) {
        return previouses[edge];
    }

    public int twin(int edge) {
        return data.twins()[edge];
    }

    public int polygonOf(int edge) {
        return polygons[edge];
    }

    public List<Vec3> corners(int polygon) {
        return IntStream.range(firstEdge(polygon), endEdge(polygon))
                .mapToObj(edge -> new Vec3(x(edge), y(edge), z(edge)))
                .toList();
    }

    /** Above zero if a point is on the polygon's side of an edge. */
    public long side(int edge, int x, int z) {
        return Exact.side(x(edge), z(edge), x(next(edge)), z(next(edge)), x, z);
    }

    /** Its edges count as part of it. */
    public boolean contains(int polygon, int x, int z) {
        for (int edge = firstEdge(polygon); edge < endEdge(polygon); edge++) {
            if (side(edge, x, z) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Gives the polygons of a point's floor that contain it. */
    public void containing(int x, int y, int z, IntConsumer found) {
        tree.query(x, z, x, z, polygon -> {
            if (contains(polygon, x, z) && Math.abs(height(polygon, x, z) - y) < SAME_FLOOR) {
                found.accept(polygon);
            }
        });
    }

    /** The polygon at a share of the whole area. */
    public int polygonAt(double share) {
        int place = Arrays.binarySearch(sums, share * sums[count() - 1]);
        return Math.min(count() - 1, place < 0 ? -place - 1 : place);
    }

    /** By the triangle that a point is deepest in, of the polygon's details or else of a fan over its corners. */
    public int height(int polygon, int x, int z) {
        int first = firstEdge(polygon);
        if (level.get(polygon)) {
            return y(first);
        }
        int from = data.detailRanges()[2 * polygon];
        int count = (data.detailRanges()[2 * polygon + 1] - from) / 9;
        int[] points = count > 0 ? data.details() : data.corners();
        double deepest = Double.NEGATIVE_INFINITY;
        double height = y(first);
        for (int i = 0; i < (count > 0 ? count : endEdge(polygon) - first - 2) && deepest < 0; i++) {
            int a = count > 0 ? from + 9 * i : 3 * first;
            int b = count > 0 ? a + 3 : a + 3 * (i + 1);
            int c = b + 3;
            double whole =
                    (double) Exact.side(points[a], points[a + 2], points[b], points[b + 2], points[c], points[c + 2]);
            double ofA = (double) Exact.side(points[b], points[b + 2], points[c], points[c + 2], x, z) / whole;
            double ofB = (double) Exact.side(points[c], points[c + 2], points[a], points[a + 2], x, z) / whole;
            double depth = Math.min(1 - ofA - ofB, Math.min(ofA, ofB));
            if (whole != 0 && depth > deepest) {
                deepest = depth;
                height = ofA * points[a + 1] + ofB * points[b + 1] + (1 - ofA - ofB) * points[c + 1];
            }
        }
        return Exact.clamp(Math.round(height));
    }

    private void measure(int polygon, int[] boxes) {
        int first = firstEdge(polygon);
        int at = BoxTree.BOX * polygon;
        Arrays.fill(boxes, at, at + 2, Integer.MAX_VALUE);
        Arrays.fill(boxes, at + 2, at + BoxTree.BOX, Integer.MIN_VALUE);
        sums[polygon] = polygon == 0 ? 0 : sums[polygon - 1];
        boolean isLevel = data.detailRanges()[2 * polygon] == data.detailRanges()[2 * polygon + 1];

        for (int edge = first; edge < endEdge(polygon); edge++) {
            polygons[edge] = polygon;
            nexts[edge] = edge + 1 < endEdge(polygon) ? edge + 1 : first;
            previouses[nexts[edge]] = edge;
            boxes[at] = Math.min(boxes[at], x(edge));
            boxes[at + 1] = Math.min(boxes[at + 1], z(edge));
            boxes[at + 2] = Math.max(boxes[at + 2], x(edge));
            boxes[at + 3] = Math.max(boxes[at + 3], z(edge));
            sums[polygon] += (double) side(edge, x(first), z(first));
            isLevel &= y(edge) == y(first);
        }
        level.set(polygon, isLevel);
    }
}
