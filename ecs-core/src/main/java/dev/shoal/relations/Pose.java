package dev.shoal.relations;

import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;

/** A position, and how it is turned: by {@code angle} in a plane, and by {@code turn} in space. */
record Pose(Vec3 at, Fix angle, Quat turn) {
    /** Where a child is, if this is its parent's pose and it has an offset. */
    Pose then(Pose offset, int axes) {
        if (axes == 2) {
            Vec2 step = new Vec2(offset.at.rawX(), offset.at.rawY());
            Vec2 turned = angle.signum() == 0 ? step : step.rotate(angle);
            return new Pose(at.plus(new Vec3(turned.rawX(), turned.rawY(), 0)), angle.plus(offset.angle), turn);
        }
        return new Pose(
                at.plus(turn.rotate(offset.at)),
                angle,
                offset.turn.equals(Quat.IDENTITY)
                        ? turn
                        : turn.times(offset.turn).normalise());
    }
}
