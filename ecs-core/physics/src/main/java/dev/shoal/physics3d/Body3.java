package dev.shoal.physics3d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape3;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Kinematic;
import dev.shoal.schema.Component;
import dev.shoal.schema.Transform;

/**
 * A body that moves. It is dynamic unless its entity is also {@link Kinematic}. Systems may write any field, which wakes it.
 *
 * @param at its origin, to which its shapes and anchors are relative
 * @param velocity that of its centre of mass
 * @param spin its axis in the world, times its radians a second
 * @param shape of which only the radius counts if the entity has a {@link Hull3} or a {@link Mesh3}
 * @param asleep whether it has come to rest, and costs nothing until something disturbs it
 * @param stillTicks for how many ticks it has been nearly still while awake
 */
@Component
@Transform
public record Body3(
        Vec3 at, Quat turn, Vec3 velocity, Vec3 spin, Shape3 shape, Collider collider, boolean asleep, int stillTicks) {
    /** One that is not moving, and is on the first layer. */
    public static Body3 of(Vec3 at, Shape3 shape) {
        return new Body3(at, Quat.IDENTITY, Vec3.ZERO, Vec3.ZERO, shape, Collider.on(1), false, 0);
    }

    /** A copy with another turn. */
    public Body3 withTurn(Quat rotation) {
        return new Body3(at, rotation, velocity, spin, shape, collider, false, 0);
    }

    /** A copy with another velocity. */
    public Body3 withVelocity(Vec3 perSecond) {
        return new Body3(at, turn, perSecond, spin, shape, collider, false, 0);
    }

    /** A copy with another spin. */
    public Body3 withSpin(Vec3 perSecond) {
        return new Body3(at, turn, velocity, perSecond, shape, collider, false, 0);
    }

    /** A copy with another collider. */
    public Body3 withCollider(Collider other) {
        return new Body3(at, turn, velocity, spin, shape, other, false, 0);
    }
}
