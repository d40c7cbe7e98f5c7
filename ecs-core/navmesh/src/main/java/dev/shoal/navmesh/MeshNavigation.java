package dev.shoal.navmesh;

import dev.shoal.extension.Provided;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;

/**
 * Changes the terrain, and asks for the way. All of it is state, and rolls back. Searches run before each tick's first
 * system, and share a budget of nodes, so the tick in which one ends is the same on every machine. A job cannot take this.
 */
@Provided(by = Navigator.class, changesState = true)
public interface MeshNavigation extends MeshTerrain {
    /** The budget until {@link #setBudget}. */
    int DEFAULT_NODES_PER_TICK = 20_000;

    /** The most requests that may wait. */
    int MAX_REQUESTS = 1 << 16;

    /** Takes the mesh of one of the world's assets, in place of any other. Every area then costs 1, and every request is forgotten. */
    void reset(String asset);

    /** Sets what an area costs. {@link #BLOCKED} closes it. */
    void setCost(String area, int cost);

    /** The work of one tick, from 1 node. A node takes about a tenth of a microsecond. */
    void setBudget(int nodesPerTick);

    /**
     * Asks for the cheapest route, in place of any that the asker waits for. Requests are answered in order, in a later
     * tick's {@code Inbox<MeshRoute>}, unless the asker is gone by then.
     *
     * @param asker may be {@code Entity.NONE}, which replaces nothing
     * @throws IllegalStateException if {@link #MAX_REQUESTS} are waiting
     */
    void request(Entity asker, Vec3 from, Vec3 goal);
}
