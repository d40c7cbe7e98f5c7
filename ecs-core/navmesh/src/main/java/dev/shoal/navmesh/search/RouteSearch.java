package dev.shoal.navmesh.search;

import static java.util.Objects.requireNonNull;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.ground.Surveyor;
import dev.shoal.navmesh.ground.Walk;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The search for one route, which can be run in parts. If the goal cannot be reached, a second search looks for the nearest point that can. An instance serves one thread. */
public final class RouteSearch {
    private final Walk walk;
    private final Polyanya search;
    private Vec3 from = Vec3.ZERO;
    private Vec3 goal = Vec3.ZERO;
    private @Nullable Spot start;
    private @Nullable Spot end;
    private boolean isCutOff;
    private long nodes = -1;

    public RouteSearch(Ground ground) {
        walk = new Walk(ground);
        search = new Polyanya(ground);
    }

    /** Brings it to where the search between two points is after so many nodes. It goes on if it is there already, and the ground has not changed where it has looked. */
    public void resume(Vec3 newFrom, Vec3 newGoal, long spent) {
        Spot newStart = walk.surveyor.nearest(newFrom);
        Spot newEnd = walk.surveyor.nearest(newGoal);
        BitSet changed = walk.ground.changed;
        boolean isValid = nodes == spent
                && from.equals(newFrom)
                && goal.equals(newGoal)
                && Objects.equals(start, newStart)
                && Objects.equals(end, newEnd)
                && changed.stream().noneMatch(search.visited::has);
        changed.clear();
        if (!isValid || spent == 0) {
            from = newFrom;
            goal = newGoal;
            start = newStart;
            end = newEnd;
            nodes = 0;
            isCutOff = false;
            search.visited.clear();
            if (newStart != null && newEnd != null) {
                search.begin(newStart, newEnd, null);
            }
            run(spent);
        }
    }

    /** Takes up to so many nodes, and returns how many it took. */
    public long run(long most) {
        long before = nodes;
        for (; nodes - before < most && !isDone(); nodes++) {
            search.step();
            if (search.isDone() && search.result() == null) {
                isCutOff = true;
                search.begin(requireNonNull(start), requireNonNull(end), goal);
            }
        }
        return nodes - before;
    }

    public boolean isDone() {
        return start == null || search.isDone();
    }

    /** Whether the route ends at the goal, on the floor that is nearest to it. */
    public boolean reachesGoal() {
        return end != null
                && !isCutOff
                && end.distanceTo(Exact.clamp(goal.rawX()), Exact.clamp(goal.rawZ())) <= Surveyor.ON_MESH
                && Math.abs(end.y() - walk.ground.anchor(goal).y()) < PolygonMesh.SAME_FLOOR;
    }

    /** Once it is done: the route's points, with none that a straight line makes needless. Empty if all the ground is closed. */
    public List<Root> route() {
        List<Root> backwards = new ArrayList<>();
        for (Root root = start == null ? null : search.result(); root != null; root = root.parent()) {
            backwards.add(root);
        }
        List<Root> route = new ArrayList<>();
        double saved = 0;
        for (Root found : backwards.reversed()) {
            double cost = found.cost() - saved;
            while (route.size() > 1 && found.link() == 0 && route.getLast().link() == 0) {
                double straight = straightCost(route.get(route.size() - 2), route.getLast(), found);
                if (straight > cost + 1) {
                    break;
                }
                cost = straight;
                route.removeLast();
            }
            saved = found.cost() - cost;
            route.add(new Root(found.spot(), cost, null, found.link(), found.key()));
        }
        return route;
    }

    /** What the route would cost up to a point without the one before it, or infinity. A real turn round a corner of the mesh needs no test. */
    private double straightCost(Root first, Root middle, Root last) {
        if (middle.key() >= 0
                && first.key() >= 0
                && last.key() >= 0
                && Exact.side(
                                first.spot().toVec3(),
                                middle.spot().toVec3(),
                                last.spot().toVec3())
                        != 0) {
            return Double.POSITIVE_INFINITY;
        }
        return walk.connects(first.spot(), last.spot()) ? first.cost() + walk.cost : Double.POSITIVE_INFINITY;
    }
}
