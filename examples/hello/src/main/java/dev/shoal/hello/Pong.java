package dev.shoal.hello;

import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.world.Entity;
import dev.shoal.world.Tick;

@Game(ticksPerSecond = 60, systems = Pong.Move.class)
public final class Pong {
    @Component
    record Position(Vec2 at) {}

    @Component
    record Velocity(Vec2 perSecond) {}

    @EntityType(capacity = 1000)
    record Ball(Position position, Velocity velocity) {}

    static final class Move {
        @Job
        static void update(PositionMut position, VelocityView velocity, Tick tick) {
            position.at(position.at().plus(velocity.perSecond().times(tick.delta())));
        }
    }

    public static void main(String[] args) {
        try (PongWorld world = PongWorld.create(42)) {
            Entity ball = world.spawn(new Ball(new Position(Vec2.ZERO), new Velocity(Vec2.of(3, 0))));
            world.step();
            System.out.println(PositionView.of(world, ball).at());
        }
    }
}
