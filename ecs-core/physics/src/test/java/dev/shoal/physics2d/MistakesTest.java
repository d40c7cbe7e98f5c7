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
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Damping;
import dev.shoal.physics.GravityScale;
import dev.shoal.world.Entity;
import dev.shoal.world.Snapshot;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MistakesTest {
    @AutoClose
    private final Rig rig = new Rig();

    static Stream<Arguments> mistakes() {
        Body2 crate = body(0, 0, box(1, 1));
        Shape2 square = box(1, 1);
        return Stream.of(
                Arguments.of("no mass", List.of(crate, material(0, 0, 0))),
                Arguments.of("no mass", List.of(body(0, 0, Shape2.POINT))),
                Arguments.of("no mass", List.of(body(0, 0, box(1, 0)))),
                Arguments.of("density must be from 0 to 1000000", List.of(crate, material(-1, 0, 0))),
                Arguments.of("restitution must be from 0 to 1", List.of(crate, material(1, 0, 2))),
                Arguments.of("damping", List.of(crate, new Damping(fix(-1), Fix.ZERO))),
                Arguments.of(
                        "clockwise",
                        List.of(body(0, 0, new Shape2(3, 0, square.c2(), square.c1(), square.c0(), 0, 0, 0, 0, 0)))),
                Arguments.of("more than one of", List.of(crate, fixed(0, 0, square))),
                Arguments.of(
                        "cross or touch itself", List.of(crate, Compound2.ofOutline(points(0, 0, 1, 1, 1, 0, 0, 1)))),
                Arguments.of("not on one line", List.of(crate, Compound2.ofOutline(points(0, 0, 1, 1, 2, 2)))),
                Arguments.of("has a Body2 or a StaticBody2", List.of(Compound2.of(square))),
                Arguments.of(
                        "two different bodies", List.of(Joint2.hinge(Entity.NONE, Vec2.ZERO, Entity.NONE, Vec2.ZERO))));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsNamedWithItsEntityAndARestoreGoesOn(String cause, List<Object> components) {
        Entity ball = rig.add(body(9, 0, circle(1)));
        rig.run(30);
        try (Snapshot sound = rig.world.snapshot()) {
            Entity wrong = rig.add(components.toArray());
            assertThatThrownBy(rig.world::step).hasMessageContaining(cause).hasMessageContaining(wrong.toString());
            rig.world.restore(sound);
        }
        rig.run(30);
        assertThat(rig.vy(ball)).isCloseTo(-10, within(0.001));
    }

    @Test
    void aJointEndsWithItsBodyAndOneToADeadBodyHoldsNothing() {
        Entity post = rig.add(fixed(0, 5, box(1, 1)));
        Entity ball = rig.add(body(0, 0, circle(0.5)));
        Joint2 rod = Joint2.distance(post, Vec2.ZERO, ball, Vec2.ZERO, fix(5));
        Entity joint = rig.add(rod);
        rig.run(60);
        rig.world.destroy(post);
        assertThat(rig.world.isAlive(joint)).isFalse();
        rig.run(1);
        rig.add(rod);
        rig.run(59);
        assertThat(rig.vy(ball)).isCloseTo(-10, within(0.001));
    }

    @Test
    void twoBodiesOnOneSpotPartAtTheStatedSpeedAndKeepLittleOfIt() {
        List<Entity> pair = Stream.generate(() -> rig.add(body(0, 0, box(2, 2)), new GravityScale(Fix.ZERO)))
                .limit(2)
                .toList();
        DoubleSupplier apart = () ->
                rig.get(pair.get(0)).at().distance(rig.get(pair.get(1)).at()).toDouble();
        rig.run(20);
        assertThat(apart.getAsDouble()).isBetween(0.8, 1.0);
        rig.run(100);
        assertThat(apart.getAsDouble()).isBetween(2.0, 2.5);
    }

    @Test
    void aCrowdOnOneSpotInTheFloorEndsApartAndAboveIt() {
        rig.floor();
        List<Entity> heap = IntStream.range(0, 30)
                .mapToObj(i ->
                        rig.add(body(0, 0.2, i % 2 == 0 ? box(1, 1) : circle(0.5)), new Damping(Fix.ONE, Fix.ONE)))
                .toList();
        rig.run(900);
        assertThat(heap).allSatisfy(each -> {
            assertThat(rig.y(each)).isGreaterThan(0.45);
            assertThat(heap)
                    .filteredOn(other ->
                            rig.get(other).at().distance(rig.get(each).at()).toDouble() < 0.95)
                    .containsExactly(each);
        });
    }

    @Test
    void absurdSpeedsAndForcesAreClamped() {
        Vec2 absurd = new Vec2(Long.MAX_VALUE, 0);
        Entity thrown =
                rig.add(body(0, 0, box(1, 1)).withVelocity(absurd).withSpin(Fix.MIN_VALUE), new GravityScale(Fix.ZERO));
        Entity pushed = rig.add(body(0, 9, circle(0.001)), new Lab.Shove(absurd, Fix.MAX_VALUE, false, true, absurd));
        Entity torn = rig.add(body(0, 20, box(1, 1)));
        rig.add(Joint2.weld(Entity.NONE, vec(1e9, 0), torn, vec(1e4, 0)).withSpring(fix(1e9), Fix.ZERO));
        rig.run(60);
        assertThat(rig.x(thrown)).isCloseTo(1000, within(0.01));
        assertThat(rig.spin(thrown)).isEqualTo(-180);
        assertThat(List.of(pushed, torn))
                .allSatisfy(each ->
                        assertThat(rig.get(each).velocity().length().toDouble()).isBetween(1.0, 1000.01));
    }
}
