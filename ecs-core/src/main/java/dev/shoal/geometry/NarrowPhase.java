package dev.shoal.geometry;

import dev.shoal.extension.Geometry;

/**
 * Measures the distance or overlap of two {@linkplain Hulls hulls}, the first of which stands at an offset from the
 * second. Each hull is a convex <i>core</i> with a radius around it, so one test serves every pair of shapes: a circle
 * is a point with a radius, and a capsule is a segment with one.
 *
 * <p>{@link #measure} runs the separating axis test on the cores and then finds their closest points. {@link #cast} is
 * conservative advancement. An instance keeps its last result in its fields, so it serves one thread.
 */
public abstract sealed class NarrowPhase permits NarrowPhase2, NarrowPhase3 {
    /**
     * A length that counts as zero: far above the rounding error of the largest shape, and far below
     * {@link Hulls#STEP}.
     */
    static final double NOISE = 0x1p-30;

    /** A cast stops this far short, where its normal is still well defined. */
    public static final double GAP = 0x1p-20;

    /** The most faces of a hull. */
    public static final int MAX_FACES = 2 * Geometry.MAX_CORNERS;

    /** Enough steps for the slowest cast: a grazing one, which only halves its distance in each step. */
    private static final int MAX_CAST_STEPS = 64;

    /** The last result's unit normal, which points from the second hull towards the first. */
    public final double[] normal = new double[3];

    /** The last result's point on the second hull, relative to that hull's origin. */
    public final double[] point = new double[3];

    /** From the second core's nearest point to the first's. */
    final double[] between = new double[3];

    /**
     * Returns the gap between the hulls, or minus the depth of their overlap, and sets {@link #normal} and
     * {@link #point}. If the gap exceeds {@code limit}, it may return any number above the limit and leave those two
     * unfinished.
     */
    public final double measure(double[] a, int atA, double[] b, int atB, double x, double y, double z, double limit) {
        double radii = a[atA + Hulls.RADIUS] + b[atB + Hulls.RADIUS];
        normal[0] = 1;
        normal[1] = 0;
        normal[2] = 0;
        double apart = separate(a, atA, b, atB, x, y, z);
        if (apart - radii > limit) {
            return apart - radii;
        } else if (apart < -NOISE) {
            // Once moved clear, the nearest point is where the two were deepest.
            double clear = GAP - apart;
            approach(a, atA, b, atB, x + normal[0] * clear, y + normal[1] * clear, z + normal[2] * clear);
        } else {
            apart = Math.sqrt(approach(a, atA, b, atB, x, y, z));
            for (int axis = 0; apart > NOISE && axis < 3; axis++) {
                normal[axis] = between[axis] / apart;
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            point[axis] += normal[axis] * b[atB + Hulls.RADIUS];
        }
        return apart - radii;
    }

    /**
     * Returns the fraction of a motion after which the first hull is {@code gap} from the second, or -1 if it never is.
     *
     * <p>This is conservative advancement (Mirtich): each step moves the hull by its distance divided by its closing
     * speed. The distance is a convex function of the fraction, so no step goes too far.
     *
     * @param inside whether an overlap at the start counts even if the motion leads out of it
     */
    public final double cast(
            double[] a,
            int atA,
            double[] b,
            int atB,
            double x,
            double y,
            double z,
            double[] motion,
            double gap,
            boolean inside) {
        double length = Math.abs(motion[0]) + Math.abs(motion[1]) + Math.abs(motion[2]);
        double share = 0;
        for (int step = 0; step < MAX_CAST_STEPS; step++) {
            double distance = measure(
                    a,
                    atA,
                    b,
                    atB,
                    x + share * motion[0],
                    y + share * motion[1],
                    z + share * motion[2],
                    Double.POSITIVE_INFINITY);
            double closing = -(normal[0] * motion[0] + normal[1] * motion[1] + normal[2] * motion[2]);
            if (distance <= gap + GAP) {
                return step > 0 || closing > GAP * length || (inside && distance < -Hulls.STEP / 2) ? share : -1;
            } else if (closing <= 0 || distance - gap > closing * (1 - share)) {
                return -1;
            }
            share += (distance - gap) / closing;
        }
        return share;
    }

    /** The support function: how far a hull reaches from its origin along a direction of length one, times a sign. */
    public abstract double support(double[] hull, int at, double[] direction, int sign);

    /** Writes the outward normals of the faces of a hull's core, and returns how many there are. */
    public abstract int faces(double[] hull, int at, double[][] normals);

    /** Whether a hull has no width in some direction. */
    public abstract boolean isThin(double[] hull, int at);

    /** Writes the lowest and then the highest coordinates of a hull, from its origin. */
    public abstract void bound(double[] hull, int at, double[] box, int atBox);

    /**
     * The separating axis test. Returns the widest gap between the cores along any candidate axis, and leaves that axis
     * in {@link #normal}. A negative result is minus the depth of their overlap.
     */
    abstract double separate(double[] a, int atA, double[] b, int atB, double x, double y, double z);

    /**
     * Finds the closest points of cores that do not overlap. Returns the square of their distance, and sets
     * {@link #point} and {@link #between}.
     */
    abstract double approach(double[] a, int atA, double[] b, int atB, double x, double y, double z);
}
