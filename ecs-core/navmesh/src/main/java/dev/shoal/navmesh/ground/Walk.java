package dev.shoal.navmesh.ground;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.List;

/** Goes along the surface: in a straight line, or sliding along walls. An instance serves one thread. */
public final class Walk {
    private static final double ROUNDING = 1e-12;

    public final Ground ground;
    public final Surveyor surveyor;

    /** Of the last ray: whether it got to its end, and what its way cost in raw steps. */
    public boolean arrived;

    public double cost;

    private final PolygonMesh mesh;
    private final Marks seen;
    private final List<Stage> open = new ArrayList<>();

    /** A polygon that a ray enters after a share of its way, and what that share has cost for each step of the whole. */
    private record Stage(int polygon, double share, double cost) {}

    public Walk(Ground ground) {
        this.ground = ground;
        surveyor = new Surveyor(ground);
        mesh = ground.mesh;
        seen = new Marks(mesh.count());
    }

    /** Returns where a straight line ends. Through a corner it tries each polygon that the line touches, so grazing a wall does not stop it. */
    public Spot ray(Spot from, int x, int z) {
        begin(from.polygon());
        arrived = false;
        Stage furthest = open.getLast();
        while (!open.isEmpty()) {
            Stage stage = open.removeLast();
            int polygon = stage.polygon;
            double stop = entry(polygon, from, x, z);
            double exit = mesh.contains(polygon, x, z) ? 1 : leave(stage, from, x, z, stop);
            if (exit == 1 && stop > 1 && mesh.contains(polygon, x, z)) {
                arrived = true;
                cost = (stage.cost + (1 - stage.share) * ground.cost(polygon)) * from.distanceTo(x, z);
                return new Spot(polygon, x, mesh.height(polygon, x, z), z);
            }
            furthest = Math.min(exit, stop) > furthest.share ? new Stage(polygon, Math.min(exit, stop), 0) : furthest;
        }
        double share = Math.max(0, furthest.share - 2 / Math.max(1, from.distanceTo(x, z)));
        return surveyor.nearestIn(
                furthest.polygon, from.x() + share * (x - from.x()), from.z() + share * (z - from.z()));
    }

    /** Whether a ray from one spot ends at another, on its floor. */
    public boolean reachesFloor(Spot from, Vec3 to) {
        return Math.abs(ray(from, Exact.clamp(to.rawX()), Exact.clamp(to.rawZ()))
                                        .y()
                                - to.rawY())
                        < 3L * PolygonMesh.SAME_FLOOR
                && arrived;
    }

    /** The same, but it must end on the spot's own side of a corner at which two parts of the mesh touch. */
    public boolean connects(Spot from, Spot to) {
        Spot end = ray(from, to.x(), to.z());
        begin(end.polygon());
        while (arrived && !open.isEmpty() && !seen.has(to.polygon())) {
            openNear(open.removeLast().polygon, to.x(), to.z(), 2);
        }
        return arrived && seen.has(to.polygon());
    }

    /** The point nearest to a short move's end, among the polygons that the move can reach. It enters no obstacle, and may leave one. */
    public Spot slide(Spot from, int x, int z) {
        Spot best = surveyor.nearestIn(from.polygon(), x, z);
        if (best.x() != x || best.z() != z) {
            begin(from.polygon());
            while (!open.isEmpty()) {
                int polygon = open.removeLast().polygon;
                Spot spot = surveyor.nearestIn(polygon, x, z);
                best = spot.distanceTo(x, z) < best.distanceTo(x, z) ? spot : best;
                openNear(
                        polygon,
                        (from.x() + (double) x) / 2,
                        (from.z() + (double) z) / 2,
                        from.distanceTo(x, z) / 2 + 2);
            }
        }
        Spot kept = best;
        // Rounding may have taken a move along an obstacle into it.
        for (int i = 0; enters(from, kept, from.polygon()) || enters(from, kept, kept.polygon()); i++) {
            kept = i < 4
                    ? surveyor.nearestIn(best.polygon(), best.x() + (i % 2 == 0 ? 1 : -1), best.z() + (i < 2 ? 1 : -1))
                    : from;
        }
        return kept;
    }

    private void begin(int polygon) {
        seen.clear();
        seen.add(polygon);
        open.clear();
        open.add(new Stage(polygon, 0, 0));
    }

    /** Opens the neighbours across all edges that a line touches from its stage on, and returns the last share at which it touches one. */
    private double leave(Stage stage, Spot from, int x, int z, double stop) {
        double exit = stage.share;
        for (int edge = mesh.firstEdge(stage.polygon); edge < mesh.endEdge(stage.polygon); edge++) {
            int next = mesh.next(edge);
            int first = Long.signum(Exact.side(from.x(), from.z(), x, z, mesh.x(edge), mesh.z(edge)));
            int second = Long.signum(Exact.side(from.x(), from.z(), x, z, mesh.x(next), mesh.z(next)));
            if (first * second > 0) {
                continue;
            }
            double before = (double) mesh.side(edge, from.x(), from.z());
            double share = first == 0 && second == 0
                    ? Math.max(shareOf(edge, from, x, z), shareOf(next, from, x, z))
                    : first == 0 || second == 0
                            ? shareOf(first == 0 ? edge : next, from, x, z)
                            : before / (before - (double) mesh.side(edge, x, z));
            if (share >= stage.share - ROUNDING) {
                exit = Math.max(exit, share);
                open(edge, share < stop, share, stage.cost + (share - stage.share) * ground.cost(stage.polygon));
            }
        }
        return exit;
    }

    /** The share of a line at which it passes the start of an edge. */
    private double shareOf(int edge, Spot from, int x, int z) {
        double alongX = x - from.x();
        double alongZ = z - from.z();
        return (alongX * (mesh.x(edge) - from.x()) + alongZ * (mesh.z(edge) - from.z()))
                / (alongX * alongX + alongZ * alongZ);
    }

    private void openNear(int polygon, double x, double z, double reach) {
        for (int edge = mesh.firstEdge(polygon); edge < mesh.endEdge(polygon); edge++) {
            double alongX = mesh.x(mesh.next(edge)) - mesh.x(edge);
            double alongZ = mesh.z(mesh.next(edge)) - mesh.z(edge);
            double share = Exact.nearestShare(alongX, alongZ, x - mesh.x(edge), z - mesh.z(edge));
            open(
                    edge,
                    Exact.length(mesh.x(edge) + share * alongX - x, mesh.z(edge) + share * alongZ - z) <= reach,
                    0,
                    0);
        }
    }

    /** From a closed polygon, any other can be entered, so that an agent gets out of an area that has closed around it. */
    private void open(int edge, boolean isReached, double share, double costSoFar) {
        boolean isOpen = ground.costBeyond(edge) != Ground.BLOCKED
                || (mesh.twin(edge) >= 0 && ground.cost(mesh.polygonOf(edge)) == Ground.BLOCKED);
        if (isReached && isOpen && seen.add(mesh.polygonOf(mesh.twin(edge)))) {
            open.add(new Stage(mesh.polygonOf(mesh.twin(edge)), share, costSoFar));
        }
    }

    /** The share of a line at which it enters one of a polygon's obstacles, or infinity. */
    private double entry(int polygon, Spot from, int x, int z) {
        double first = Double.POSITIVE_INFINITY;
        for (Footprint footprint : ground.footprints(polygon)) {
            if (footprint.blocks(from.x(), from.z(), x, z)) {
                first = Math.min(first, Math.min(1, footprint.entry(from.x(), from.z(), x - from.x(), z - from.z())));
            }
        }
        return first;
    }

    private boolean enters(Spot from, Spot to, int polygon) {
        for (Footprint footprint : ground.footprints(polygon)) {
            if (footprint.blocks(from.x(), from.z(), to.x(), to.z())
                    && !footprint.blocks(from.x(), from.z(), from.x(), from.z())) {
                return true;
            }
        }
        return false;
    }
}
