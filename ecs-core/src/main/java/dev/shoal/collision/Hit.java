package dev.shoal.collision;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;

/** A collider that a query found. It is an immutable value. */
public interface Hit<V> {
    /** Whose collider it is. */
    Entity entity();

    /** Which of the entity's colliders it is: the component that holds it. */
    default Class<?> component() {
        throw new UnsupportedOperationException("Only a hit from a Space knows its component");
    }

    /** Which piece of the collider it is: in a level, the number of the triangle. Zero for a convex collider. */
    default int piece() {
        return 0;
    }

    /** For a cast, how far it went. Otherwise the gap between the two, which is minus the depth of an overlap. */
    Fix distance();

    /** On the collider's surface. */
    V point();

    /** Of length one, out of the collider and towards what was asked about. */
    V normal();

    /** How far to move along the normal to end an overlap. */
    default Fix depth() {
        return distance().negate().max(Fix.ZERO);
    }
}
