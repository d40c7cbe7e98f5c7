package dev.shoal.manual.yard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.world.Entity;
import dev.shoal.world.TickInput;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PotteryTest {
    @Test
    void theCrateComesToRestOnTheFloor() {
        try (YardWorld world = YardWorld.create(1)) {
            Entity crate = world.spawn(Body2.of(Vec2.of(0, 5), Shape2.box(Vec2.of(1, 1))));
            IntStream.range(0, 120).forEach(_ -> world.step());
            assertThat(Body2View.of(world, crate).asleep()).isTrue();
            assertThat(Body2View.of(world, crate).at().distance(Vec2.UNIT_Y).toDouble())
                    .isLessThan(0.001);
        }
    }

    @Test
    void aDroppedVaseBreaksAndAPushedOneDoesNot() {
        try (PotteryWorld world = PotteryWorld.create(1)) {
            Entity dropped = Pottery.vase(world, Vec2.of(15, 9));
            Entity pushed = Pottery.vase(world, Vec2.of(-4, 0));
            Entity lamp = Pottery.lamp(world);
            Pottery.hero(world);
            IntStream.range(0, 120).forEach(_ -> world.step(TickInput.of(new Pottery.Pad(1, false))));
            assertThat(world.isAlive(dropped)).isFalse();
            assertThat(Body2View.of(world, pushed).at().x().toDouble()).isGreaterThan(0);
            assertThat(Body2View.of(world, lamp).at().distance(Vec2.of(0, 9)).toDouble())
                    .isCloseTo(3, within(0.01));
        }
    }
}
