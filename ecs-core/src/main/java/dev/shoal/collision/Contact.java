package dev.shoal.collision;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;

/**
 * News of two colliders that touch or overlap. A system takes {@code Inbox<Contact<Vec2>>} or
 * {@code Inbox<Contact<Vec3>>}. Each of the two gets a contact of its own, if its mask has a layer of the other. They come
 * by entity, then by the other. It is an immutable value.
 */
public interface Contact<V> {
    /** How it compares with the tick before. */
    enum Stage {
        ENTER,
        STAY,
        /** They no longer touch. Either may have been destroyed. */
        EXIT
    }

    /** The one who is told. */
    Entity entity();

    Entity other();

    Stage stage();

    /** On the other's surface. Like the normal and the depth, it is zero for an exit. */
    V point();

    /** Of length one: the way for {@link #entity} to leave the other. */
    V normal();

    Fix depth();
}
