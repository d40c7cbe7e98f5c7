package dev.shoal.navmesh.ground;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The convex outline of an obstacle, with its inside to the left. The mesh is never cut: searches and moves test the footprints of each polygon that they
 * pass. So all corners stay whole numbers, and all predicates exact.
 */
public final class Footprint {
    /** Each footprint is this much wider than it must be, so that obstacles which are flush leave no way between them. */
    private static final int MARGIN = 16;

    /** The tangent of a sixteenth of a turn. */
    private static final double HALF_SIDE = 0.414_213_562_373_095;

    public final long entity;
    public final int[] xs;
    public final int[] zs;

    /** The obstacle's lowest x, y and z, and its highest. */
    final Vec3 low;

    final Vec3 high;

    /** A radius around the corners is covered by an octagon. */
    public Footprint(long entity, List<Vec3> corners, long radius, long height) {
        this.entity = entity;
        long far = radius + MARGIN;
        long near = radius == 0 ? far : (long) Math.ceil(far * HALF_SIDE);
        List<Vec3> hull = hull(corners.stream()
                .flatMap(corner -> IntStream.range(0, 8)
                        .mapToObj(i -> new Vec3(
                                Exact.clamp(corner.rawX() + ((i & 1) == 0 ? 1 : -1) * (i < 4 ? far : near)),
                                Exact.clamp(corner.rawY()),
                                Exact.clamp(corner.rawZ() + ((i & 2) == 0 ? 1 : -1) * (i < 4 ? near : far)))))
                .toList());
        xs = hull.stream().mapToInt(corner -> (int) corner.rawX()).toArray();
        zs = hull.stream().mapToInt(corner -> (int) corner.rawZ()).toArray();
        low = hull.stream().reduce(Vec3::min).orElseThrow();
        high = hull.stream().reduce(Vec3::max).orElseThrow().plus(new Vec3(0, height, 0));
    }

    /** Its corners, and the first again. */
    public List<Vec3> outline() {
        return IntStream.rangeClosed(0, xs.length)
                .mapToObj(i -> new Vec3(xs[i % xs.length], low.rawY(), zs[i % xs.length]))
                .toList();
    }

    public int next(int corner) {
        return corner + 1 == xs.length ? 0 : corner + 1;
    }

    public int previous(int corner) {
        return (corner == 0 ? xs.length : corner) - 1;
    }

    /** Above zero if a point is on the inner side of the edge that begins at a corner. */
    public long side(int corner, int x, int z) {
        return Exact.side(xs[corner], zs[corner], xs[next(corner)], zs[next(corner)], x, z);
    }

    /** Whether a segment, which may be a point, has any of the inside. Touching the outline does not count. */
    public boolean blocks(int fromX, int fromZ, int toX, int toZ) {
        boolean left = fromX == toX && fromZ == toZ;
        boolean right = left;
        for (int corner = 0; corner < xs.length; corner++) {
            if (side(corner, fromX, fromZ) <= 0 && side(corner, toX, toZ) <= 0) {
                return false;
            }
            long side = Exact.side(fromX, fromZ, toX, toZ, xs[corner], zs[corner]);
            left |= side > 0;
            right |= side < 0;
        }
        return left && right;
    }

    /** The share of a move at which it enters, by Cyrus and Beck's clipping. It is infinite for a move that passes or has left it behind. */
    public double entry(int fromX, int fromZ, double byX, double byZ) {
        double enter = 0;
        double leave = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < xs.length; corner++) {
            double depth = (double) side(corner, fromX, fromZ);
            double inwards = (xs[next(corner)] - xs[corner]) * byZ - (zs[next(corner)] - zs[corner]) * byX;
            if (inwards > 0) {
                enter = Math.max(enter, -depth / inwards);
            } else {
                leave = Math.min(leave, inwards < 0 ? -depth / inwards : depth > 0 ? leave : 0);
            }
        }
        return enter < leave ? enter : Double.POSITIVE_INFINITY;
    }

    /** By the separating axis test, in which touching counts. */
    boolean meets(PolygonMesh mesh, int polygon) {
        return IntStream.range(mesh.firstEdge(polygon), mesh.endEdge(polygon))
                        .noneMatch(edge -> IntStream.range(0, xs.length)
                                .allMatch(corner -> mesh.side(edge, xs[corner], zs[corner]) < 0))
                && IntStream.range(0, xs.length)
                        .noneMatch(corner -> IntStream.range(mesh.firstEdge(polygon), mesh.endEdge(polygon))
                                .allMatch(edge -> side(corner, mesh.x(edge), mesh.z(edge)) < 0));
    }

    /** Andrew's monotone chain. */
    private static List<Vec3> hull(List<Vec3> points) {
        List<Vec3> sorted = points.stream()
                .distinct()
                .sorted(Comparator.comparingLong(Vec3::rawX).thenComparingLong(Vec3::rawZ))
                .toList();
        List<Vec3> hull = new ArrayList<>();
        for (List<Vec3> half : List.of(sorted, sorted.reversed())) {
            int start = hull.size();
            for (Vec3 point : half) {
                while (hull.size() > start + 1 && Exact.side(hull.get(hull.size() - 2), hull.getLast(), point) <= 0) {
                    hull.removeLast();
                }
                hull.add(point);
            }
            hull.removeLast();
        }
        return hull.isEmpty() ? sorted : hull;
    }
}
