package dev.shoal.physics3d.geometry;

import dev.shoal.physics3d.math.Symmetric;
import dev.shoal.physics3d.math.Vector;

/** A shape's volume, its centroid, and its <i>spread</i>: the mean outer product of the ways from the centroid to its points. */
public final class Moments {
    public final Vector centroid = new Vector();
    public final Symmetric spread = new Symmetric();
    public double volume;

    private final Vector apex = new Vector();
    private final Vector a = new Vector();
    private final Vector b = new Vector();
    private final Vector c = new Vector();
    private final Vector sum = new Vector();
    private double area;

    /** All is exact, but for the centroid and the spread of a polyhedron with a radius. */
    public void measure(Convex shape) {
        shape.middle(apex);
        centroid.clear();
        spread.clear();
        if (shape.count() <= 2) {
            measureCapsule(shape);
        } else {
            measureCore(shape);
            if (shape.radius > 0) {
                round(shape);
            }
        }
        centroid.add(apex);
    }

    private void measureCapsule(Convex shape) {
        double radius = shape.radius;
        double half = shape.corner(0, a).subtract(apex).length();
        double cylinder = 2 * half * Math.PI * radius * radius;
        double ball = 4 * Math.PI * radius * radius * radius / 3;
        volume = cylinder + ball;
        if (volume > 0) {
            double across = (cylinder / 4 + ball / 5) * radius * radius / volume;
            double along =
                    (cylinder * half * half / 3 + ball * (half * half + 0.75 * half * radius + radius * radius / 5))
                            / volume;
            spread.addToDiagonal(across).addSquare(a.normalise(), along - across);
        }
    }

    /** Sums the tetrahedra between the middle and each face's triangles (Blow and Binstock, "How to find the inertia tensor", 2004). */
    private void measureCore(Convex shape) {
        volume = 0;
        area = 0;
        for (int[] face : shape.topology.faces) {
            for (int i = 2; i < face.length; i++) {
                shape.corner(face[0], a).subtract(apex);
                shape.corner(face[i - 1], b).subtract(apex);
                shape.corner(face[i], c).subtract(apex);
                double part = shape.topology.isFlat() ? 0 : sum.setCross(b, c).dot(a) / 6;
                volume += part;
                centroid.add(sum.set(a).add(b).add(c), part / 4);
                spread.addSquare(a, part / 20)
                        .addSquare(b, part / 20)
                        .addSquare(c, part / 20)
                        .addSquare(sum, part / 20);
                area += sum.setCross(b.subtract(a), c.subtract(a)).length() / 2;
            }
        }
        if (volume > area * 1e-9) {
            spread.scale(1 / volume).addSquare(centroid.scale(1 / volume), -1);
            return;
        }
        volume = 0;
        centroid.clear();
        spread.clear();
        for (int corner = 0; corner < shape.count(); corner++) {
            spread.addSquare(shape.corner(corner, a).subtract(apex), 1.0 / 3 / shape.count());
        }
    }

    /** Steiner's formula gives the volume. The spread grows about as that of a box does. */
    private void round(Convex shape) {
        double radius = shape.radius;
        int[] edges = shape.topology.edges;
        double wedges = 0;
        for (int edge = 0; edge < edges.length; edge += Topology.EDGE) {
            double cosine = a.read(shape.planes, Convex.PLANE * edges[edge + 2])
                    .dot(shape.planes, Convex.PLANE * edges[edge + 3]);
            wedges += shape.corner(edges[edge], a)
                            .subtract(shape.corner(edges[edge + 1], b))
                            .length()
                    * StrictMath.acos(Math.clamp(cosine, -1, 1))
                    / 2;
        }
        volume += radius * (area + radius * (wedges + radius * 4 * Math.PI / 3));
        spread.addToDiagonal(radius * (radius / 5 + 0.6 * Math.sqrt(spread.trace())));
    }
}
