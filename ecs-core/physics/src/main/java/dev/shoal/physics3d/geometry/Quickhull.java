package dev.shoal.physics3d.geometry;

import dev.shoal.extension.Geometry;
import dev.shoal.math.Vec3;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics3d.math.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Builds a convex hull by adding the furthest point until none is outside (Barber, Dobkin and Huhdanpaa, 1996). Which side of a triangle a point
 * is on is decided exactly, so points that are repeated or in one plane do no harm. Triangles that lie in one plane then become one face.
 */
public final class Quickhull {
    /** In raw steps: how far outside a point must be to count, and how far from a face's plane its corners may be. Both allow for rounding. */
    private static final double OUTSIDE = 2;

    private static final double COPLANAR = 4;

    private final List<Vec3> points;
    private final List<Triangle> triangles = new ArrayList<>();

    /** Its normal is as long as twice its area. It fits a long, since no coordinate has more than 30 bits. */
    private record Triangle(Vec3 a, Vec3 b, Vec3 c, long x, long y, long z, double length) {
        static Triangle of(Vec3 a, Vec3 b, Vec3 c) {
            Vec3 u = b.minus(a);
            Vec3 v = c.minus(a);
            long x = u.rawY() * v.rawZ() - u.rawZ() * v.rawY();
            long y = u.rawZ() * v.rawX() - u.rawX() * v.rawZ();
            long z = u.rawX() * v.rawY() - u.rawY() * v.rawX();
            return new Triangle(a, b, c, x, y, z, Math.sqrt((double) x * x + (double) y * y + (double) z * z));
        }

        /** Its sign is exact: where doubles cannot tell, the true value is small, and longs have it though their products wrap. */
        double heightOf(Vec3 point) {
            long alongX = point.rawX() - a.rawX();
            long alongY = point.rawY() - a.rawY();
            long alongZ = point.rawZ() - a.rawZ();
            double estimate = (double) x * alongX + (double) y * alongY + (double) z * alongZ;
            return (Math.abs(estimate) > 0x1p60 ? estimate : (double) (x * alongX + y * alongY + z * alongZ)) / length;
        }

        Vector normal() {
            return new Vector().set((double) x, (double) y, (double) z).normalise();
        }

        List<Vec3> corners() {
            return List.of(a, b, c);
        }

        boolean hasEdge(Vec3 from, Vec3 to) {
            return (a.equals(from) && b.equals(to))
                    || (b.equals(from) && c.equals(to))
                    || (c.equals(from) && a.equals(to));
        }
    }

    private Quickhull(List<Vec3> given) {
        // Of points that are equally far out the first is taken, and in this order that is a corner.
        points = given.stream()
                .distinct()
                .sorted(Comparator.comparingLong(Vec3::rawX)
                        .thenComparingLong(Vec3::rawY)
                        .thenComparingLong(Vec3::rawZ))
                .toList();
    }

    /** Throws {@link IllegalArgumentException} if the points lie on one line. Past the most corners, it leaves out those that matter least. */
    public static Convex of(List<Vec3> points) {
        return new Quickhull(points).build();
    }

    private Convex build() {
        Vec3 a = points.getFirst();
        Vec3 b = furthest(points, point -> (double) point.distance(a).raw());
        Vec3 c = furthest(points, point -> Triangle.of(a, b, point).length);
        Triangle base = Triangle.of(a, b, c);
        if (base.length <= OUTSIDE * b.distance(a).raw()) {
            throw new IllegalArgumentException(
                    "the points of a hull must not lie on one line. Use a capsule or a sphere");
        }
        triangles.add(base);
        triangles.add(Triangle.of(a, c, b));
        for (int corners = 3; corners < Geometry.MAX_CORNERS; corners++) {
            Vec3 next = furthest(points, this::height);
            if (height(next) <= OUTSIDE) {
                break;
            }
            add(next);
        }
        if (triangles.size() > 2) {
            return polyhedron();
        }
        List<Vec3> outline = outline(points, base.normal());
        return assemble(
                outline,
                Topology.polygon(outline.size()),
                List.of(base.normal(), base.normal().scale(-1)));
    }

    private double height(Vec3 point) {
        double most = Double.NEGATIVE_INFINITY;
        for (Triangle triangle : triangles) {
            most = Math.max(most, triangle.heightOf(point));
        }
        return most;
    }

    /** Replaces the triangles that a point sees by a fan from their rim. */
    private void add(Vec3 point) {
        List<Triangle> seen = triangles.stream()
                .filter(triangle -> triangle.heightOf(point) > 0)
                .toList();
        triangles.removeAll(seen);
        for (Triangle triangle : seen) {
            for (int i = 0; i < 3; i++) {
                Vec3 from = triangle.corners().get(i);
                Vec3 to = triangle.corners().get((i + 1) % 3);
                if (seen.stream().noneMatch(other -> other.hasEdge(to, from))) {
                    triangles.add(Triangle.of(from, to, point));
                }
            }
        }
    }

    private Convex polyhedron() {
        triangles.sort(Comparator.comparingDouble(triangle -> -triangle.length));
        List<Vec3> corners = triangles.stream()
                .flatMap(triangle -> triangle.corners().stream())
                .distinct()
                .toList();
        List<Vector> normals = new ArrayList<>();
        List<int[]> faces = new ArrayList<>();
        int[] faceOf = new int[triangles.size()];
        Arrays.fill(faceOf, -1);
        for (int seed = 0; seed < faceOf.length; seed++) {
            if (faceOf[seed] < 0) {
                normals.add(triangles.get(seed).normal());
                faces.add(outline(merge(seed, faces.size(), faceOf), normals.getLast()).stream()
                        .mapToInt(corners::indexOf)
                        .toArray());
            }
        }
        return assemble(
                corners, new Topology(corners.size(), faces.toArray(int[][]::new), edges(corners, faceOf)), normals);
    }

    /** Gives a face the free triangles that lie in the plane of its largest, and returns their corners. */
    private List<Vec3> merge(int seed, int face, int[] faceOf) {
        Triangle plane = triangles.get(seed);
        for (int i = seed; i < faceOf.length; i++) {
            Triangle other = triangles.get(i);
            if (faceOf[i] < 0
                    && other.corners().stream().allMatch(corner -> plane.heightOf(corner) >= -COPLANAR)
                    && other.normal().dot(plane.normal()) > 0) {
                faceOf[i] = face;
            }
        }
        return IntStream.range(0, faceOf.length)
                .filter(i -> faceOf[i] == face)
                .boxed()
                .flatMap(i -> triangles.get(i).corners().stream())
                .distinct()
                .toList();
    }

    private int[] edges(List<Vec3> corners, int[] faceOf) {
        int[][] leftOf = new int[corners.size()][corners.size()];
        for (int i = 0; i < faceOf.length; i++) {
            List<Integer> ends =
                    triangles.get(i).corners().stream().map(corners::indexOf).toList();
            for (int end = 0; end < 3; end++) {
                leftOf[ends.get(end)][ends.get((end + 1) % 3)] = faceOf[i];
            }
        }
        IntStream.Builder edges = IntStream.builder();
        for (int from = 0; from < corners.size(); from++) {
            for (int to = 0; to < from; to++) {
                if (leftOf[from][to] != leftOf[to][from]) {
                    edges.add(from).add(to).add(leftOf[from][to]).add(leftOf[to][from]);
                }
            }
        }
        return edges.build().toArray();
    }

    /** Quickhull in a plane: the convex polygon around some points, counter-clockwise about a normal. */
    private static List<Vec3> outline(List<Vec3> points, Vector normal) {
        Vec3 first = furthest(
                points, point -> (double) point.distance(points.getFirst()).raw());
        List<Vec3> outline = new ArrayList<>(List.of(
                first, furthest(points, point -> (double) point.distance(first).raw())));
        while (outline.size() < Geometry.MAX_CORNERS) {
            double most = outline.size() < 3 ? 0 : Words.value((long) OUTSIDE);
            int place = -1;
            Vec3 next = first;
            for (int i = 0; i < outline.size(); i++) {
                Vec3 from = outline.get(i);
                Vector out =
                        new Vector().set(outline.get((i + 1) % outline.size()).minus(from));
                out.setCross(out, normal).normalise();
                ToDoubleFunction<Vec3> height = point -> out.dot(new Vector().set(point.minus(from)));
                Vec3 candidate = furthest(points, height);
                if (height.applyAsDouble(candidate) > most) {
                    most = height.applyAsDouble(candidate);
                    place = i + 1;
                    next = candidate;
                }
            }
            if (place < 0) {
                break;
            }
            outline.add(place, next);
        }
        return outline;
    }

    private static Convex assemble(List<Vec3> corners, Topology topology, List<Vector> normals) {
        Convex hull = new Convex();
        hull.reserve(topology);
        for (int i = 0; i < corners.size(); i++) {
            new Vector().set(corners.get(i)).write(hull.corners, 3 * i);
        }
        for (int face = 0; face < normals.size(); face++) {
            Vector normal = normals.get(face);
            hull.setPlane(face, normal, -hull.least(-normal.x, -normal.y, -normal.z));
        }
        return hull;
    }

    private static Vec3 furthest(List<Vec3> points, ToDoubleFunction<Vec3> measure) {
        Vec3 best = points.getFirst();
        double most = Double.NEGATIVE_INFINITY;
        for (Vec3 point : points) {
            double value = measure.applyAsDouble(point);
            if (value > most) {
                most = value;
                best = point;
            }
        }
        return best;
    }
}
