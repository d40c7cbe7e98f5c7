package dev.shoal.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.ground.Spot;
import dev.shoal.navmesh.ground.Surveyor;
import dev.shoal.navmesh.ground.Walk;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.search.Root;
import dev.shoal.navmesh.search.RouteSearch;
import dev.shoal.schema.Unguarded;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers one thread's questions about the ground that a supplier has. */
@Unguarded("It only reads the ground, and what it keeps is scratch")
class Queries implements MeshPathfinder {
    private final Supplier<Ground> ground;
    private @Nullable Walk walk;
    private @Nullable RouteSearch search;

    /** A search that is done, as a value. */
    record Found(Entity asker, Vec3 goal, boolean reachesGoal, Fix cost, List<Waypoint> turns) implements MeshRoute {
        static Found of(Entity asker, Vec3 goal, RouteSearch done) {
            List<Root> route = done.route();
            return new Found(
                    asker,
                    goal,
                    done.reachesGoal(),
                    new Fix(route.isEmpty() ? 0 : Math.round(route.getLast().cost())),
                    route.stream()
                            .map(root -> new Waypoint(root.spot().toVec3(), new Entity(root.link())))
                            .toList());
        }
    }

    Queries(Supplier<Ground> ground) {
        this.ground = ground;
    }

    @Override
    public List<String> areas() {
        return ground.get().mesh.data.areaNames();
    }

    @Override
    public int cost(String area) {
        return ground.get().costOfArea(ground.get().area(area));
    }

    @Override
    public boolean fits(Vec3 at) {
        return standingAt(at) != null;
    }

    @Override
    public Vec3 nearest(Vec3 point) {
        Spot spot = walk().surveyor.nearest(point);
        return spot == null ? point : spot.toVec3();
    }

    @Override
    public List<Vec3> floors(Vec2 place) {
        return walk().surveyor.floors(Exact.clamp(place.rawX()), Exact.clamp(place.rawY())).stream()
                .map(Spot::toVec3)
                .toList();
    }

    @Override
    public boolean isClear(Vec3 from, Vec3 to) {
        Spot start = standingAt(from);
        Spot end = standingAt(to);
        return start != null && end != null && walk().reachesFloor(start, end.toVec3());
    }

    @Override
    public Vec3 castRay(Vec3 from, Vec3 to) {
        Spot start = walk().surveyor.nearest(from);
        return start == null
                ? from
                : walk().ray(start, Exact.clamp(to.rawX()), Exact.clamp(to.rawZ()))
                        .toVec3();
    }

    @Override
    public Vec3 randomPoint(Rng random) {
        Spot spot = walk().surveyor.random(random);
        if (spot == null) {
            throw new IllegalStateException("All of the navigation mesh is closed");
        }
        return spot.toVec3();
    }

    @Override
    public MeshRoute find(Vec3 from, Vec3 goal) {
        search = search == null ? new RouteSearch(ground.get()) : search;
        search.resume(from, goal, 0);
        search.run(Long.MAX_VALUE);
        return Found.of(Entity.NONE, goal, search);
    }

    /** Null unless the nearest open point is over or under a place, and within an agent's height of it. */
    private @Nullable Spot standingAt(Vec3 at) {
        Spot spot = walk().surveyor.nearest(at);
        return spot != null
                        && Exact.isInRange(at)
                        && spot.distanceTo(at.rawX(), at.rawZ()) <= Surveyor.ON_MESH
                        && Math.abs(spot.y() - at.rawY())
                                <= ground.get().mesh.data.height()
                ? spot
                : null;
    }

    private Walk walk() {
        walk = walk != null && walk.ground.equals(ground.get()) ? walk : new Walk(ground.get());
        return walk;
    }
}
