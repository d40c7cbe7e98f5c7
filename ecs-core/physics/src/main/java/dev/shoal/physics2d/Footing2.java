package dev.shoal.physics2d;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;

/**
 * What a character stands on.
 *
 * @param ground {@link Entity#NONE} in the air, where the rest is zero
 * @param groundAt with {@code groundTurn}: the ground's pose, if it is a body, by which the next tick knows how it has moved
 */
@Struct
public record Footing2(Entity ground, Vec2 normal, Vec2 point, Vec2 groundAt, Fix groundTurn) {
    /** That of a character in the air. */
    public static final Footing2 NONE = new Footing2(Entity.NONE, Vec2.ZERO, Vec2.ZERO, Vec2.ZERO, Fix.ZERO);

    /** Whether there is ground. */
    public boolean isGrounded() {
        return !ground.isNone();
    }
}
