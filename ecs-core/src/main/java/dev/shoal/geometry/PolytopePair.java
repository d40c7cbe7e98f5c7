package dev.shoal.geometry;

import java.util.Arrays;

/**
 * The narrow phase's two questions for a pair of which at least one is a {@link Polytope}. The closest points are found by GJK (Gilbert, Johnson and
 * Keerthi, 1988): it improves a <i>simplex</i> of up to three differences of the two's corners, until none is nearer to the origin.
 */
final class PolytopePair {
    private static final int MAX_ITERATIONS = 64;

    private final NarrowPhase results;
    private final Polytope firstBox = new Polytope();
    private final Polytope secondBox = new Polytope();
    private double[] first = firstBox.hull;
    private double[] second = secondBox.hull;
    private double offsetX;
    private double offsetY;
    private double offsetZ;

    /** The simplex and, after it, the point that is tried: each difference, its corner of the second hull, and its weight. */
    private final double[][] points = new double[4][3];

    private final int[] corners = new int[4];
    private final double[] weights = new double[4];
    private double least;

    PolytopePair(NarrowPhase results) {
        this.results = results;
    }

    /** Takes the hulls, and the offset of the first from the second. */
    PolytopePair of(double[] a, int atA, double[] b, int atB, double x, double y, double z) {
        first = asPolytope(a, atA, firstBox);
        second = asPolytope(b, atB, secondBox);
        offsetX = x;
        offsetY = y;
        offsetZ = z;
        return this;
    }

    /** As {@link NarrowPhase#separate}, but a face that parts the two is good enough. */
    double separate() {
        double widest = tryFaces(first, tryFaces(second, Double.NEGATIVE_INFINITY));
        for (int i = 0; i < first[Polytope.EDGE_COUNT] && widest <= NarrowPhase.NOISE; i++) {
            int u = Polytope.EDGES + 3 * i;
            for (int j = 0, v = Polytope.EDGES; j < second[Polytope.EDGE_COUNT]; j++, v += 3) {
                double x = first[u + 1] * second[v + 2] - first[u + 2] * second[v + 1];
                double y = first[u + 2] * second[v] - first[u] * second[v + 2];
                double z = first[u] * second[v + 1] - first[u + 1] * second[v];
                double length = Math.sqrt(x * x + y * y + z * z);
                if (length > NarrowPhase.NOISE) {
                    widest = tryBothWays(x / length, y / length, z / length, widest);
                }
            }
        }
        return widest;
    }

    /** As {@link NarrowPhase#approach}. */
    double approach() {
        double[] between = results.between;
        System.arraycopy(results.normal, 0, between, 0, 3);
        least = Double.POSITIVE_INFINITY;
        for (int iteration = 0, size = 0; iteration < MAX_ITERATIONS && least > 0; iteration++) {
            int own = Polytope.furthest(first, -between[0], -between[1], -between[2]);
            int other = Polytope.furthest(second, between[0], between[1], between[2]);
            points[size][0] = first[own] - second[other] + offsetX;
            points[size][1] = first[own + 1] - second[other + 1] + offsetY;
            points[size][2] = first[own + 2] - second[other + 2] + offsetZ;
            corners[size] = other;
            double before = least;
            tryPoint(size);
            for (int i = 0; i < size; i++) {
                trySegment(i, size);
                for (int j = 0; j < i; j++) {
                    tryTriangle(j, i, size);
                }
            }
            if (least == before) {
                break;
            }
            size = keepWeighted(size + 1);
        }
        return least;
    }

    private static double[] asPolytope(double[] hull, int at, Polytope spare) {
        if (Polytope.isAt(hull, at)) {
            return hull;
        }
        spare.setBox(hull, at);
        return spare.hull;
    }

    private double tryFaces(double[] hull, double widestYet) {
        double widest = widestYet;
        for (int face = 0, at = Polytope.FACES; face < hull[Polytope.FACE_COUNT]; face++, at += 3) {
            widest = tryBothWays(hull[at], hull[at + 1], hull[at + 2], widest);
        }
        return widest;
    }

    private double tryBothWays(double x, double y, double z, double widest) {
        return tryAxis(-x, -y, -z, tryAxis(x, y, z, widest));
    }

    /** An axis must be clearly better than an earlier one, so that a face wins over the edges that lie in it. */
    private double tryAxis(double x, double y, double z, double widest) {
        double gap = x * offsetX
                + y * offsetY
                + z * offsetZ
                - Polytope.reach(first, -x, -y, -z)
                - Polytope.reach(second, x, y, z);
        if (gap <= widest + NarrowPhase.NOISE / 4) {
            return widest;
        }
        results.normal[0] = x;
        results.normal[1] = y;
        results.normal[2] = z;
        return gap;
    }

    private void tryPoint(int i) {
        if (improves(points[i][0], points[i][1], points[i][2])) {
            weights[i] = 1;
        }
    }

    /** The nearest point comes from cross products, so that it is at a right angle to the segment however small it is. */
    private void trySegment(int i, int j) {
        double[] p = points[i];
        double x = points[j][0] - p[0];
        double y = points[j][1] - p[1];
        double z = points[j][2] - p[2];
        double square = x * x + y * y + z * z;
        double share = -(p[0] * x + p[1] * y + p[2] * z) / square;
        double crossX = (p[1] * z - p[2] * y) / square;
        double crossY = (p[2] * x - p[0] * z) / square;
        double crossZ = (p[0] * y - p[1] * x) / square;
        if (share > 0
                && share < 1
                && improves(y * crossZ - z * crossY, z * crossX - x * crossZ, x * crossY - y * crossX)) {
            weights[i] = 1 - share;
            weights[j] = share;
        }
    }

    private void tryTriangle(int i, int j, int k) {
        double[] p = points[i];
        double[] q = points[j];
        double[] r = points[k];
        double x = (q[1] - p[1]) * (r[2] - p[2]) - (q[2] - p[2]) * (r[1] - p[1]);
        double y = (q[2] - p[2]) * (r[0] - p[0]) - (q[0] - p[0]) * (r[2] - p[2]);
        double z = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
        double square = x * x + y * y + z * z;
        double forP = volume(q, r, x, y, z) / square;
        double forQ = volume(r, p, x, y, z) / square;
        double forR = volume(p, q, x, y, z) / square;
        double height = (x * p[0] + y * p[1] + z * p[2]) / square;
        boolean isInside = forP > 0 && forQ > 0 && forR > 0 && Math.abs(forP + forQ + forR - 1) < NarrowPhase.GAP;
        if (isInside && improves(height * x, height * y, height * z)) {
            weights[i] = forP;
            weights[j] = forQ;
            weights[k] = forR;
        }
    }

    private static double volume(double[] p, double[] q, double x, double y, double z) {
        return x * (p[1] * q[2] - p[2] * q[1]) + y * (p[2] * q[0] - p[0] * q[2]) + z * (p[0] * q[1] - p[1] * q[0]);
    }

    /** If a point is the nearest so far, keeps it and clears the weights. */
    private boolean improves(double x, double y, double z) {
        double square = x * x + y * y + z * z;
        if (square >= least) {
            return false;
        }
        least = square;
        results.between[0] = x;
        results.between[1] = y;
        results.between[2] = z;
        Arrays.fill(weights, 0);
        return true;
    }

    /** Drops the points that have no weight, sets the point on the second hull, and returns how many are left. */
    private int keepWeighted(int count) {
        Arrays.fill(results.point, 0);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (weights[i] > 0) {
                for (int axis = 0; axis < 3; axis++) {
                    results.point[axis] += weights[i] * second[corners[i] + axis];
                    points[kept][axis] = points[i][axis];
                }
                corners[kept++] = corners[i];
            }
        }
        return kept;
    }
}
