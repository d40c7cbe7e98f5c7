package dev.shoal.collision;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;

/**
 * News of two colliders that touch or overlap. A system takes {@code Inbox<Contact<Vec2>>} or {@code Inbox<Contact<Vec3>>}.
 * Each of the two gets a contact of its own, if its mask has a layer of the other. They come by entity, then by the other.
 *
 * @param point on the other's surface; like the normal and the depth, zero for an exit
 * @param normal of length one, the way for {@code entity} to leave the other
 */
public record Contact<V>(Entity entity, Entity other, Stage stage, V point, V normal, Fix depth) {
    /** How it compares with the tick before. */
    public enum Stage {
        ENTER,
        STAY,
        /** They no longer touch. Either may have been destroyed. */
        EXIT
    }
}
