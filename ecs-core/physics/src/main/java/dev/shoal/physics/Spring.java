package dev.shoal.physics;

import dev.shoal.math.Fix;
import dev.shoal.schema.Struct;

/**
 * Pulls a joint towards its rest. It swings equally fast whatever the masses are.
 *
 * @param hertz its swings in a second, or zero for no spring
 * @param damping zero to swing for ever, and one to come to rest without a swing
 */
@Struct
public record Spring(Fix hertz, Fix damping) {
    /** No spring. */
    public static final Spring NONE = new Spring(Fix.ZERO, Fix.ZERO);

    /** Throws {@link IllegalArgumentException} for a negative value. */
    public Spring {
        if (hertz.signum() < 0 || damping.signum() < 0) {
            throw new IllegalArgumentException("A spring cannot have " + hertz + " hertz and a damping of " + damping);
        }
    }
}
