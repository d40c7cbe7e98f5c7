package dev.shoal.physics3d;

import dev.shoal.math.Vec3;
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
public record Push3(Entity body, Vec3 linear, Vec3 angular, boolean sudden, boolean offCentre, Vec3 point) {
    /** A force for one tick. */
    public static Push3 force(Entity body, Vec3 force) {
        return new Push3(body, force, Vec3.ZERO, false, false, Vec3.ZERO);
    }

    /** A torque for one tick. */
    public static Push3 torque(Entity body, Vec3 torque) {
        return new Push3(body, Vec3.ZERO, torque, false, false, Vec3.ZERO);
    }

    /** A change of momentum. */
    public static Push3 impulse(Entity body, Vec3 impulse) {
        return new Push3(body, impulse, Vec3.ZERO, true, false, Vec3.ZERO);
    }

    /** A change of angular momentum. */
    public static Push3 angularImpulse(Entity body, Vec3 impulse) {
        return new Push3(body, Vec3.ZERO, impulse, true, false, Vec3.ZERO);
    }

    /** A copy that acts at a point of the world. */
    public Push3 at(Vec3 where) {
        return new Push3(body, linear, angular, sudden, true, where);
    }
}
