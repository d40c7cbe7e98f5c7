package dev.shoal.navmesh;

import dev.shoal.math.Vec3;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;

/**
 * A point of a route.
 *
 * @param link the entity whose {@link OffMeshLink} leads to it from the point before, or none if that is a straight walk
 */
@Struct
public record Waypoint(Vec3 at, Entity link) {}
