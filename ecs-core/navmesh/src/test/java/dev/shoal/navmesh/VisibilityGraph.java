package dev.shoal.navmesh;

import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The shortest way by brute force: Dijkstra over all corners of some convex blocks, which are solid. It shares no code with the mesh. */
final class VisibilityGraph {
    private final List<List<Point2D>> blocks;
    private final List<Point2D> corners;
    private final double[][] lengths;

    /** Each block goes round with its inside to the left. */
    VisibilityGraph(List<List<Point2D>> blocks) {
        this.blocks = blocks;
        corners = blocks.stream()
                .flatMap(List::stream)
                .filter(corner -> isClear(corner, corner))
                .toList();
        lengths = corners.stream()
                .map(from ->
                        corners.stream().mapToDouble(to -> length(from, to)).toArray())
                .toArray(double[][]::new);
    }

    /** A rectangle that is a hair wider, so that flush ones leave no way between them. */
    static List<Point2D> block(double lowX, double lowZ, double highX, double highZ, double more) {
        return List.of(
                new Point2D.Double(lowX - more, lowZ - more),
                new Point2D.Double(highX + more, lowZ - more),
                new Point2D.Double(highX + more, highZ + more),
                new Point2D.Double(lowX - more, highZ + more));
    }

    /** Infinite if there is no way. */
    double shortest(Point2D from, Point2D to) {
        double[] costs =
                corners.stream().mapToDouble(corner -> length(from, corner)).toArray();
        BitSet done = new BitSet();
        double best = length(from, to);
        for (int round = 0; round < costs.length; round++) {
            int next = IntStream.range(0, costs.length)
                    .filter(i -> !done.get(i))
                    .boxed()
                    .min(Comparator.comparingDouble(i -> costs[i]))
                    .orElseThrow();
            done.set(next);
            best = Math.min(best, costs[next] + length(corners.get(next), to));
            Arrays.setAll(costs, i -> Math.min(costs[i], costs[next] + lengths[next][i]));
        }
        return best;
    }

    /** Clips the segment to each block, and looks whether anything is left. */
    boolean isClear(Point2D from, Point2D to) {
        for (List<Point2D> block : blocks) {
            double enter = 0;
            double leave = 1;
            for (int i = 0; i < block.size() && enter < leave; i++) {
                double first = depth(block.get(i), block.get((i + 1) % block.size()), from);
                double second = depth(block.get(i), block.get((i + 1) % block.size()), to);
                enter = first > 0 ? enter : second > 0 ? Math.max(enter, first / (first - second)) : 1;
                leave = first > 0 && second <= 0 ? Math.min(leave, first / (first - second)) : leave;
            }
            if (enter < leave) {
                return false;
            }
        }
        return true;
    }

    private double length(Point2D from, Point2D to) {
        return isClear(from, to) ? from.distance(to) : Double.POSITIVE_INFINITY;
    }

    private static double depth(Point2D a, Point2D b, Point2D point) {
        return ((b.getX() - a.getX()) * (point.getY() - a.getY()) - (b.getY() - a.getY()) * (point.getX() - a.getX()))
                        / a.distance(b)
                - 1e-9;
    }
}
