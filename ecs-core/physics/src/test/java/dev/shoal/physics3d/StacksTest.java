package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.distance;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.fixed;
import static dev.shoal.physics3d.Rig.hullOf;
import static dev.shoal.physics3d.Rig.material;
import static dev.shoal.physics3d.Rig.turn;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StacksTest {
    @AutoClose
    private final Rig rig = new Rig();

    @ParameterizedTest
    @CsvSource({"box, 20, 0", "box, 20, 17", "barrel, 6, 10", "rounded, 6, 0"})
    void aStackStandsAndSleeps(String kind, int height, double twist) {
        rig.floor();
        List<Entity> stack = IntStream.range(0, height)
                .mapToObj(i ->
                        rig.thing(kind, body(0, i + 0.5, 0, Shape3.POINT).withTurn(turn(Vec3.UNIT_Y, twist * i))))
                .toList();
        rig.run(900);
        assertThat(distance(rig.get(stack.getLast()).at(), vec(0, height - 0.5, 0)))
                .isLessThan(0.1);
        assertThat(stack).allMatch(rig::sleeps);
    }

    @Test
    void aHundredTimesTheMassRestsOnABox() {
        rig.floor();
        rig.add(body(0, 0.5, 0, box(1, 1, 1)));
        Entity heavy = rig.add(body(0, 1.5, 0, box(1, 1, 1)), material(100, 0.6, 0));
        rig.run(600);
        assertThat(distance(rig.get(heavy).at(), vec(0, 1.5, 0))).isLessThan(0.04);
        assertThat(rig.sleeps(heavy)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 1, 100})
    void aPyramidOfAnySizeHasTheSameBitsFarOut(double size) {
        List<Vec3> tops = new ArrayList<>();
        for (Vec3 origin : List.of(Vec3.ZERO, vec(30_000, -30_000, 30_000))) {
            try (Rig far = new Rig()) {
                far.add(StaticBody3.of(origin.plus(vec(0, -size, 0)), box(9 * size, 2 * size, 9 * size)));
                Entity top = Entity.NONE;
                for (int layer = 0; layer < 4; layer++) {
                    for (int i = 0, side = 4 - layer; i < side * side; i++) {
                        top = far.add(Body3.of(
                                origin.plus(
                                        vec(i % side + layer / 2.0, layer + 0.5, Math.floorDiv(i, side) + layer / 2.0)
                                                .times(fix(size))),
                                box(size, size, size)));
                    }
                }
                far.run(300);
                assertThat(far.sleeps(top)).isTrue();
                tops.add(far.get(top).at().minus(origin));
            }
        }
        assertThat(distance(tops.getFirst(), vec(1.5 * size, 3.5 * size, 1.5 * size)))
                .isLessThan(0.01);
        assertThat(tops.getLast()).isEqualTo(tops.getFirst());
    }

    @Test
    void aLadderLeansInTheCornerOfAWall() {
        rig.floor(material(1, 0, 0));
        rig.add(fixed(-0.5, 2, 0, box(1, 4, 9)));
        rig.add(fixed(3.5, 4, 0, box(1, 8, 9)));
        Entity ladder = rig.add(body(1.5, 2.05, 0, box(4.9, 0.1, 1)).withTurn(turn(Vec3.UNIT_Z, 54)));
        rig.run(240);
        assertThat(rig.sleeps(ladder)).isTrue();
        assertThat(rig.y(ladder)).isGreaterThan(1.9);
    }

    @Test
    void twoCapsulesLieInTheGrooveBetweenTwoOthers() {
        IntStream.of(-1, 1)
                .forEach(x -> rig.add(
                        fixed(0.6 * x, 0, 0, Shape3.capsule(Fix.TWO, Fix.HALF).turned(turn(Vec3.UNIT_X, 90)))));
        List<Entity> logs = IntStream.of(-1, 1)
                .mapToObj(z -> rig.thing("capsule", body(0, 1, 1.2 * z, Shape3.POINT)))
                .toList();
        rig.run(120);
        assertThat(logs).allMatch(log -> rig.sleeps(log) && Math.abs(rig.y(log) - 0.8) < 0.005);
    }

    @Test
    void aSleepingCrateFallsWhenItsFloorGoes() {
        Entity floor = rig.floor();
        Entity crate = rig.add(body(0, 0.5, 0, box(1, 1, 1)));
        rig.run(60);
        assertThat(rig.sleeps(crate)).isTrue();
        rig.world.add(floor, hullOf(box(400, 1, 400)));
        rig.run(60);
        assertThat(rig.y(crate)).isCloseTo(0, within(0.005));
    }
}
