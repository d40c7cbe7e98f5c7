package dev.shoal.navmesh;

import dev.shoal.schema.Signal;
import dev.shoal.world.Entity;

/** A change of the terrain has closed the route of an agent's {@link Journey}. The agent asks for another by itself. */
@Signal
public record RouteBlocked(Entity agent) {}
