package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.distance;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.material;
import static dev.shoal.physics3d.Rig.sphere;
import static dev.shoal.physics3d.Rig.turn;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClosedFormsTest {
    @AutoClose
    private final Rig rig = new Rig();

    @AutoClose
    private final Rig space = new Rig(0);

    @Test
    void aThrownBodyFollowsAParabola() {
        Entity ball = rig.add(body(0, 0, 0, sphere(1)).withVelocity(vec(3, 4, -2)));
        rig.run(120);
        assertThat(distance(rig.get(ball).at(), vec(6, -12, -4))).isLessThan(0.05);
    }

    /** A solid ball gains five sevenths of what a sliding block would. */
    @ParameterizedTest
    @ValueSource(doubles = {10, 30})
    void aBallRollsDownASlope(double degrees) {
        Quat tilt = slope(degrees);
        Entity ball = rig.add(Body3.of(tilt.rotate(vec(0, 0.5, 0)), sphere(0.5)));
        rig.run(120);
        double speed = 2 * 10 * Math.sin(Math.toRadians(degrees)) * 5 / 7;
        assertThat(rig.get(ball).velocity().length().toDouble()).isCloseTo(speed, within(0.01 * speed));
        assertThat(rig.get(ball).spin().length().toDouble()).isCloseTo(2 * speed, within(0.02 * speed));
    }

    /** The angle of friction is 31 degrees, whichever way the slope faces. */
    @ParameterizedTest
    @ValueSource(doubles = {20, 30, 32, 40})
    void aBoxSlipsPastTheAngleOfFriction(double degrees) {
        Quat tilt = slope(degrees);
        Entity crate = rig.add(
                Body3.of(tilt.rotate(vec(0, 0.25, 0)), box(1, 0.5, 1)).withTurn(tilt.times(turn(Vec3.UNIT_Y, 25))));
        rig.run(120);
        double radians = Math.toRadians(degrees);
        assertThat(rig.get(crate).velocity().length().toDouble())
                .isCloseTo(20 * Math.max(0, Math.sin(radians) - 0.6 * Math.cos(radians)), within(0.03));
    }

    @ParameterizedTest
    @CsvSource({"0.05, true", "0.03, false"})
    void rollingResistanceHoldsABallOnAGentleSlope(double length, boolean stays) {
        Entity ball = rig.add(
                Body3.of(slope(Math.toDegrees(Math.atan(0.08))).rotate(vec(0, 0.5, 0)), sphere(0.5)),
                new RollingResistance(fix(length)));
        rig.run(240);
        assertThat(rig.sleeps(ball)).isEqualTo(stays);
    }

    @Test
    void aSlidingBoxStopsWhereFrictionSaysAndKeepsItsLine() {
        rig.floor();
        Entity crate = rig.add(body(0, 0.25, 0, box(1, 0.5, 1)).withVelocity(vec(3, 0, 4)));
        rig.run(120);
        assertThat(distance(
                        rig.get(crate).at(), vec(3, 0, 4).times(fix(5 / 12.0)).withY(fix(0.25))))
                .isLessThan(0.03);
    }

    @Test
    void aBallBouncesToTheSquareOfItsRestitution() {
        rig.floor();
        Entity ball = rig.add(body(0, 5.5, 0, sphere(0.5)), material(1, 0.6, 0.8));
        rig.run(70);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        rig.run(70, () -> heights.accept(rig.y(ball) - 0.5));
        assertThat(heights.getMax()).isCloseTo(3.2, within(0.1));
    }

    /** About its middle axis a brick tumbles over and over. */
    @ParameterizedTest
    @CsvSource({"5, 0.3, 0.1", "0.1, 6, 0.1", "2, 3, 40"})
    void aFreeBodyKeepsItsAngularMomentumAndItsEnergy(double x, double y, double z) {
        Entity brick = space.add(body(0, 0, 0, box(1, 2, 3)).withSpin(vec(x, y, z)));
        Vec3 inertia = vec(6.5, 5, 2.5);
        Vec3 momentum = momentum(space.get(brick), inertia);
        double energy = momentum.dot(space.get(brick).spin()).toDouble();
        space.run(600, () -> {
            assertThat(distance(momentum(space.get(brick), inertia), momentum))
                    .isLessThan(0.005 * momentum.length().toDouble());
            assertThat(momentum.dot(space.get(brick).spin()).toDouble()).isCloseTo(energy, within(0.01 * energy));
        });
    }

    /** Gravity's torque is level, so the momentum about the vertical stays, and a fast top precesses at the torque over its momentum. */
    @Test
    void aTopPrecesses() {
        Quat tilt = turn(Vec3.UNIT_X, 30);
        Vec3 tip = vec(0, -0.5, 0);
        Entity top = rig.add(Body3.of(tilt.rotate(tip).negate(), box(2, 0.2, 2))
                .withTurn(tilt)
                .withSpin(tilt.rotate(vec(0, 30, 0))));
        rig.add(Joint3.ball(Entity.NONE, Vec3.ZERO, top, tip, Vec3.UNIT_Y));
        rig.run(240, () -> assertThat(rig.y(top)).isCloseTo(0.433, within(0.01)));
        Body3 now = rig.get(top);
        assertThat(Math.atan2(now.at().x().toDouble(), now.at().z().toDouble()))
                .isCloseTo(4 * 10 * 0.5 / (8.0 / 12 * 30), within(0.05));
        double upright = momentum(now, vec(4.04 / 12, 8.0 / 12, 4.04 / 12))
                .plus(now.at().cross(now.velocity()))
                .y()
                .toDouble();
        assertThat(upright).isCloseTo(20 * Math.cos(Math.PI / 6), within(0.3));
    }

    @Test
    void aGlancingCollisionKeepsBothMomenta() {
        Entity first = space.add(body(-3, 0.3, 0.2, box(1, 1, 1)).withVelocity(vec(6, 0, 0)), material(2, 0.6, 0.5));
        Entity second = space.add(body(0, 0, 0, box(1, 1, 1)).withTurn(turn(vec(1, 2, 3), 30)));
        space.run(60);
        Body3 a = space.get(first);
        Body3 b = space.get(second);
        assertThat(b.velocity().length().toDouble()).isGreaterThan(2);
        assertThat(distance(a.velocity().times(2).plus(b.velocity()), vec(12, 0, 0)))
                .isLessThan(0.01);
        Vec3 about = a.at().cross(a.velocity())
                .plus(a.spin().dividedBy(6))
                .times(2)
                .plus(b.at().cross(b.velocity()))
                .plus(b.spin().dividedBy(6));
        assertThat(distance(about, vec(0, 2.4, -3.6))).isLessThan(0.1);
    }

    /** Two unit cubes make a bar of 2 by 1 by 1, whose centre is off its origin. */
    @Test
    void aCompoundTurnsAboutItsCentreWithTheInertiaOfItsPieces() {
        Entity bar = space.add(
                body(0, 0, 0, Shape3.POINT),
                Compound3.EMPTY.with(vec(0.5, 0, 0), box(1, 1, 1)).with(vec(1.5, 0, 0), box(1, 1, 1)));
        space.run(1);
        space.world.add(bar, new Lab.Shove(vec(0, 1, 0), vec(2, 0, 0)));
        space.run(120);
        assertThat(distance(space.get(bar).spin(), vec(0, 0, 1.2))).isLessThan(1e-3);
        assertThat(distance(space.point(bar, Vec3.UNIT_X), vec(1, 1, 0))).isLessThan(0.005);
    }

    private Quat slope(double degrees) {
        Quat tilt = turn(vec(1, 0, 2), degrees);
        rig.add(StaticBody3.of(tilt.rotate(vec(0, -1, 0)), box(100, 2, 100)).withTurn(tilt));
        return tilt;
    }

    private static Vec3 momentum(Body3 body, Vec3 inertia) {
        Vec3 own = body.turn().inverse().rotate(body.spin());
        return body.turn()
                .rotate(Vec3.of(
                        own.x().times(inertia.x()),
                        own.y().times(inertia.y()),
                        own.z().times(inertia.z())));
    }
}
