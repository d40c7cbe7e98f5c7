package dev.shoal.physics2d;

import static dev.shoal.physics2d.Rig.body;
import static dev.shoal.physics2d.Rig.box;
import static dev.shoal.physics2d.Rig.circle;
import static dev.shoal.physics2d.Rig.fix;
import static dev.shoal.physics2d.Rig.fixed;
import static dev.shoal.physics2d.Rig.material;
import static dev.shoal.physics2d.Rig.points;
import static dev.shoal.physics2d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Damping;
import dev.shoal.physics.NeverSleeps;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StacksTest {
    @AutoClose
    private final Rig rig = new Rig();

    @Test
    @Tag("slow")
    void aPyramidOfAHundredStands() {
        rig.floor();
        List<Entity> boxes = rig.pyramid(100, 1, 0, 0);
        rig.run(300);
        assertThat(rig.y(boxes.getLast())).isCloseTo(99.5, within(0.5));
        assertThat(rig.x(boxes.getLast())).isCloseTo(0, within(0.1));
        assertThat(boxes).allSatisfy(box -> assertThat(rig.turn(box)).isCloseTo(0, within(0.02)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 1, 100})
    void aSmallPyramidSleepsAndIsTheSameFarFromTheOrigin(double size) {
        try (Rig far = new Rig()) {
            rig.add(fixed(0, -size, box(20 * size, 2 * size)));
            far.add(StaticBody2.of(vec(30_000, -30_000).plus(vec(0, -size)), box(20 * size, 2 * size)));
            List<Entity> boxes = rig.pyramid(10, size, 0, 0);
            far.pyramid(10, size, 30_000, -30_000);
            rig.run(240);
            far.run(240);
            assertThat(rig.y(boxes.getLast())).isCloseTo(9.5 * size, within(0.01 + size / 100));
            assertThat(boxes)
                    .allMatch(rig::sleeps)
                    .allSatisfy(box -> assertThat(far.get(box).at().minus(vec(30_000, -30_000)))
                            .isEqualTo(rig.get(box).at()));
        }
    }

    @Test
    void aHundredTimesTheMassRestsOnABox() {
        rig.floor();
        Entity light = rig.add(body(0, 0.5, box(1, 1)));
        Entity heavy = rig.add(body(0, 1.5, box(1, 1)), material(100, 0.6, 0));
        rig.run(600);
        assertThat(rig.y(heavy)).isCloseTo(1.5, within(0.03));
        assertThat(rig.x(light)).isCloseTo(0, within(0.03));
        assertThat(rig.sleeps(heavy)).isTrue();
    }

    @Test
    void aStackAtRestGainsNoEnergy() {
        rig.floor();
        List<Entity> stack = IntStream.range(0, 10)
                .mapToObj(i -> rig.add(body(0.01 * (i % 2), 0.5 + i, box(1, 1)), new NeverSleeps()))
                .toList();
        DoubleSupplier energy = () -> stack.stream()
                .mapToDouble(box -> 10 * rig.y(box)
                        + (Math.pow(rig.vx(box), 2) + Math.pow(rig.vy(box), 2) + Math.pow(rig.spin(box), 2) / 6) / 2)
                .sum();
        rig.run(300);
        double settled = energy.getAsDouble();
        rig.run(1800, () -> assertThat(energy.getAsDouble()).isLessThan(settled + 0.005));
        assertThat(settled).isBetween(499.0, 500.0);
    }

    @Test
    void aHeapOfEveryShapeComesToRestWithoutOverlaps() {
        rig.add(fixed(0, 0, Shape2.POINT), Compound2.ofChain(points(-4, 40, -4, 0, 4, 0, 4, 40)));
        List<Shape2> shapes = List.of(
                box(1, 0.5),
                circle(0.4),
                Shape2.capsule(vec(-0.3, 0), vec(0.3, 0), fix(0.25)),
                Shape2.polygon(points(-0.5, 0, 0.5, 0, 0, 0.7)),
                box(0.5, 0.5).withRadius(fix(0.15)));
        List<Entity> heap = IntStream.range(0, 100)
                .mapToObj(i -> rig.add(
                        body(-3 + 1.5 * (i % 5) + 0.01 * i % 0.3, 1 + 0.3 * i, shapes.get(i * 7 % 11 % 5)),
                        new Damping(Fix.ZERO, Fix.ONE)))
                .toList();
        rig.run(1200);
        Space<Vec2> space = rig.world.derive(Space.FLAT);
        assertThat(heap).allMatch(rig::sleeps).allSatisfy(each -> {
            Body2 body = rig.get(each);
            assertThat(space.overlap(body.shape().turned(body.turn()), body.at(), Collider.ALL))
                    .filteredOn(hit -> !hit.entity().equals(each))
                    .allMatch(hit -> hit.depth().toDouble() < 0.02);
            assertThat(rig.y(each)).isBetween(-0.01, 10.0);
        });
    }
}
