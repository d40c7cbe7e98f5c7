package dev.shoal.physics3d.geometry;

import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics3d.math.Vector;

/**
 * Finds the manifold of two convex shapes, by the separating axis test on their cores. The best face gives the points, by clipping. Only where
 * those are not as near as the face's own gap says are the pairs of edges searched. An instance serves one thread.
 */
public final class NarrowPhase {
    /** How much better than the first shape's face another axis must be, so that rounding does not choose. */
    private static final double BETTER = Tolerances.SLOP / 10;

    /** Normals with a cosine above this are taken as one surface's. */
    private static final double ALIGNED = 0.998;

    private static final double TOUCHING = 1e-7;

    private final Clipper clipper = new Clipper();
    private final EdgePairs edges = new EdgePairs();
    private final Manifold found = new Manifold();
    private final Convex point = new Convex();
    private final Vector normal = new Vector();
    private final Vector spare = new Vector();
    private int bestFace;

    /** Both shapes are relative to one origin. Points whose gap is above the margin are left out. */
    public void collide(Convex a, Convex b, double margin, Manifold into) {
        find(a, b, margin);
        into.reduce(found, normal, spare);
    }

    /** The face of a triangle that a point is right in front of, or -1. */
    public int faceBefore(Convex triangle, Vector at) {
        point.setPoint(at);
        widestFace(triangle, point, Double.POSITIVE_INFINITY);
        return clipper.clip(triangle, bestFace, point, 1, Double.NEGATIVE_INFINITY, found) < Double.POSITIVE_INFINITY
                ? bestFace
                : -1;
    }

    /**
     * Replaces a manifold by the points of one of the first shape's faces, if that has any. Where the face cuts a ball in the second shape's middle, the
     * deepest corner counts even if it lies beyond the face's outline.
     */
    public void collideWithFace(Convex a, int face, Convex b, Vector middle, double thickness, Manifold into) {
        found.count = 0;
        found.face = face;
        found.gap = clipper.clip(a, face, b, 1, Tolerances.SPECULATIVE, found) - a.radius - b.radius;
        double plane = a.planes[Convex.PLANE * face + 3];
        if (found.count == 0 && found.normal.dot(middle) - plane < thickness) {
            b.corner(b.deepest(found.normal), spare);
            found.gap = found.normal.dot(spare) - plane - a.radius - b.radius;
            found.add(spare.add(found.normal, -b.radius - found.gap / 2), found.normal, found.gap);
        }
        if (found.count > 0) {
            into.reduce(found, normal, spare);
        }
    }

    /** The result has a gap and a normal, and lasts until the next call. */
    public Manifold measure(Convex a, Convex b) {
        find(a, b, Double.POSITIVE_INFINITY);
        return found;
    }

    private void find(Convex a, Convex b, double margin) {
        double radii = a.radius + b.radius;
        found.count = 0;
        found.face = -1;
        double gapA = widestFace(a, b, margin + radii);
        int faceA = bestFace;
        double gapB = gapA > margin + radii ? gapA : widestFace(b, a, margin + radii);
        boolean ofB = gapB > gapA + BETTER;
        double gap = ofB ? gapB : gapA;
        found.gap = gap - radii;
        if (found.gap > margin) {
            return;
        }
        double height = Double.POSITIVE_INFINITY;
        if (faceA >= 0 || ofB) {
            height =
                    ofB ? clipper.clip(b, bestFace, a, -1, margin, found) : clipper.clip(a, faceA, b, 1, margin, found);
            found.face = ofB ? -1 : faceA;
            if (Math.max(height, 0) - gap <= Tolerances.SLOP / 2) {
                return;
            }
        }
        boolean hasFace = gap > Double.NEGATIVE_INFINITY;
        double edgeGap = hasFace && (radii == 0 || gap <= TOUCHING) ? edges.separate(a, b, gap) : gap;
        if (edgeGap - radii > margin) {
            found.count = 0;
        } else if (!hasFace || (radii > 0 && edgeGap > TOUCHING)) {
            takeClosest(a, b, margin, height);
        } else if (edgeGap > gap + (height < Double.POSITIVE_INFINITY ? BETTER : 0)) {
            takeCrossing(a, b, edgeGap, height);
        }
    }

    /** The widest gap from a face of one shape to the other's core. It stops at the first that is past a limit. */
    private double widestFace(Convex own, Convex other, double limit) {
        double widest = Double.NEGATIVE_INFINITY;
        double[] planes = own.planes;
        bestFace = -1;
        for (int face = 0, at = 0; face < own.topology.faces.length && widest <= limit; face++, at += Convex.PLANE) {
            double gap = other.least(planes[at], planes[at + 1], planes[at + 2]) - planes[at + 3];
            if (gap > widest) {
                widest = gap;
                bestFace = face;
            }
        }
        return widest;
    }

    /** For round shapes whose cores are apart. Edges that run side by side get a point at each end. */
    private void takeClosest(Convex a, Convex b, double margin, double height) {
        double distance = edges.closest(a, b);
        if (height <= distance) {
            return;
        }
        Vector axis = distance > TOUCHING
                ? edges.axis.set(edges.onB).subtract(edges.onA).normalise()
                : edges.across(a, b, edges.axis);
        if (keepsFace(a, b, axis, distance, height)) {
            return;
        }
        addEdgePoint(a, b, axis, distance, margin);
        for (int end = 0; end < 4 && a.count() > 1 && b.count() > 1; end++) {
            double apart = edges.measureEnd(a, b, end);
            if (apart > TOUCHING
                    && normal.set(edges.onB).subtract(edges.onA).normalise().dot(axis) > ALIGNED) {
                addEdgePoint(a, b, normal, apart, margin);
            }
        }
    }

    /** Edges that pass each other's ends give no point while they are apart. */
    private void takeCrossing(Convex a, Convex b, double gap, double height) {
        double distance = edges.measureBest(a, b);
        if (!keepsFace(a, b, edges.axis, gap, height) && (gap <= 0 || distance <= gap + Tolerances.SLOP)) {
            addEdgePoint(a, b, edges.axis, gap, Double.POSITIVE_INFINITY);
        }
    }

    /** A face's several points rest more steadily than an edge's one, so they stay if they say nearly the same. Otherwise the axis replaces them. */
    private boolean keepsFace(Convex a, Convex b, Vector axis, double gap, double height) {
        if (found.count > 0 && Math.abs(height - gap) <= Tolerances.SLOP / 2 && axis.dot(found.normal) > ALIGNED) {
            return true;
        }
        found.count = 0;
        found.face = -1;
        found.gap = gap - a.radius - b.radius;
        found.normal.set(axis);
        return false;
    }

    private void addEdgePoint(Convex a, Convex b, Vector direction, double distance, double margin) {
        double separation = distance - a.radius - b.radius;
        if (separation <= margin) {
            found.add(
                    spare.set(edges.onA)
                            .add(edges.onB)
                            .add(direction, a.radius - b.radius)
                            .scale(0.5),
                    direction,
                    separation);
        }
    }
}
