package dev.shoal.physics;

import dev.shoal.math.Fix;
import dev.shoal.schema.Struct;

/** The range within which a joint moves, in radians or units, if they are {@code on}. */
@Struct
public record Limits(Fix low, Fix high, boolean on) {
    /** No limits. */
    public static final Limits NONE = new Limits(Fix.ZERO, Fix.ZERO, false);

    /** Throws {@link IllegalArgumentException} if the low limit is above the high one. */
    public Limits {
        if (low.isGreaterThan(high)) {
            throw new IllegalArgumentException("A joint's limits cannot be from " + low + " to " + high);
        }
    }
}
