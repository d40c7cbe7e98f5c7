package dev.shoal.physics2d;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Signal;
import dev.shoal.world.Entity;

/**
 * A force or an impulse for the next step, which a system sends through an {@code Outbox}. It wakes its body, and does nothing to one that is not dynamic.
 *
 * @param body a body, or one of its parts
 * @param sudden whether it is an impulse. A force lasts for one tick.
 * @param offCentre whether it acts at the point, which is one of the world. Otherwise it acts at the centre of mass.
 */
@Signal
public record Push2(Entity body, Vec2 linear, Fix angular, boolean sudden, boolean offCentre, Vec2 point) {
    /** A force for one tick. */
    public static Push2 force(Entity body, Vec2 force) {
        return new Push2(body, force, Fix.ZERO, false, false, Vec2.ZERO);
    }

    /** A torque for one tick. */
    public static Push2 torque(Entity body, Fix torque) {
        return new Push2(body, Vec2.ZERO, torque, false, false, Vec2.ZERO);
    }

    /** A change of momentum. */
    public static Push2 impulse(Entity body, Vec2 impulse) {
        return new Push2(body, impulse, Fix.ZERO, true, false, Vec2.ZERO);
    }

    /** A change of angular momentum. */
    public static Push2 angularImpulse(Entity body, Fix impulse) {
        return new Push2(body, Vec2.ZERO, impulse, true, false, Vec2.ZERO);
    }

    /** A copy that acts at a point of the world. */
    public Push2 at(Vec2 where) {
        return new Push2(body, linear, angular, sudden, true, where);
    }
}
