package dev.shoal.physics3d.geometry;

import dev.shoal.extension.Geometry;
import dev.shoal.physics3d.math.Vector;

/** Clips the side of an <i>incident</i> shape that faces a <i>reference</i> face to that face's outline (Sutherland and Hodgman, 1974). */
final class Clipper {
    /** A corner that lies on the outline but for rounding is inside. */
    private static final double ON_OUTLINE = 1e-9;

    private final Vector normal = new Vector();
    private final Vector side = new Vector();
    private final Vector point = new Vector();
    private double[] polygon = new double[3 * 4 * Geometry.MAX_CORNERS];
    private double[] clipped = new double[polygon.length];
    private int length;

    /**
     * Adds the corners of what is left that are within a margin of the face. Returns the least height of any corner's core above the
     * face, which is infinite if nothing is left. {@code sign} turns the face's normal into the manifold's.
     */
    double clip(Convex reference, int face, Convex incident, int sign, double margin, Manifold into) {
        normal.read(reference.planes, Convex.PLANE * face);
        takeIncidentSide(incident);
        int[] outline = reference.topology.faces[face];
        for (int i = 0, from = outline[outline.length - 1]; i < outline.length && length > 0; from = outline[i++]) {
            side.setCross(reference.corner(outline[i], side).subtract(reference.corners, 3 * from), normal);
            cut(side.dot(reference.corners, 3 * from) + ON_OUTLINE);
        }
        into.normal.set(normal).scale(sign);
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < length; at += 3) {
            double height = normal.dot(polygon, at) - reference.planes[Convex.PLANE * face + 3];
            double separation = height - reference.radius - incident.radius;
            least = Math.min(least, height);
            if (separation <= margin) {
                into.add(
                        point.read(polygon, at).add(normal, -incident.radius - separation / 2),
                        into.normal,
                        separation);
            }
        }
        return least;
    }

    /** Of the faces at the deepest corner, the one that looks most against the normal. A point or a segment is taken whole. */
    private void takeIncidentSide(Convex incident) {
        int deepest = incident.deepest(normal);
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int face : incident.topology.facesAt[deepest]) {
            double cosine = normal.dot(incident.planes, Convex.PLANE * face);
            if (cosine < least) {
                least = cosine;
                best = face;
            }
        }
        int count = best >= 0 ? incident.topology.faces[best].length : incident.count() <= 2 ? incident.count() : 1;
        for (int i = 0; i < count; i++) {
            incident.corner(best >= 0 ? incident.topology.faces[best][i] : count == 1 ? deepest : i, point)
                    .write(polygon, 3 * i);
        }
        length = 3 * count;
    }

    /** Keeps what is at most so far along {@link #side}. */
    private void cut(double limit) {
        double[] from = polygon;
        double[] to = clipped;
        int kept = 0;
        int last = length - 3;
        double before = side.dot(from, last) - limit;
        for (int at = 0; at < length && kept + 6 <= to.length; last = at, at += 3) {
            double now = side.dot(from, at) - limit;
            if ((before > 0) != (now > 0)) {
                double share = before / (before - now);
                to[kept++] = from[last] + share * (from[at] - from[last]);
                to[kept++] = from[last + 1] + share * (from[at + 1] - from[last + 1]);
                to[kept++] = from[last + 2] + share * (from[at + 2] - from[last + 2]);
            }
            if (now <= 0) {
                to[kept++] = from[at];
                to[kept++] = from[at + 1];
                to[kept++] = from[at + 2];
            }
            before = now;
        }
        polygon = to;
        clipped = from;
        length = kept;
    }
}
