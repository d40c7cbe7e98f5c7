package dev.shoal.physics2d.geometry;

import dev.shoal.collision.Shape2;
import dev.shoal.physics.scene.Tolerances;

/**
 * Makes the manifold of two hulls, by the separating axis test and by clipping the incident face to the reference face (Gregorius, "Robust Contact
 * Creation for Physics Simulations", GDC 2015). B stands at an offset from A. An instance serves one thread.
 */
public final class NarrowPhase {
    /** B gives the reference face only if it is better by this much, so that the choice does not flicker. */
    private static final double PREFERENCE = 0.1 * Tolerances.SLOP;

    /** Above this cosine, the way from one corner to another counts as the reference face's normal. */
    private static final double ALIGNED = 0.9999;

    private final Nearest nearest = new Nearest();

    /** The result of {@link #widestGap}. */
    private int widestFace;

    /** Gives no points if the hulls are further apart than a margin. */
    public void collide(Hull a, Hull b, double offsetX, double offsetY, double margin, Manifold into) {
        if (b.count == 1) {
            nearest.measure(a, offsetX + b.x(0), offsetY + b.y(0));
            atCorner(offsetX + b.x(0), offsetY + b.y(0), b.radius, false, into);
        } else if (a.count == 1) {
            nearest.measure(b, a.x(0) - offsetX, a.y(0) - offsetY);
            atCorner(a.x(0), a.y(0), a.radius, true, into);
        } else {
            collidePolygons(a, b, offsetX, offsetY, margin, into);
        }
        into.count = into.count > 0 && into.leastSeparation() <= margin ? into.count : 0;
    }

    /** Makes the manifold of a chosen reference face, which is A's unless {@code ofB}. It has no points if the other hull lies beside that face. */
    public void clip(Hull a, Hull b, double offsetX, double offsetY, int face, boolean ofB, Manifold into) {
        Hull reference = ofB ? b : a;
        Hull incident = ofB ? a : b;
        double sign = ofB ? -1 : 1;
        double normalX = reference.normalX(face);
        double normalY = reference.normalY(face);
        int high = incident.facing(normalX, normalY);
        int low = incident.next(high);
        double lowAlong = reference.along(face, incident.x(low) + sign * offsetX, incident.y(low) + sign * offsetY);
        double highAlong = reference.along(face, incident.x(high) + sign * offsetX, incident.y(high) + sign * offsetY);
        double lowHeight = reference.height(face, incident.x(low) + sign * offsetX, incident.y(low) + sign * offsetY);
        double highHeight =
                reference.height(face, incident.x(high) + sign * offsetX, incident.y(high) + sign * offsetY);
        double length = reference.length(face);
        into.normalX = sign * normalX;
        into.normalY = sign * normalY;
        into.faceA = ofB ? -1 : face;
        into.faceB = ofB ? face : -1;
        into.features = incident.count == 1
                ? 0
                : 1 + (ofB ? high * Shape2.MAX_CORNERS + face : face * Shape2.MAX_CORNERS + high);
        into.count = highAlong < 0 || lowAlong > length ? 0 : Math.min(2, incident.count);
        double span = highAlong - lowAlong;
        double from = lowAlong < 0 ? 0 : lowAlong;
        double to = highAlong > length ? length : highAlong;
        double slope = span > 1e-9 ? (highHeight - lowHeight) / span : 0;
        double fromHeight = lowHeight + slope * (from - lowAlong);
        double toHeight = highHeight + slope * (to - highAlong);

        // B's faces run against A's, so its points change places.
        double originX = reference.x(face) + (ofB ? offsetX : 0);
        double originY = reference.y(face) + (ofB ? offsetY : 0);
        double radii = a.radius + b.radius;
        double along1 = ofB ? to : from;
        double along2 = ofB ? from : to;
        into.separation1 = (ofB ? toHeight : fromHeight) - radii;
        into.separation2 = (ofB ? fromHeight : toHeight) - radii;
        double lift1 = reference.radius + into.separation1 / 2;
        double lift2 = reference.radius + into.separation2 / 2;
        into.x1 = originX - normalY * along1 + normalX * lift1;
        into.y1 = originY + normalX * along1 + normalY * lift1;
        into.x2 = originX - normalY * along2 + normalX * lift2;
        into.y2 = originY + normalX * along2 + normalY * lift2;
    }

    private void collidePolygons(Hull a, Hull b, double offsetX, double offsetY, double margin, Manifold into) {
        double gapA = widestGap(a, b, offsetX, offsetY);
        int faceA = widestFace;
        double gapB = widestGap(b, a, -offsetX, -offsetY);
        boolean ofB = gapB > gapA + PREFERENCE;
        double coreGap = ofB ? gapB : gapA;
        clip(a, b, offsetX, offsetY, ofB ? widestFace : faceA, ofB, into);
        into.gap = coreGap - a.radius - b.radius;
        boolean isRound = a.radius + b.radius > 0;
        if (into.gap <= margin && isRound && (coreGap > PREFERENCE || into.count == 0) && coreGap > -PREFERENCE) {
            tryCorners(a, b, offsetX, offsetY, into);
        }
    }

    /** Rounded hulls whose cores are nearest at two corners touch between those, where no face has the normal. */
    private void tryCorners(Hull a, Hull b, double offsetX, double offsetY, Manifold into) {
        double least = Double.POSITIVE_INFINITY;
        int best = 0;
        for (int corner = 0; corner < b.count; corner++) {
            nearest.measure(a, offsetX + b.x(corner), offsetY + b.y(corner));
            best = nearest.distance < least ? corner : best;
            least = Math.min(least, nearest.distance);
        }
        nearest.measure(a, offsetX + b.x(best), offsetY + b.y(best));
        // A corner of A may be nearer still, to a face of B. Then B reaches behind its own nearest corner.
        for (int corner = 0; corner < b.count; corner++) {
            if ((b.x(corner) - b.x(best)) * nearest.normalX + (b.y(corner) - b.y(best)) * nearest.normalY < -1e-9) {
                return;
            }
        }
        if (into.count == 0 || nearest.normalX * into.normalX + nearest.normalY * into.normalY < ALIGNED) {
            atCorner(offsetX + b.x(best), offsetY + b.y(best), b.radius, false, into);
        }
    }

    /** Makes one point of what {@link #nearest} has found for a rounded corner, which is B's unless {@code ofA}. */
    private void atCorner(double x, double y, double radius, boolean ofA, Manifold into) {
        into.count = 1;
        into.normalX = ofA ? -nearest.normalX : nearest.normalX;
        into.normalY = ofA ? -nearest.normalY : nearest.normalY;
        into.gap = nearest.distance - radius;
        into.separation1 = into.gap;
        into.x1 = x - nearest.normalX * (radius + into.gap / 2);
        into.y1 = y - nearest.normalY * (radius + into.gap / 2);
        into.faceA = ofA ? -1 : nearest.face;
        into.faceB = ofA ? nearest.face : -1;
        into.features = 0;
    }

    private double widestGap(Hull own, Hull other, double offsetX, double offsetY) {
        double widest = Double.NEGATIVE_INFINITY;
        int best = 0;
        for (int face = 0; face < own.count; face++) {
            double gap = own.gap(face, other, offsetX, offsetY);
            best = gap > widest ? face : best;
            widest = gap > widest ? gap : widest;
        }
        widestFace = best;
        return widest;
    }
}
