package dev.shoal.hello;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.shoal.math.Vec2;
import dev.shoal.world.Entity;
import dev.shoal.world.Snapshot;
import org.junit.jupiter.api.Test;

class PongTest {
    @Test
    void aRollbackTakesTheBallBack() {
        try (PongWorld world = PongWorld.create(42)) {
            Entity ball = world.spawn(new Pong.Ball(new Pong.Position(Vec2.ZERO), new Pong.Velocity(Vec2.of(3, 0))));
            try (Snapshot start = world.snapshot()) {
                world.step();
                assertNotEquals(Vec2.ZERO, PositionView.of(world, ball).at());
                world.restore(start);
                assertEquals(Vec2.ZERO, PositionView.of(world, ball).at());
            }
        }
    }
}
