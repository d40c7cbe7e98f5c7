package dev.shoal.bench.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.NavMesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.StraightPathItem;

/** The same polygons as a mesh of Detour's. */
final class Detour {
    private static final int NONE = 0xFFFF;
    private static final float STEP = 1f / Fix.ONE.raw();

    final org.recast4j.detour.NavMesh mesh;

    private final NavMeshQuery query;
    private final QueryFilter filter = new DefaultQueryFilter();

    Detour(NavMesh ours) {
        List<List<Vec3>> polygons = IntStream.range(0, ours.polygons())
                .mapToObj(polygon -> ours.corners(polygon).reversed())
                .toList();
        Map<Vec3, Integer> numbers = new LinkedHashMap<>();
        Map<List<Vec3>, Integer> owners = new HashMap<>();
        for (int polygon = 0; polygon < polygons.size(); polygon++) {
            List<Vec3> corners = polygons.get(polygon);
            for (int i = 0; i < corners.size(); i++) {
                numbers.putIfAbsent(corners.get(i), numbers.size());
                owners.put(List.of(corners.get(i), corners.get((i + 1) % corners.size())), polygon);
            }
        }
        Vec3 low = numbers.keySet().stream().reduce(Vec3::min).orElseThrow();
        NavMeshDataCreateParams params = new NavMeshDataCreateParams();
        params.nvp = polygons.stream().mapToInt(List::size).max().orElseThrow();
        params.polys = new int[2 * params.nvp * polygons.size()];
        Arrays.fill(params.polys, NONE);
        for (int polygon = 0; polygon < polygons.size(); polygon++) {
            List<Vec3> corners = polygons.get(polygon);
            for (int i = 0; i < corners.size(); i++) {
                params.polys[2 * params.nvp * polygon + i] = numbers.getOrDefault(corners.get(i), NONE);
                params.polys[(2 * polygon + 1) * params.nvp + i] =
                        owners.getOrDefault(List.of(corners.get((i + 1) % corners.size()), corners.get(i)), NONE);
            }
        }
        params.verts = numbers.keySet().stream()
                .map(corner -> corner.minus(low))
                .flatMapToInt(corner -> IntStream.of((int) corner.rawX(), (int) corner.rawY(), (int) corner.rawZ()))
                .toArray();
        params.vertCount = numbers.size();
        params.polyCount = polygons.size();
        params.polyAreas = new int[polygons.size()];
        params.polyFlags = IntStream.generate(() -> 1).limit(polygons.size()).toArray();
        params.bmin = point(low);
        params.bmax = point(numbers.keySet().stream().reduce(Vec3::max).orElseThrow());
        params.cs = STEP;
        params.ch = STEP;
        params.walkableClimb = 1;
        params.buildBvTree = true;
        mesh = new org.recast4j.detour.NavMesh(NavMeshBuilder.createNavMeshData(params), params.nvp, 0);
        query = new NavMeshQuery(mesh);
    }

    static float[] point(Vec3 at) {
        return new float[] {at.x().toFloat(), at.y().toFloat(), at.z().toFloat()};
    }

    FindNearestPolyResult locate(Vec3 at) {
        return query.findNearestPoly(point(at), new float[] {0.5f, 1, 0.5f}, filter).result;
    }

    /** Of its path through its funnel, as it is seen from above. NaN if that does not reach the goal. */
    double length(Vec3 from, Vec3 goal) {
        FindNearestPolyResult start = locate(from);
        FindNearestPolyResult end = locate(goal);
        List<Long> corridor = query.findPath(
                        start.getNearestRef(), end.getNearestRef(), start.getNearestPos(), end.getNearestPos(), filter)
                .result;
        if (corridor == null || corridor.getLast() != end.getNearestRef()) {
            return Double.NaN;
        }
        List<StraightPathItem> turns = query.findStraightPath(
                        start.getNearestPos(), end.getNearestPos(), corridor, Integer.MAX_VALUE, 0)
                .result;
        double length = 0;
        for (int i = 1; i < turns.size(); i++) {
            length += Math.hypot(
                    turns.get(i).getPos()[0] - turns.get(i - 1).getPos()[0],
                    turns.get(i).getPos()[2] - turns.get(i - 1).getPos()[2]);
        }
        return length;
    }
}
