package dev.shoal.physics3d;

import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;

/**
 * What a character stands on.
 *
 * @param ground {@link Entity#NONE} in the air, where the vectors are zero
 * @param groundAt with {@code groundTurn}: the ground's pose, if it is a body, by which the next tick knows how it has moved
 */
@Struct
public record Footing3(Entity ground, Vec3 normal, Vec3 point, Vec3 groundAt, Quat groundTurn) {
    /** That of a character in the air. */
    public static final Footing3 NONE = new Footing3(Entity.NONE, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, Quat.IDENTITY);

    /** Whether there is ground. */
    public boolean isGrounded() {
        return !ground.isNone();
    }
}
