package dev.shoal.navmesh.build;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds polygons that lie across each other on one floor. */
final class Overlaps {
    private Overlaps() {}

    /** Throws {@link IllegalArgumentException} with a point of the first overlap. */
    static void refuse(PolygonMesh mesh, IntPredicate isExempt) {
        for (int polygon = 0; polygon < mesh.count(); polygon++) {
            int first = polygon;
            List<Vec3> corners = mesh.corners(polygon);
            Vec3 low = corners.stream().reduce(Vec3::min).orElseThrow();
            Vec3 high = corners.stream().reduce(Vec3::max).orElseThrow();
            mesh.tree.query(low.rawX() + 1, low.rawZ() + 1, high.rawX() - 1, high.rawZ() - 1, second -> {
                if (second < first
                        && !isExempt.test(first)
                        && !parts(mesh, first, second)
                        && !parts(mesh, second, first)) {
                    refuse(mesh, first, second);
                }
            });
        }
    }

    /** Whether one of a polygon's edges has the other beyond it, but for rounding. */
    private static boolean parts(PolygonMesh mesh, int polygon, int other) {
        for (int edge = mesh.firstEdge(polygon); edge < mesh.endEdge(polygon); edge++) {
            double most = Stitching.NEAR
                    * Exact.length(mesh.x(mesh.next(edge)) - mesh.x(edge), mesh.z(mesh.next(edge)) - mesh.z(edge));
            int corner = mesh.firstEdge(other);
            while (corner < mesh.endEdge(other) && mesh.side(edge, mesh.x(corner), mesh.z(corner)) <= most) {
                corner++;
            }
            if (corner == mesh.endEdge(other)) {
                return true;
            }
        }
        return false;
    }

    /** Compares their heights in the middle of what they have in common. */
    private static void refuse(PolygonMesh mesh, int first, int second) {
        List<Vec3> common = mesh.corners(second);
        for (int edge = mesh.firstEdge(first); edge < mesh.endEdge(first); edge++) {
            List<Vec3> kept = new ArrayList<>();
            for (int i = 0; i < common.size(); i++) {
                Vec3 a = common.get(i);
                Vec3 b = common.get((i + 1) % common.size());
                double sideA = (double) mesh.side(edge, (int) a.rawX(), (int) a.rawZ());
                double sideB = (double) mesh.side(edge, (int) b.rawX(), (int) b.rawZ());
                if (sideA >= 0) {
                    kept.add(a);
                }
                if (sideA * sideB < 0) {
                    kept.add(a.lerp(b, Fix.nearest(sideA / (sideA - sideB))));
                }
            }
            common = kept;
        }
        Vec3 middle = common.stream().reduce(Vec3.ZERO, Vec3::plus).dividedBy(Math.max(1, common.size()));
        if (!common.isEmpty()
                && Math.abs(mesh.height(first, (int) middle.rawX(), (int) middle.rawZ()) - middle.rawY())
                        < PolygonMesh.SAME_FLOOR) {
            throw new IllegalArgumentException(
                    "Two polygons cross around " + middle + ". One floor must be at least 0.5 above another.");
        }
    }
}
