package dev.shoal.fighter.simulation;

import dev.shoal.collision.Space;
import dev.shoal.fighter.schema.BodyMut;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.MotionMut;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Job;
import dev.shoal.schema.Maybe;
import dev.shoal.world.Entity;
import dev.shoal.world.Tick;
import org.jspecify.annotations.Nullable;

/** Gravity and platforms, for fighters and items alike. */
final class Falling {
    private static final Vec2 DOWN = Vec2.of(Fix.ZERO, Fix.parse("-0.02"));

    @Job
    static void fall(
            Entity entity,
            BodyMut body,
            MotionMut motion,
            @Maybe @Nullable FighterView fighter,
            Space<Vec2> space,
            Stage.Rules rules,
            Tick tick) {
        Fix delta = (fighter == null ? tick : fighter.clock().of(tick)).delta();
        if (delta.signum() == 0) {
            return;
        }
        Fix rise = motion.velocity()
                .y()
                .minus(rules.gravity().times(delta))
                .max(rules.fastestFall().negate());
        boolean landsOnLedges = rise.signum() <= 0
                && !motion.drops()
                && space.overlap(body.shape(), body.at(), Stage.LEDGES).isEmpty();
        int solid = Stage.GROUND | (landsOnLedges ? Stage.LEDGES : 0);
        Vec2 velocity = Vec2.of(motion.velocity().x(), rise);
        body.at(space.slide(entity, body.shape(), body.at(), velocity.times(delta), solid));
        motion.grounded(rise.signum() <= 0
                && !space.sweep(body.shape(), body.at(), DOWN, solid).isEmpty());
        motion.velocity(motion.grounded() ? Vec2.of(fighter == null ? Fix.ZERO : velocity.x(), Fix.ZERO) : velocity);
    }
}
