package dev.shoal.navmesh;

import dev.shoal.extension.Provided;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.state.TerrainChange;
import dev.shoal.world.Entity;

/** The parameter by which the extension's own systems reach its cache. */
@Provided(by = Navigator.class, changesState = true, writes = Agent.class)
interface Guide {
    /** What changed in the terrain in the last tick. */
    TerrainChange change();

    boolean hasMesh();

    boolean isAwaited(Entity asker);

    /** Does nothing if too many requests wait. */
    void tryRequest(Entity asker, Vec3 from, Vec3 goal);

    void moveAgents(Avoidance avoidance, Fix seconds);
}
