package dev.shoal.bench.navmesh;

import dev.shoal.data.Asset;
import dev.shoal.data.Prefab;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.Agent;
import dev.shoal.navmesh.AgentView;
import dev.shoal.navmesh.Journey;
import dev.shoal.navmesh.MeshNavigation;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.NavMesh;
import dev.shoal.navmesh.Navigator;
import dev.shoal.schema.Game;
import dev.shoal.schema.Start;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.recast4j.detour.crowd.Crowd;
import org.recast4j.detour.crowd.CrowdAgent;
import org.recast4j.detour.crowd.CrowdAgentParams;
import org.recast4j.detour.crowd.CrowdConfig;
import org.recast4j.detour.crowd.ObstacleAvoidanceQuery;

/** Agents of radius 0.5 and speed 3.5 that start side by side, and each go to a goal of its own. */
interface Throng {
    float RADIUS = 0.5f;
    float SPEED = 3.5f;

    /** A game of nothing but agents. */
    @Game(
            ticksPerSecond = 30,
            extensions = Navigator.class,
            systems = {Streets.Open.class, Navigator.Step.class})
    final class Streets {
        private Streets() {}

        static final class Open {
            @Start
            static void open(MeshNavigation navigation) {
                navigation.reset("mesh");
            }
        }
    }

    /** Each trip is a start and a goal. */
    static Throng of(String library, Asset mesh, List<List<Vec3>> trips) {
        return library.equals("shoal") ? ours(mesh, trips) : detours(new Detour(NavMesh.of(mesh)), trips);
    }

    /** They start 1.5 apart around a point, and each goal is another's start. */
    static List<List<Vec3>> trips(Asset mesh, Vec3 around, int count) {
        MeshPathfinder pathfinder = NavMesh.of(mesh).pathfinder();
        List<Vec3> starts = IntStream.range(0, 40_000)
                .mapToObj(i -> around.plus(
                        Vec3.of(i % 200 - 100, 0, i / 200 - 100).times(3).dividedBy(2)))
                .sorted(Comparator.comparing(around::distance))
                .filter(at -> pathfinder.fits(at) && pathfinder.find(at, around).reachesGoal())
                .limit(count)
                .toList();
        List<Vec3> goals = new ArrayList<>(starts);
        Collections.shuffle(goals, new SplittableRandom(1));
        return IntStream.range(0, count)
                .mapToObj(i -> List.of(starts.get(i), goals.get(i)))
                .toList();
    }

    void step();

    Vec3 position(int agent);

    private static Throng ours(Asset mesh, List<List<Vec3>> trips) {
        World world = StreetsWorld.create(1, WorldOptions.DEFAULT.with(mesh));
        List<Entity> agents = trips.stream()
                .map(trip -> world.spawn(new Prefab(
                        "agent",
                        null,
                        List.of(
                                Agent.of(trip.getFirst(), Fix.nearest(RADIUS), Fix.nearest(SPEED)),
                                Journey.to(trip.getLast())))))
                .toList();
        return new Throng() {
            @Override
            public void step() {
                world.step();
            }

            @Override
            public Vec3 position(int agent) {
                return AgentView.of(world, agents.get(agent)).at();
            }
        };
    }

    /** With avoidance at the low quality of Detour's demo, which is its cheapest. */
    private static Throng detours(Detour detour, List<List<Vec3>> trips) {
        CrowdConfig config = new CrowdConfig(RADIUS);
        config.pathQueueSize = trips.size();
        config.maxFindPathIterations = MeshNavigation.DEFAULT_NODES_PER_TICK;
        Crowd crowd = new Crowd(config, detour.mesh);
        ObstacleAvoidanceQuery.ObstacleAvoidanceParams low = crowd.getObstacleAvoidanceParams(0);
        low.velBias = 0.5f;
        low.adaptiveDivs = 5;
        low.adaptiveRings = 2;
        low.adaptiveDepth = 1;
        CrowdAgentParams params = new CrowdAgentParams();
        params.radius = RADIUS;
        params.height = 2;
        params.maxSpeed = SPEED;
        params.maxAcceleration = 20;
        params.collisionQueryRange = 3 * RADIUS + SPEED;
        params.pathOptimizationRange = 30 * RADIUS;
        params.updateFlags = CrowdAgentParams.DT_CROWD_OBSTACLE_AVOIDANCE;
        List<CrowdAgent> agents = trips.stream()
                .map(trip -> {
                    CrowdAgent agent = crowd.addAgent(Detour.point(trip.getFirst()), params);
                    crowd.requestMoveTarget(
                            agent, detour.locate(trip.getLast()).getNearestRef(), Detour.point(trip.getLast()));
                    return agent;
                })
                .toList();
        return new Throng() {
            @Override
            public void step() {
                crowd.update(1 / 30f, null);
            }

            @Override
            public Vec3 position(int agent) {
                float[] at = agents.get(agent).npos;
                return Vec3.of(Fix.nearest(at[0]), Fix.nearest(at[1]), Fix.nearest(at[2]));
            }
        };
    }
}
