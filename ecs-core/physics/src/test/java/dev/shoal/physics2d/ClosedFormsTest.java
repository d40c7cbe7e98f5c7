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
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Damping;
import dev.shoal.physics.GravityScale;
import dev.shoal.physics.LockedRotation;
import dev.shoal.world.Entity;
import java.util.DoubleSummaryStatistics;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies against what mechanics says of them. */
class ClosedFormsTest {
    @AutoClose
    private final Rig rig = new Rig();

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.5, -2, 0})
    void freeFall(double scale) {
        Entity ball = rig.add(body(0, 0, circle(1)).withVelocity(vec(3, 0)), new GravityScale(fix(scale)));
        rig.run(120);
        assertThat(rig.vy(ball)).isCloseTo(-20 * scale, within(0.002));
        // Symplectic Euler is ahead by half a sub-step.
        assertThat(rig.y(ball)).isCloseTo(-5 * scale * 2 * (2 + 1 / 240.0), within(0.003));
        assertThat(rig.x(ball)).isCloseTo(6, within(0.001));
    }

    @Test
    void dampingIsExponential() {
        Entity ball =
                rig.add(body(0, 0, circle(1)).withVelocity(vec(10, 0)).withSpin(fix(10)), new Damping(fix(1), fix(2)));
        rig.run(60);
        assertThat(rig.vx(ball)).isCloseTo(10 / Math.E, withinPercentage(0.5));
        assertThat(rig.spin(ball)).isCloseTo(10 / Math.E / Math.E, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"0.2, -1, false", "0.2, 1, true", "0.6, -1, false", "0.6, 1, true", "1, -1, false", "1, 1, true"})
    void aBoxSlipsWithinADegreeOfTheAngleOfFriction(double friction, double degreesOver, boolean slips) {
        double angle = Math.atan(friction) + Math.toRadians(degreesOver);
        rig.add(fixed(0, 0, box(100, 1)).withTurn(fix(angle)), material(1, friction, 0));
        Entity crate = rig.add(
                body(-0.75 * Math.sin(angle), 0.75 * Math.cos(angle), box(2, 0.5))
                        .withTurn(fix(angle)),
                material(1, friction, 0));
        rig.run(180);
        double speed = slips ? 30 * (Math.sin(angle) - friction * Math.cos(angle)) : 0;
        assertThat(Math.hypot(rig.vx(crate), rig.vy(crate))).isCloseTo(speed, within(0.02));
    }

    @Test
    void aDiscRollsDownAtTwoThirdsOfTheRate() {
        rig.add(fixed(0, 0, box(100, 1)).withTurn(fix(0.3)));
        Entity disc = rig.add(body(-Math.sin(0.3), Math.cos(0.3), circle(0.5)));
        rig.run(180);
        assertThat(Math.hypot(rig.vx(disc), rig.vy(disc))).isCloseTo(20 * Math.sin(0.3), withinPercentage(0.5));
        assertThat(rig.spin(disc)).isCloseTo(40 * Math.sin(0.3), withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({"0.5, true", "0.8, true", "1, true", "0.8, false", "0, true"})
    void aBounceReachesTheSquareOfTheRestitution(double restitution, boolean round) {
        rig.floor();
        Entity ball = rig.add(body(0, 10.5, round ? circle(0.5) : box(1, 1)), material(1, 0.6, restitution));
        rig.run(90);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        rig.run(120, () -> heights.accept(rig.y(ball) - 0.5));
        assertThat(heights.getMax()).isCloseTo(10 * restitution * restitution, within(0.2));
        assertThat(rig.turn(ball)).isCloseTo(0, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 1", "3, 0", "0.1, 0.5"})
    void aCollisionKeepsMomentum(double ratio, double restitution) {
        Entity first = rig.add(
                body(-2, 0, circle(0.5)).withVelocity(vec(6, 0)),
                material(ratio, 0, restitution),
                new GravityScale(Fix.ZERO));
        Entity second = rig.add(body(0, 0, circle(0.5)), material(1, 0, restitution), new GravityScale(Fix.ZERO));
        rig.run(30);
        assertThat(ratio * rig.vx(first) + rig.vx(second)).isCloseTo(6 * ratio, within(0.002));
        assertThat(rig.vx(second) - rig.vx(first)).isCloseTo(6 * restitution, within(0.02));
    }

    static Stream<Arguments> shapes() {
        double capsule = 2 * (4 + 1) / 12.0 + Math.PI / 4 * (0.125 + 1 + 4 / (3 * Math.PI));
        return Stream.of(
                Arguments.of(box(2, 4), 8, 8 * 20 / 12.0),
                Arguments.of(circle(2), 4 * Math.PI, 8 * Math.PI),
                Arguments.of(Shape2.capsule(vec(3, 1), vec(5, 1), fix(0.5)), 2 + Math.PI / 4, capsule),
                Arguments.of(Shape2.polygon(points(0, 0, 3, 0, 0, 3)), 4.5, 4.5),
                Arguments.of(box(0.001, 0.001).withRadius(fix(2)), 4 * Math.PI, 8 * Math.PI));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void massAndInertiaComeFromDensity(Shape2 shape, double area, double inertia) {
        Entity body = rig.add(
                body(0, 0, shape), material(2, 0, 0), new Lab.Shove(vec(100, 0), fix(50), true, false, Vec2.ZERO));
        rig.run(1);
        assertThat(rig.vx(body)).isCloseTo(50 / area, withinPercentage(0.2));
        assertThat(rig.spin(body)).isCloseTo(25 / inertia, withinPercentage(0.2));
        assertThat(Physics2.mass(shape, material(2, 0, 0)).toDouble()).isCloseTo(2 * area, withinPercentage(0.2));
    }

    @Test
    void aForceAtAPointTurnsABodyUnlessItsRotationIsLocked() {
        Entity free = rig.add(body(0, 0, box(1, 1)), new Lab.Shove(vec(0, 10), Fix.ZERO, false, true, vec(0.5, 0)));
        Entity locked = rig.add(
                body(5, 0, box(1, 1)),
                new LockedRotation(),
                new Lab.Shove(vec(0, 10), Fix.ZERO, false, true, vec(5.5, 0)));
        rig.run(12);
        assertThat(rig.spin(free)).isCloseTo(0.2 * 5 * 6, within(0.001));
        assertThat(rig.y(free)).isZero();
        assertThat(rig.spin(locked)).isZero();
    }

    @Test
    void aCompoundTurnsAboutItsCentreOfMass() {
        Entity corner = rig.add(
                body(0, 0, Shape2.POINT).withSpin(Fix.PI),
                Compound2.ofOutline(points(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2)),
                new GravityScale(Fix.ZERO));
        rig.run(60);
        assertThat(rig.x(corner)).isCloseTo(2 * 5 / 6.0, within(0.002));
        assertThat(rig.y(corner)).isCloseTo(2 * 5 / 6.0, within(0.002));
    }
}
