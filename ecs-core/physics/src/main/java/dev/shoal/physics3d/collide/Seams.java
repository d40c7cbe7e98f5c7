package dev.shoal.physics3d.collide;

import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.Manifold;
import dev.shoal.physics3d.math.Vector;

/**
 * Removes <i>ghost contacts</i>: those with the edges between a mesh's triangles, and with the hidden sides of flush tiles. It takes a shape's manifolds from the deepest on.
 * Each that stays defines a plane, which the shape is in front of. A later one is a ghost if it lies on or behind such a plane, unless it is the face of a triangle that falls away gently, as a hill does.
 * That needs no knowledge of neighbours, so it also holds where triangles meet in a T. Jolt's "enhanced internal edge removal" has the same aim.
 */
final class Seams {
    /** Shapes this near count as flush. */
    static final double FLUSH = 1e-3;

    /** A ghost whose normal's cosine with the plane's is above this still bears a flat shape, along the plane's normal. */
    private static final double ALIGNED = 0.999;

    /** A triangle behind a plane is a hidden side if their cosine is below this. */
    private static final double STEEP = 0.5;

    private static final double SAME = 1 - 1e-9;
    private static final int MAX_PLANES = 8;

    /** Four numbers each: the normal, and the distance from the origin. */
    private final double[] planes = new double[4 * MAX_PLANES];

    private final Vector normal = new Vector();
    private final Vector point = new Vector();
    private int length;

    void clear() {
        length = 0;
    }

    /** Adds the plane of a manifold that stays. Its points are relative to an origin that is so far from that of the others. */
    void add(Manifold manifold, Vector shift) {
        double distance = reach(manifold, manifold.normal) + manifold.normal.dot(shift);
        for (int at = 0; at < length; at += 4) {
            if (manifold.normal.dot(planes, at) > SAME && distance <= planes[at + 3] + FLUSH) {
                return;
            }
        }
        if (length < planes.length) {
            manifold.normal.write(planes, length);
            planes[length + 3] = distance;
            length += 4;
        }
    }

    /** Returns whether a manifold of a convex piece stays, and may change its normal. A {@code round} shape would hop over a point that is beside its lowest. */
    boolean keeps(Manifold manifold, Convex piece, boolean isTriangle, boolean round) {
        for (int at = 0; at < length; at += 4) {
            double cosine = normal.read(planes, at).dot(manifold.normal);
            double reach = manifold.face >= 0
                    ? piece.faceReach(manifold.face, normal) + piece.radius
                    : reach(manifold, normal);
            if (cosine > SAME
                    || reach > planes[at + 3] + FLUSH
                    || (manifold.face >= 0 && cosine > (isTriangle ? STEEP : ALIGNED))) {
                continue;
            } else if (round || cosine <= ALIGNED) {
                return false;
            }
            manifold.alignWith(normal);
            break;
        }
        return true;
    }

    /** How far the points on the first shape are along a direction, at most. */
    private double reach(Manifold manifold, Vector direction) {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < manifold.count; i++) {
            most = Math.max(
                    most,
                    manifold.point(i, point)
                            .add(manifold.normal, -manifold.separation(i) / 2)
                            .dot(direction));
        }
        return most;
    }
}
