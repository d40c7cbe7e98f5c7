package dev.shoal.routing;

import dev.shoal.codec.CollectionHandle;
import dev.shoal.extension.StateView;
import dev.shoal.hosting.StateRecord;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Flow;
import dev.shoal.navigation.Navigation;
import dev.shoal.pathing.Tiles;
import dev.shoal.world.Entity;
import java.util.function.LongConsumer;

/**
 * A world's searches. It is a cache: its queues are read from the state when a system or a tick's work begins, and written back
 * when that ends.
 */
final class GridNavigator {
    static final StructType SHAPE = StructType.of(
            "#navigation",
            new Member("budget", Scalar.INT32),
            new Member("progress", Scalar.INT64),
            new Member("requests", RouteQueue.REQUESTS),
            new Member("flows", FlowTable.FLOWS));

    private static final int BUDGET = 0;
    private static final int PROGRESS = 1;
    static final int REQUESTS = 2;
    static final int FLOWS = 3;

    private final StateView state;
    private final StoredTerrain terrain;
    private final RouteQueue routes;
    private final FlowTable flows;
    private final StateRecord stored;
    private final CollectionHandle storedRequests;
    private final CollectionHandle storedFlows;
    private boolean changed;

    /** The tick in which the routes that it holds were answered. */
    private long workedTick = -1;

    GridNavigator(StateView state, StateRecord storedTerrain, StateRecord stored, LongConsumer charge) {
        this.state = state;
        this.stored = stored;
        terrain = new StoredTerrain(state, storedTerrain, charge);
        routes = new RouteQueue(terrain.tiles);
        flows = new FlowTable(terrain.tiles, state::revision);
        storedRequests = stored.list(state, REQUESTS, RouteQueue.REQUESTS, "The requests for routes");
        storedFlows = stored.list(state, FLOWS, FlowTable.FLOWS, "The flow fields");
    }

    Tiles tiles() {
        return terrain.tiles;
    }

    RouteQueue routes() {
        return routes;
    }

    boolean hasAnswersOf(long tick) {
        return workedTick == tick;
    }

    /** A tick's searches. Routes leave half of the budget to the flow fields, if somebody waits for one. */
    void work() {
        load();
        long tick = state.tick().number();
        workedTick = tick;
        long budget = stored.get(state, BUDGET) == 0 ? Navigation.DEFAULT_NODES_PER_TICK : stored.get(state, BUDGET);
        flows.beginTick(state.tick(), budget);
        changed = flows.hasWork() || routes.requests.size() > 0;
        long forRoutes = flows.isWanted() ? (budget + (tick & 1)) / 2 : budget;
        flows.work(Math.max(0, budget - routes.work(forRoutes, state.entities(), state.revision())), tick);
        save();
    }

    void refreshTerrain() {
        terrain.refresh();
    }

    void load() {
        terrain.refresh();
        storedRequests.readAll(routes.requests);
        flows.read(storedFlows);
        routes.progress = stored.get(state, PROGRESS);
        changed = false;
    }

    void save() {
        if (changed) {
            changed = false;
            storedRequests.replaceAll(routes.requests);
            flows.write(storedFlows);
            stored.set(PROGRESS, routes.progress);
        }
    }

    void reset(int width, int height, int cost) {
        changed = true;
        terrain.reset(width, height, cost);
        routes.requests.cleared();
        routes.progress = 0;
        flows.clear();
    }

    void fill(Vec2i corner, Vec2i size, int cost) {
        changed = true;
        flows.beforeChange(state.tick().number());
        if (terrain.fill(corner.x(), corner.y(), size.x(), size.y(), cost)) {
            flows.afterChange(state.tick().number());
        }
    }

    void setBudget(int nodesPerTick) {
        changed = true;
        stored.set(BUDGET, nodesPerTick);
    }

    void request(Entity asker, Vec2i from, Vec2i goal, int size) {
        changed = true;
        routes.add(asker.bits(), from.x(), from.y(), goal.x(), goal.y(), size);
    }

    Flow flow(Vec2i from, Vec2i goal, int size) {
        changed = true;
        return flows.at(
                from.x(), from.y(), goal.x(), goal.y(), size, state.tick().number());
    }
}
