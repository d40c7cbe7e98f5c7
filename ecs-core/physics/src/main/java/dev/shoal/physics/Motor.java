package dev.shoal.physics;

import dev.shoal.math.Fix;
import dev.shoal.schema.Struct;

/**
 * Drives a joint. With a speed of zero it is a brake.
 *
 * @param speed in radians or units a second
 * @param strength the most torque or force that it uses, or zero for no motor
 */
@Struct
public record Motor(Fix speed, Fix strength) {
    /** No motor. */
    public static final Motor NONE = new Motor(Fix.ZERO, Fix.ZERO);

    /** Throws {@link IllegalArgumentException} for a negative strength. */
    public Motor {
        if (strength.signum() < 0) {
            throw new IllegalArgumentException("A motor's strength cannot be " + strength);
        }
    }
}
