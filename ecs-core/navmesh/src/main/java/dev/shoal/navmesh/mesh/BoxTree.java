package dev.shoal.navmesh.mesh;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;

/** A bounding volume hierarchy over rectangles that never change. A node has a range of them, and gives each half to a child. Any thread may query it. */
public final class BoxTree {
    /** A rectangle's numbers: its lowest x and z, and its highest. */
    public static final int BOX = 4;

    private final int[] order;

    /** Node {@code n} has the children {@code 2n} and {@code 2n + 1}. */
    private final int[] nodes;

    /** Measures rectangles' items for {@link #nearest}. */
    @FunctionalInterface
    public interface Measure {
        /** Returns the square of the least distance so far, which is at least that of the item's rectangle. */
        double least(int item);
    }

    public BoxTree(int[] boxes) {
        long[] keyed = LongStream.range(0, boxes.length / BOX).toArray();
        nodes = new int[BOX * 4 * Integer.highestOneBit(Math.max(1, keyed.length))];
        build(1, 0, keyed.length, boxes, keyed);
        order = LongStream.of(keyed).mapToInt(entry -> (int) entry).toArray();
    }

    /** Gives the items whose rectangles meet one. */
    public void query(long lowX, long lowZ, long highX, long highZ, IntConsumer items) {
        query(1, 0, order.length, lowX, lowZ, highX, highZ, items);
    }

    /** Measures the items near a point, until no other can be nearer than the nearest. */
    public void nearest(int x, int z, Measure measure) {
        nearest(1, 0, order.length, x, z, Double.POSITIVE_INFINITY, measure);
    }

    private void query(int node, int from, int to, long lowX, long lowZ, long highX, long highZ, IntConsumer items) {
        int at = BOX * node;
        if (nodes[at] > highX || nodes[at + 1] > highZ || nodes[at + 2] < lowX || nodes[at + 3] < lowZ) {
            return;
        } else if (to - from == 1) {
            items.accept(order[from]);
        } else if (to > from) {
            query(2 * node, from, (from + to) >>> 1, lowX, lowZ, highX, highZ, items);
            query(2 * node + 1, (from + to) >>> 1, to, lowX, lowZ, highX, highZ, items);
        }
    }

    private double nearest(int node, int from, int to, int x, int z, double least, Measure measure) {
        int middle = (from + to) >>> 1;
        if (squareDistance(node, x, z) >= least) {
            return least;
        } else if (to - from == 1) {
            return measure.least(order[from]);
        }
        return squareDistance(2 * node, x, z) <= squareDistance(2 * node + 1, x, z)
                ? nearest(
                        2 * node + 1, middle, to, x, z, nearest(2 * node, from, middle, x, z, least, measure), measure)
                : nearest(
                        2 * node, from, middle, x, z, nearest(2 * node + 1, middle, to, x, z, least, measure), measure);
    }

    private double squareDistance(int node, int x, int z) {
        double aside = Math.max(0, Math.max(nodes[BOX * node] - x, x - nodes[BOX * node + 2]));
        double ahead = Math.max(0, Math.max(nodes[BOX * node + 1] - z, z - nodes[BOX * node + 3]));
        return aside * aside + ahead * ahead;
    }

    /** An entry has its key above its item. */
    private void build(int node, int from, int to, int[] boxes, long[] keyed) {
        int at = BOX * node;
        for (int side = 0; side < BOX; side++) {
            int extreme = side < 2 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
            for (int i = from; i < to; i++) {
                int value = boxes[BOX * (int) keyed[i] + side];
                extreme = side < 2 ? Math.min(extreme, value) : Math.max(extreme, value);
            }
            nodes[at + side] = extreme;
        }
        if (to - from > 1) {
            int axis = nodes[at + 2] - nodes[at] >= nodes[at + 3] - nodes[at + 1] ? 0 : 1;
            for (int i = from; i < to; i++) {
                int item = (int) keyed[i];
                keyed[i] = (long) (boxes[BOX * item + axis] + boxes[BOX * item + 2 + axis]) << Integer.SIZE | item;
            }
            Arrays.sort(keyed, from, to);
            build(2 * node, from, (from + to) >>> 1, boxes, keyed);
            build(2 * node + 1, (from + to) >>> 1, to, boxes, keyed);
        }
    }
}
