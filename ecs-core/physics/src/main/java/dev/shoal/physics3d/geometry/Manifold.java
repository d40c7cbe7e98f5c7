package dev.shoal.physics3d.geometry;

import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics3d.math.Vector;
import java.util.Arrays;

/** The points at which two shapes touch or nearly do. Each lies midway between the surfaces, and its normal points from the first shape to the second. */
public class Manifold {
    /** The most points that the solver takes. */
    public static final int MAX_POINTS = 4;

    /** A point's numbers: its position, its normal, the gap along that, and its {@linkplain #favour favour}. */
    private static final int NORMAL = 3;

    private static final int SEPARATION = 6;
    private static final int FAVOUR = 7;
    private static final int STRIDE = 8;

    /** How many times as much area a favoured point seems to add. */
    private static final double FAVOURED = 3;

    /** Points that are nearer to each other, or to a line between two others, add nothing. */
    private static final double DISTINCT = 1e-3;

    /** That of the deepest point. Where there are no points, the narrow phase leaves an axis that parts the shapes here. */
    public final Vector normal = new Vector();

    public int count;

    /** The gap along the normal, which is at most the shapes' distance. */
    public double gap;

    /** The first shape's face that gave the normal, or -1. */
    public int face;

    private double[] points = new double[STRIDE * MAX_POINTS];

    public final Vector point(int point, Vector into) {
        return into.read(points, STRIDE * point);
    }

    public final Vector normal(int point, Vector into) {
        return into.read(points, STRIDE * point + NORMAL);
    }

    public final double separation(int point) {
        return points[STRIDE * point + SEPARATION];
    }

    /** Infinite if there are no points. */
    public final double leastSeparation() {
        double least = Double.POSITIVE_INFINITY;
        for (int point = 0; point < count; point++) {
            least = Math.min(least, separation(point));
        }
        return least;
    }

    public final void add(Vector point, Vector itsNormal, double separation) {
        int at = append();
        point.write(points, at);
        itsNormal.write(points, at + NORMAL);
        points[at + SEPARATION] = separation;
        points[at + FAVOUR] = 0;
    }

    public final void add(Manifold other, int point) {
        int at = append();
        System.arraycopy(other.points, STRIDE * point, points, at, STRIDE);
    }

    /** Makes a point count for more, if the amount is above zero, when the manifold is reduced. */
    public final void favour(int point, double amount) {
        points[STRIDE * point + FAVOUR] += amount;
    }

    /** Gives itself and all its points one normal. */
    public final void alignWith(Vector direction) {
        normal.set(direction);
        for (int point = 0; point < count; point++) {
            direction.write(points, STRIDE * point + NORMAL);
        }
    }

    /**
     * Takes up to four points of another that span the most area (Gregorius, "Robust Contact Creation", GDC 2015). The first is among the deepest,
     * and a point with a wider gap counts for less. It overwrites two vectors.
     */
    public final void reduce(Manifold all, Vector from, Vector along) {
        normal.set(all.normal);
        gap = all.gap;
        face = all.face;
        count = 0;
        if (all.count <= MAX_POINTS) {
            takeDistinct(all, from);
            return;
        }
        double least = all.leastSeparation();
        while (count < Math.min(MAX_POINTS, all.count)) {
            int best = -1;
            double most = count == 0 ? Double.NEGATIVE_INFINITY : 0;
            for (int point = 0; point < all.count; point++) {
                double above = (all.separation(point) - least) / Tolerances.SLOP;
                all.point(point, from);
                double score = count > 0
                        ? (distanceFromHull(from, along) - DISTINCT) / (1 + above * above)
                        : above < 0.2 ? from.x + 0.7 * from.y + 0.4 * from.z : Double.NEGATIVE_INFINITY;
                score *= count > 0 && all.points[STRIDE * point + FAVOUR] > 0 ? FAVOURED : 1;
                if (score > most) {
                    most = score;
                    best = point;
                }
            }
            if (best < 0) {
                break;
            }
            add(all, best);
        }
    }

    private void takeDistinct(Manifold all, Vector spare) {
        for (int point = 0; point < all.count; point++) {
            boolean isDistinct = true;
            for (int i = 0; i < count; i++) {
                isDistinct &=
                        all.point(point, spare).subtract(points, STRIDE * i).dot(spare) > DISTINCT * DISTINCT;
            }
            if (isDistinct) {
                add(all, point);
            }
        }
    }

    /** How far a point is, across the normal, from the point, the line or the triangle that the manifold has so far. */
    private double distanceFromHull(Vector point, Vector spare) {
        if (count == 1) {
            return spare.set(point).subtract(points, 0).length();
        } else if (count == 2) {
            return Math.abs(leftOf(0, 1, point, spare));
        }
        double outwards =
                leftOf(0, 1, points[2 * STRIDE], points[2 * STRIDE + 1], points[2 * STRIDE + 2], spare) > 0 ? -1 : 1;
        return Math.max(
                outwards * leftOf(0, 1, point, spare),
                Math.max(outwards * leftOf(1, 2, point, spare), outwards * leftOf(2, 0, point, spare)));
    }

    private double leftOf(int from, int to, Vector point, Vector spare) {
        return leftOf(from, to, point.x, point.y, point.z, spare);
    }

    private double leftOf(int from, int to, double x, double y, double z, Vector spare) {
        spare.setCross(normal, point(to, spare).subtract(points, STRIDE * from)).normalise();
        return spare.x * x + spare.y * y + spare.z * z - spare.dot(points, STRIDE * from);
    }

    private int append() {
        if (STRIDE * count == points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        return STRIDE * count++;
    }
}
