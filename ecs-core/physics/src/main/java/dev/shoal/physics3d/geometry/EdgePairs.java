package dev.shoal.physics3d.geometry;

import dev.shoal.extension.Geometry;
import dev.shoal.physics3d.math.Vector;

/** Searches the pairs of an edge of one shape and an edge of another. After a search its fields describe the best pair. */
final class EdgePairs {
    /** Edges whose sine's square is below this are parallel. */
    private static final double PARALLEL = 1e-10;

    private static final int BOTH = 3;

    /** The axis of {@link #separate}. */
    final Vector axis = new Vector();

    /** The closest points of the last two segments that were measured. */
    final Vector onA = new Vector();

    final Vector onB = new Vector();
    int edgeA;
    int edgeB;

    private final double[] slopes = new double[2 * Geometry.MAX_CORNERS];
    private final Vector alongA = new Vector();
    private final Vector alongB = new Vector();
    private final Vector spare = new Vector();

    /**
     * The widest gap between the cores along the cross product of two edges, if that is above a floor, and otherwise the floor. It tries only
     * those pairs whose arcs on the Gauss map cross (Gregorius, "The Separating Axis Test between Convex Polyhedra", GDC 2013).
     */
    double separate(Convex a, Convex b, double floor) {
        double widest = floor;
        int[] edgesA = a.topology.edges;
        int[] edgesB = b.topology.edges;
        for (int i = 0; i < edgesA.length; i += Topology.EDGE) {
            direction(a, i, alongA);
            for (int face = 0; face < b.topology.faces.length; face++) {
                slopes[face] = alongA.dot(b.planes, Convex.PLANE * face);
            }
            for (int j = 0; j < edgesB.length; j += Topology.EDGE) {
                int signs = edgesB[j + 2] < 0 ? BOTH : outwardSigns(slopes[edgesB[j + 2]], slopes[edgesB[j + 3]]);
                if (signs != 0) {
                    direction(b, j, alongB);
                    signs &= edgesA[i + 2] < 0
                            ? BOTH
                            : outwardSigns(
                                    alongB.dot(a.planes, Convex.PLANE * edgesA[i + 2]),
                                    alongB.dot(a.planes, Convex.PLANE * edgesA[i + 3]));
                }
                for (int sign = 1; signs != 0; sign = -1, signs >>= 1) {
                    widest = (signs & 1) == 0 ? widest : tryAxis(a, i, b, j, sign, widest);
                }
            }
        }
        return widest;
    }

    /** The least distance of any two edges. */
    double closest(Convex a, Convex b) {
        double least = Double.POSITIVE_INFINITY;
        int[] edgesA = a.topology.edges;
        int[] edgesB = b.topology.edges;
        for (int i = 0; i < edgesA.length; i += Topology.EDGE) {
            for (int j = 0; j < edgesB.length; j += Topology.EDGE) {
                double square = measure(a, edgesA[i], edgesA[i + 1], b, edgesB[j], edgesB[j + 1]);
                if (square < least) {
                    least = square;
                    edgeA = i;
                    edgeB = j;
                }
            }
        }
        return measureBest(a, b);
    }

    /** The distance of the best pair. */
    double measureBest(Convex a, Convex b) {
        return Math.sqrt(measure(
                a,
                a.topology.edges[edgeA],
                a.topology.edges[edgeA + 1],
                b,
                b.topology.edges[edgeB],
                b.topology.edges[edgeB + 1]));
    }

    /** The distance of one of the best pair's four ends from the other edge. */
    double measureEnd(Convex a, Convex b, int end) {
        int[] edgesA = a.topology.edges;
        int[] edgesB = b.topology.edges;
        return Math.sqrt(
                end < 2
                        ? measure(a, edgesA[edgeA + end], edgesA[edgeA + end], b, edgesB[edgeB], edgesB[edgeB + 1])
                        : measure(
                                a,
                                edgesA[edgeA],
                                edgesA[edgeA + 1],
                                b,
                                edgesB[edgeB + end - 2],
                                edgesB[edgeB + end - 2]));
    }

    /** A direction in which to part the best pair when the two meet. */
    Vector across(Convex a, Convex b, Vector into) {
        into.setCross(direction(a, edgeA, alongA), direction(b, edgeB, alongB));
        return into.dot(into) > PARALLEL * alongA.dot(alongA) * alongB.dot(alongB)
                ? into.normalise()
                : into.setAcross(alongA.isZero() ? alongB : alongA);
    }

    private static Vector direction(Convex shape, int edge, Vector into) {
        return shape.corner(shape.topology.edges[edge + 1], into)
                .subtract(shape.corners, 3 * shape.topology.edges[edge]);
    }

    /** Takes a direction's products with the normals beside an edge. The first bit is set if the edge is its shape's furthest part along its cross product with that direction, and the second if it is so the other way. */
    private static int outwardSigns(double left, double right) {
        return left > 0 && right < 0 ? 1 : left < 0 && right > 0 ? 2 : 0;
    }

    /** A face is flat only to within rounding, so an axis that seems best is measured again against all corners. */
    private double tryAxis(Convex a, int i, Convex b, int j, int sign, double widest) {
        double square = spare.setCross(alongA, alongB).dot(spare);
        if (square <= PARALLEL * alongA.dot(alongA) * alongB.dot(alongB)) {
            return widest;
        }
        spare.scale(sign / Math.sqrt(square));
        if (spare.dot(b.corners, 3 * b.topology.edges[j]) - spare.dot(a.corners, 3 * a.topology.edges[i]) <= widest) {
            return widest;
        }
        double gap = b.least(spare.x, spare.y, spare.z) + a.least(-spare.x, -spare.y, -spare.z);
        if (gap > widest) {
            axis.set(spare);
            edgeA = i;
            edgeB = j;
        }
        return Math.max(gap, widest);
    }

    /** The square of two segments' distance (Ericson, "Real-Time Collision Detection", 5.1.9). */
    private double measure(Convex a, int fromA, int toA, Convex b, int fromB, int toB) {
        a.corner(toA, alongA).subtract(a.corner(fromA, onA));
        b.corner(toB, alongB).subtract(b.corner(fromB, onB));
        spare.set(onA).subtract(onB);
        double squareA = alongA.dot(alongA);
        double squareB = alongB.dot(alongB);
        double both = alongA.dot(alongB);
        double offA = alongA.dot(spare);
        double offB = alongB.dot(spare);
        double skew = squareA * squareB - both * both;
        double shareA = skew > PARALLEL * squareA * squareB ? share(both * offB - offA * squareB, skew) : 0;
        double shareB = share(both * shareA + offB, squareB);
        onA.add(alongA, share(both * shareB - offA, squareA));
        onB.add(alongB, shareB);
        return spare.set(onB).subtract(onA).dot(spare);
    }

    private static double share(double part, double whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }
}
