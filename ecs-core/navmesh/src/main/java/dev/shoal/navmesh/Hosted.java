package dev.shoal.navmesh;

import dev.shoal.extension.Binding;
import dev.shoal.extension.Host;
import dev.shoal.extension.StateArray;
import dev.shoal.extension.StateView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.crowd.Crowd;
import dev.shoal.navmesh.state.Furnishing;
import dev.shoal.navmesh.state.MeshState;
import dev.shoal.navmesh.state.Requests;
import dev.shoal.navmesh.state.TerrainChange;
import dev.shoal.schema.Unguarded;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A world's part in navigation: its arrays, its caches, and the parameters that reach them. */
@Unguarded("Its caches refresh themselves from the state, and the tests run it through the three worlds")
final class Hosted implements Guide {
    private final Host host;
    private final StateArray<long[]> terrainArray;
    private final StateArray<long[]> known;
    private final Supplier<MeshState> terrain;
    private final Supplier<Requests> requests;
    private final Supplier<Crowd> crowd;

    /** Both are made anew as each tick begins. */
    private final List<MeshRoute> routes = new ArrayList<>();

    private TerrainChange change = TerrainChange.NONE;

    private Hosted(Host host) {
        this.host = host;
        terrainArray = host.longs("terrain");
        known = host.longs("known");
        StateArray<long[]> queue = host.longs("requests");
        terrain = host.cache(_ -> newTerrain());
        requests = host.cache(_ -> new Requests(queue));
        crowd = host.cache(charge -> new Crowd(host, Agent.class, charge));
    }

    static void install(Host host) {
        Hosted hosted = new Hosted(host);
        host.replicate(hosted.terrainArray);
        host.onRestore(() -> hosted.requests.get().forgetPlaces());
        host.beforeSystems(hosted::beginTick);
        host.provide(MeshTerrain.class, hosted::parameter);
        host.provide(MeshNavigation.class, hosted::parameter);
        host.provide(Guide.class, binding -> {
            binding.beforeSystem(hosted::refresh);
            return hosted;
        });
        host.provideInbox(MeshRoute.class, _ -> hosted.routes);
        host.derive(MeshPathfinder.OF_STATE, state -> new Queries(hosted.copyOf(state)::ground));
        host.layer(
                "mesh",
                (state, draw) -> Optional.ofNullable(hosted.copyOf(state).furnishing())
                        .ifPresent(furnishing -> Drawing.draw(furnishing, draw)));
    }

    @Override
    public TerrainChange change() {
        return change;
    }

    @Override
    public boolean hasMesh() {
        return terrainArray.length() > 0;
    }

    @Override
    public boolean isAwaited(Entity asker) {
        return requests.get().has(asker);
    }

    @Override
    public void tryRequest(Entity asker, Vec3 from, Vec3 goal) {
        requests.get().add(asker, from, goal, MeshNavigation.MAX_REQUESTS);
    }

    @Override
    public void moveAgents(Avoidance avoidance, Fix seconds) {
        crowd.get()
                .step(
                        hasMesh() ? terrain.get().ground() : null,
                        seconds.toDouble(),
                        avoidance.horizon().toDouble(),
                        avoidance.reach().toDouble(),
                        avoidance.neighbours());
    }

    private void beginTick() {
        routes.clear();
        Furnishing now = refresh().furnishing();
        change = now == null ? TerrainChange.NONE : TerrainChange.find(now, terrainArray, known);
        if (now != null) {
            requests.get()
                    .serve(
                            now.ground,
                            host.state().entities(),
                            (asker, goal, done) -> routes.add(Queries.Found.of(asker, goal, done)));
        }
    }

    private MeshState refresh() {
        return terrain.get().refresh(host.state(), terrainArray);
    }

    private MeshState copyOf(StateView state) {
        return newTerrain().refresh(state, terrainArray.in(state));
    }

    private MeshState newTerrain() {
        return new MeshState(host.assets(), Obstacle.class, OffMeshLink.class);
    }

    private Parameter parameter(Binding binding) {
        binding.beforeSystem(this::refresh);
        return new Parameter(binding);
    }

    private final class Parameter extends Queries implements MeshNavigation {
        private final Binding binding;

        Parameter(Binding binding) {
            super(() -> {
                binding.requireRunning();
                return terrain.get().ground();
            });
            this.binding = binding;
        }

        @Override
        public void reset(String asset) {
            binding.requireRunning();
            MeshState.reset(terrainArray, host.asset(asset));
            terrain.get().refreshMesh(terrainArray);
            requests.get().clear(DEFAULT_NODES_PER_TICK);
        }

        @Override
        public void setCost(String area, int cost) {
            require(cost >= BLOCKED && cost <= MAX_COST, "A cost is from 0 to 255, not ", cost);
            terrain.get().setCost(terrainArray, area, cost);
        }

        @Override
        public void setBudget(int nodesPerTick) {
            require(nodesPerTick > 0, "A budget is at least 1 node, not ", nodesPerTick);
            requests.get().setBudget(nodesPerTick);
        }

        @Override
        public void request(Entity asker, Vec3 from, Vec3 goal) {
            requireMesh();
            if (!requests.get().add(asker, from, goal, MAX_REQUESTS)) {
                throw new IllegalStateException(
                        MAX_REQUESTS + " requests for routes are waiting. Ask less often, or raise the budget.");
            }
        }

        private void require(boolean holds, String rule, int value) {
            requireMesh();
            if (!holds) {
                throw new IllegalArgumentException(rule + value);
            }
        }

        private void requireMesh() {
            binding.requireRunning();
            terrain.get().ground();
        }
    }
}
