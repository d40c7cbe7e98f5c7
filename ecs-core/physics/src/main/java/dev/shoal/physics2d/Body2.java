package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Kinematic;
import dev.shoal.schema.Component;
import dev.shoal.schema.Transform;

/**
 * A body that moves. It is dynamic unless its entity is also {@link Kinematic}. Systems may write any field, which wakes it.
 *
 * @param at its origin, to which its shapes and anchors are relative
 * @param turn in radians, from +X towards +Y. It counts whole turns too.
 * @param velocity that of its centre of mass
 * @param spin in radians a second
 * @param asleep whether it has come to rest, and costs nothing until something disturbs it
 * @param stillTicks for how many ticks it has been nearly still while awake
 */
@Component
@Transform
public record Body2(
        Vec2 at, Fix turn, Vec2 velocity, Fix spin, Shape2 shape, Collider collider, boolean asleep, int stillTicks) {
    /** One that is not moving, and is on the first layer. */
    public static Body2 of(Vec2 at, Shape2 shape) {
        return new Body2(at, Fix.ZERO, Vec2.ZERO, Fix.ZERO, shape, Collider.on(1), false, 0);
    }

    /** A copy with another turn. */
    public Body2 withTurn(Fix angle) {
        return new Body2(at, angle, velocity, spin, shape, collider, false, 0);
    }

    /** A copy with another velocity. */
    public Body2 withVelocity(Vec2 perSecond) {
        return new Body2(at, turn, perSecond, spin, shape, collider, false, 0);
    }

    /** A copy with another spin. */
    public Body2 withSpin(Fix perSecond) {
        return new Body2(at, turn, velocity, perSecond, shape, collider, false, 0);
    }

    /** A copy with another collider. */
    public Body2 withCollider(Collider other) {
        return new Body2(at, turn, velocity, spin, shape, other, false, 0);
    }
}
