package dev.shoal.physics;

import dev.shoal.math.Fix;
import dev.shoal.schema.Component;

/**
 * What a shape is made of. A part without one has that of its body, and a body without one has {@link #DEFAULT}.
 *
 * @param density mass per unit of area or volume, from 0 to {@link #MAX_DENSITY}
 * @param friction from 0 to 1,000. Two shapes rub with the geometric mean of theirs.
 * @param restitution from 0 to 1: the share of its speed with which a shape bounces. Of two shapes, the higher counts.
 */
@Component
public record Material(Fix density, Fix friction, Fix restitution) {
    /** The highest density. */
    public static final int MAX_DENSITY = 1_000_000;

    /** Density 1, friction 0.6 and no bounce. */
    public static final Material DEFAULT = new Material(Fix.ONE, Fix.ratio(3, 5), Fix.ZERO);

    /** A copy with another density. */
    public Material withDensity(Fix value) {
        return new Material(value, friction, restitution);
    }

    /** A copy with another friction. */
    public Material withFriction(Fix value) {
        return new Material(density, value, restitution);
    }

    /** A copy with another restitution. */
    public Material withRestitution(Fix value) {
        return new Material(density, friction, value);
    }
}
