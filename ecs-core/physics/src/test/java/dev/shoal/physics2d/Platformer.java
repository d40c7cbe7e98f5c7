package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Kinematic;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.With;
import dev.shoal.world.Tick;

/** A game with characters and no solver, whose level has colliders of its own too. */
@Game(
        ticksPerSecond = 60,
        systems = {Platformer.Lifts.class, Physics2.CharactersOnly.class})
final class Platformer {
    @Component
    record Rock(Vec2 at, Shape2 shape, Collider collider) {}

    private Platformer() {}

    static final class Lifts {
        @Job
        @With(Kinematic.class)
        static void move(Body2Mut lift, Tick tick) {
            lift.at(lift.at().plus(lift.velocity().times(tick.delta())));
            lift.turn(lift.turn().plus(lift.spin().times(tick.delta())));
        }
    }
}
