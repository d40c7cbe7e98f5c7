package dev.shoal.geometry;

import java.util.Arrays;

/**
 * The 3D narrow phase. A {@link Polytope} goes to a {@link PolytopePair}. Every other core is an oriented box: a capsule's segment and a sphere's point are boxes with half
 * sizes of zero.
 *
 * <p>{@link #separate} tests two boxes for overlap by the separating axis test (SAT; Gottschalk, Lin and Manocha,
 * "OBBTree"). It tries up to 15 axes: the three face normals of each box, and the nine cross products of their edges.
 * {@link #approach} finds the closest points by measuring each edge of one box against the other box.
 */
public final class NarrowPhase3 extends NarrowPhase {
    /** The edge being measured, in the other box's coordinates: it runs from {@code start} by {@code along}. */
    private final double[] start = new double[3];

    private final double[] along = new double[3];
    private final double[] offset = new double[3];
    private final PolytopePair polytopes = new PolytopePair(this);

    @Override
    public void bound(double[] hull, int at, double[] box, int atBox) {
        for (int axis = 0; axis < 3; axis++) {
            double reach =
                    reach(hull, at, axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0) + hull[at + Hulls.RADIUS];
            box[atBox + axis] = -reach;
            box[atBox + 3 + axis] = reach;
        }
    }

    @Override
    public double support(double[] hull, int at, double[] direction, int sign) {
        double reach = Polytope.isAt(hull, at)
                ? Polytope.reach(hull, sign * direction[0], sign * direction[1], sign * direction[2])
                : reach(hull, at, direction[0], direction[1], direction[2]);
        return reach + hull[at + Hulls.RADIUS];
    }

    @Override
    public int faces(double[] hull, int at, double[][] normals) {
        if (Polytope.isAt(hull, at)) {
            int count = (int) hull[Polytope.FACE_COUNT];
            for (int face = 0; face < count; face++) {
                System.arraycopy(hull, Polytope.FACES + 3 * face, normals[face], 0, 3);
            }
            return count;
        }
        for (int face = 0; face < 6; face++) {
            for (int axis = 0; axis < 3; axis++) {
                normals[face][axis] = (face < 3 ? 1 : -1) * hull[at + Hulls.AXES + 3 * (face % 3) + axis];
            }
        }
        return 6;
    }

    @Override
    public boolean isThin(double[] hull, int at) {
        return hull[at + Hulls.RADIUS] == 0 && sides(hull, at) < 3;
    }

    @Override
    double separate(double[] a, int atA, double[] b, int atB, double x, double y, double z) {
        if (Polytope.isAt(a, atA) || Polytope.isAt(b, atB)) {
            return polytopes.of(a, atA, b, atB, x, y, z).separate();
        }
        offset[0] = x;
        offset[1] = y;
        offset[2] = z;
        double widest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            int u = atA + Hulls.AXES + 3 * i;
            int own = atB + Hulls.AXES + 3 * i;
            widest = tryAxis(a, atA, b, atB, b[own], b[own + 1], b[own + 2], widest);
            widest = tryAxis(a, atA, b, atB, a[u], a[u + 1], a[u + 2], widest);
            for (int j = 0; j < 3 && a[atA + Hulls.HALF + i] > 0; j++) {
                int v = atB + Hulls.AXES + 3 * j;
                if (b[atB + Hulls.HALF + j] > 0) {
                    widest = tryAxis(
                            a,
                            atA,
                            b,
                            atB,
                            a[u + 1] * b[v + 2] - a[u + 2] * b[v + 1],
                            a[u + 2] * b[v] - a[u] * b[v + 2],
                            a[u] * b[v + 1] - a[u + 1] * b[v],
                            widest);
                }
            }
        }
        return widest;
    }

    /** At least one of the closest points of two boxes lies on an edge, so it is enough to measure the edges. */
    @Override
    double approach(double[] a, int atA, double[] b, int atB, double x, double y, double z) {
        if (Polytope.isAt(a, atA) || Polytope.isAt(b, atB)) {
            return polytopes.of(a, atA, b, atB, x, y, z).approach();
        }
        boolean firstIsThin = sides(a, atA) < 2;
        double least = Double.POSITIVE_INFINITY;
        if (firstIsThin || sides(b, atB) > 1) {
            least = edgesAgainst(a, atA, b, atB, x, y, z, true, least);
        }
        return firstIsThin ? least : edgesAgainst(b, atB, a, atA, -x, -y, -z, false, least);
    }

    private double tryAxis(double[] a, int atA, double[] b, int atB, double x, double y, double z, double widest) {
        double length = Math.sqrt(x * x + y * y + z * z);
        double centres = x * offset[0] + y * offset[1] + z * offset[2];
        double gap = (Math.abs(centres) - reach(a, atA, x, y, z) - reach(b, atB, x, y, z)) / length;
        if (length < NOISE || gap <= widest) {
            return widest;
        }
        double scale = (centres < 0 ? -1 : 1) / length;
        normal[0] = x * scale;
        normal[1] = y * scale;
        normal[2] = z * scale;
        return gap;
    }

    /**
     * Returns the least squared distance from an edge of {@code own}, which stands at an offset, to {@code box}, or
     * {@code leastYet} if that is less. {@code second} tells whether {@code box} is the second hull.
     */
    private double edgesAgainst(
            double[] own,
            int at,
            double[] box,
            int atBox,
            double x,
            double y,
            double z,
            boolean second,
            double leastYet) {
        double least = leastYet;
        for (int edge = 0; edge < 12; edge++) {
            int i = edge / 4;
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            double halfI = own[at + Hulls.HALF + i];
            double halfJ = own[at + Hulls.HALF + j] * ((edge & 1) == 0 ? 1 : -1);
            double halfK = own[at + Hulls.HALF + k] * ((edge & 2) == 0 ? 1 : -1);
            boolean repeated = (halfJ == 0 && (edge & 1) != 0) || (halfK == 0 && (edge & 2) != 0);
            if (repeated || (halfI == 0 && (edge > 0 || sides(own, at) > 0))) {
                continue;
            }
            for (int axis = 0; axis < 3; axis++) {
                int u = atBox + Hulls.AXES + 3 * axis;
                along[axis] = 2 * halfI * dot(own, at + Hulls.AXES + 3 * i, box, u);
                start[axis] = x * box[u]
                        + y * box[u + 1]
                        + z * box[u + 2]
                        - along[axis] / 2
                        + halfJ * dot(own, at + Hulls.AXES + 3 * j, box, u)
                        + halfK * dot(own, at + Hulls.AXES + 3 * k, box, u);
            }
            double share = nearestShare(box, atBox);
            double square = 0;
            for (int axis = 0; axis < 3; axis++) {
                square += excess(box, atBox, axis, share) * excess(box, atBox, axis, share);
            }
            if (square < least) {
                least = square;
                keep(box, atBox, share, second, x, y, z);
            }
        }
        return least;
    }

    private void keep(double[] box, int atBox, double share, boolean second, double x, double y, double z) {
        point[0] = second ? 0 : -x;
        point[1] = second ? 0 : -y;
        point[2] = second ? 0 : -z;
        Arrays.fill(between, 0);
        for (int axis = 0; axis < 3; axis++) {
            double excess = excess(box, atBox, axis, share);
            double place = start[axis] + share * along[axis] - (second ? excess : 0);
            for (int i = 0; i < 3; i++) {
                point[i] += place * box[atBox + Hulls.AXES + 3 * axis + i];
                between[i] += (second ? excess : -excess) * box[atBox + Hulls.AXES + 3 * axis + i];
            }
        }
    }

    /**
     * Returns the fraction of the edge at which it comes nearest to the box, which is where the derivative of the
     * squared distance is zero. That derivative never falls, and is linear between the places where the edge crosses
     * the plane of a face.
     */
    private double nearestShare(double[] box, int atBox) {
        double low = 0;
        double high = 1;
        double lowSlope = slope(box, atBox, 0);
        double highSlope = slope(box, atBox, 1);
        if (lowSlope >= 0 || highSlope <= 0) {
            return lowSlope >= 0 ? 0 : 1;
        }
        for (int face = 0; face < 6; face++) {
            double half = box[atBox + Hulls.HALF + face / 2];
            double share = ((face % 2 == 0 ? half : -half) - start[face / 2]) / along[face / 2];
            if (share > low && share < high) {
                double slope = slope(box, atBox, share);
                low = slope < 0 ? share : low;
                lowSlope = slope < 0 ? slope : lowSlope;
                high = slope < 0 ? high : share;
                highSlope = slope < 0 ? highSlope : slope;
            }
        }
        return low + (high - low) * (lowSlope / (lowSlope - highSlope));
    }

    private double slope(double[] box, int atBox, double share) {
        return excess(box, atBox, 0, share) * along[0]
                + excess(box, atBox, 1, share) * along[1]
                + excess(box, atBox, 2, share) * along[2];
    }

    /** How far a point of the edge lies outside the box on one axis. */
    private double excess(double[] box, int atBox, int axis, double share) {
        double place = start[axis] + share * along[axis];
        double half = box[atBox + Hulls.HALF + axis];
        return place > half ? place - half : place < -half ? place + half : 0;
    }

    private static double reach(double[] hull, int at, double x, double y, double z) {
        double reach = 0;
        for (int i = 0; i < 3; i++) {
            int u = at + Hulls.AXES + 3 * i;
            reach += hull[at + Hulls.HALF + i] * Math.abs(x * hull[u] + y * hull[u + 1] + z * hull[u + 2]);
        }
        return reach;
    }

    /** The number of axes on which a hull has a size. */
    private static int sides(double[] hull, int at) {
        return (hull[at + Hulls.HALF] > 0 ? 1 : 0)
                + (hull[at + Hulls.HALF + 1] > 0 ? 1 : 0)
                + (hull[at + Hulls.HALF + 2] > 0 ? 1 : 0);
    }

    private static double dot(double[] a, int u, double[] b, int v) {
        return a[u] * b[v] + a[u + 1] * b[v + 1] + a[u + 2] * b[v + 2];
    }
}
