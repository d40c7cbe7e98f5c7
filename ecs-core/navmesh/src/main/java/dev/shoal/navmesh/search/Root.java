package dev.shoal.navmesh.search;

import dev.shoal.navmesh.ground.Spot;
import org.jspecify.annotations.Nullable;

/**
 * A point at which a route begins, turns or ends.
 *
 * @param cost of the route up to here, in raw steps
 * @param link the entity of the link that leads here, or zero
 * @param key that of a corner of the mesh in the table of best costs, or -1
 */
public record Root(Spot spot, double cost, @Nullable Root parent, long link, int key) {
    /** A further point, which is reached in a straight line over ground of one cost. */
    Root then(Spot next, int groundCost, int nextKey) {
        return new Root(next, cost + groundCost * spot.distanceTo(next.x(), next.z()), this, 0, nextKey);
    }
}
