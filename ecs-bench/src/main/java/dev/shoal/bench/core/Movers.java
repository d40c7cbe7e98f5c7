package dev.shoal.bench.core;

import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.world.Tick;

/** Position += velocity x dt, written in both ways. A world switches one of them off. */
@Game(
        ticksPerSecond = 64,
        systems = {Movers.MoveColumns.class, Movers.MoveEach.class})
public final class Movers {
    private Movers() {}

    @Component
    public record Position(Vec3 at) {}

    @Component
    public record Velocity(Vec3 perSecond) {}

    @Component
    public record Health(int points) {}

    @EntityType
    public record Mover(Position position, Velocity velocity) {
        public static Mover number(int i) {
            return new Mover(new Position(Vec3.ZERO), new Velocity(Vec3.of(i % 7, 2, -1)));
        }
    }

    /** Nothing writes it. */
    @EntityType
    public record Rock(Position position, Health health) {}

    public static final class MoveColumns {
        @Job
        static void move(PositionMut.Columns position, VelocityView.Columns velocity, Tick tick) {
            position.at().addScaled(velocity.perSecond(), tick.delta());
        }
    }

    public static final class MoveEach {
        @Each
        static void move(PositionMut position, VelocityView velocity, Tick tick) {
            position.at(position.at().plus(velocity.perSecond().times(tick.delta())));
        }
    }
}
