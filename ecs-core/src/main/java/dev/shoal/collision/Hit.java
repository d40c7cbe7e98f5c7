package dev.shoal.collision;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;

/**
 * A collider that a query found.
 *
 * @param distance for a cast, how far it went; otherwise the gap between the two, which is minus the depth of an overlap
 * @param point on the collider's surface
 * @param normal of length one, out of the collider and towards what was asked about
 */
public record Hit<V>(Entity entity, Fix distance, V point, V normal) {
    /** How far to move along the normal to end an overlap. */
    public Fix depth() {
        return distance.negate().max(Fix.ZERO);
    }
}
