package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.distance;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.fixed;
import static dev.shoal.physics3d.Rig.sphere;
import static dev.shoal.physics3d.Rig.turn;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JointsTest {
    private static final Entity WORLD = Entity.NONE;

    @AutoClose
    private final Rig rig = new Rig();

    @ParameterizedTest
    @ValueSource(strings = {"hinge", "ball", "distance"})
    void aPendulumHasItsPeriod(String kind) {
        Vec3 at = vec(4 * Math.sin(0.1), -4 * Math.cos(0.1), 0);
        Entity bob = rig.add(Body3.of(at, sphere(0.1)));
        rig.add(
                kind.equals("hinge")
                        ? Joint3.hinge(WORLD, Vec3.ZERO, bob, at.negate(), Vec3.UNIT_Z)
                        : kind.equals("ball")
                                ? Joint3.ball(WORLD, Vec3.ZERO, bob, at.negate(), Vec3.UNIT_Z)
                                : Joint3.distance(WORLD, Vec3.ZERO, bob, Vec3.ZERO, Fix.of(4)));
        rig.run((int) Math.round(60 * 2.25 * 2 * Math.PI * Math.sqrt(0.4)));
        assertThat(rig.x(bob)).isCloseTo(0, within(0.015));
        assertThat(rig.vx(bob)).isCloseTo(-0.4 / Math.sqrt(0.4), within(0.02));
    }

    @Test
    void aDoorOnASlantedAxisTurnsByItsMotorUpToItsLimit() {
        Quat pose = turn(vec(1, 2, 3), 50);
        Vec3 axis = pose.rotate(Vec3.UNIT_Y);
        Entity door = rig.add(Body3.of(pose.rotate(Vec3.UNIT_X), box(2, 3, 0.1)).withTurn(pose));
        rig.add(Joint3.hinge(WORLD, Vec3.ZERO, door, vec(-1, 0, 0), axis)
                .withRest(pose)
                .withMotor(Fix.TWO, Fix.of(100))
                .withLimits(Fix.ZERO, Fix.of(4)));
        rig.run(60);
        assertThat(distance(rig.get(door).spin(), axis.times(2))).isLessThan(0.02);
        rig.run(120);
        assertThat(distance(
                        rig.point(door, vec(1, 1, 0)),
                        Quat.aroundAxis(axis, Fix.of(4)).times(pose).rotate(vec(2, 1, 0))))
                .isLessThan(0.03);
    }

    @Test
    void aSliderKeepsToItsRailAndItsSpringHasItsRest() {
        Entity sled = rig.add(body(0, 0, 0, box(1, 1, 2)));
        Entity sprung = rig.add(body(9, 0, 0, box(1, 1, 1)));
        rig.add(Joint3.slider(WORLD, vec(0, 0, 1), sled, vec(0, 0, 1), vec(3, -4, 0))
                .withLimits(Fix.ZERO, Fix.of(5)));
        rig.add(Joint3.slider(WORLD, vec(9, 0, 0), sprung, Vec3.ZERO, Vec3.UNIT_Y)
                .withSpring(Fix.ONE, Fix.ONE));
        rig.run(60);
        assertThat(distance(rig.get(sled).velocity(), vec(4.8, -6.4, 0))).isLessThan(0.03);
        rig.run(120);
        assertThat(distance(rig.point(sled, vec(0, 0, -1)), vec(3, -4, -1))).isLessThan(0.02);
        assertThat(rig.y(sprung)).isCloseTo(-10 / (4 * Math.PI * Math.PI), within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, false", "21, 0, false", "19, 0, true", "0, 40, false", "0, 15, true"})
    void aWeldHoldsABeamUnlessItBreaks(double force, double torque, boolean breaks) {
        Entity beam = rig.add(body(1, 0, 0, box(2, 1, 1)));
        Entity weld = rig.add(Joint3.weld(WORLD, Vec3.ZERO, beam, vec(-1, 0, 0)));
        rig.run(20);
        rig.world.add(weld, Joint3View.of(rig.world, weld).get().breakingAt(fix(force), fix(torque)));
        List<Lab.Broke> broke = new ArrayList<>();
        rig.run(60, () -> broke.addAll(rig.events(Lab.Broke.class)));
        assertThat(broke).hasSize(breaks ? 1 : 0);
        assertThat(distance(rig.get(beam).at(), Vec3.UNIT_X) > 0.01).isEqualTo(breaks);
    }

    @Test
    void aBallJointKeepsWithinItsConeAndItsTwist() {
        Entity arm =
                rig.add(body(1, 0, 0, box(2, 0.4, 0.4)).withSpin(vec(9, 0, 0)).withVelocity(vec(0, 0, 3)));
        rig.add(Joint3.ball(WORLD, Vec3.ZERO, arm, vec(-1, 0, 0), Vec3.UNIT_X)
                .withCone(fix(0.6))
                .withLimits(fix(-0.2), fix(0.3)));
        DoubleSummaryStatistics swings = new DoubleSummaryStatistics();
        DoubleSummaryStatistics twists = new DoubleSummaryStatistics();
        rig.run(240, () -> {
            Quat turn = rig.get(arm).turn();
            swings.accept(Math.acos(Math.min(1, turn.rotate(Vec3.UNIT_X).x().toDouble())));
            twists.accept(2 * Math.atan2(turn.x().toDouble(), turn.w().toDouble()));
        });
        assertThat(swings.getMax()).isCloseTo(0.6, within(0.02));
        assertThat(twists.getMax()).isCloseTo(0.3, within(0.02));
        assertThat(twists.getMin()).isGreaterThan(-0.22);
    }

    @Test
    void aChainOfFiftyLinksHoldsAWeight() {
        Entity last = WORLD;
        for (int link = 0; link <= 50; link++) {
            Entity next = rig.add(body(0, -0.25 - 0.5 * link, 0, link < 50 ? box(0.2, 0.5, 0.2) : box(0.5, 0.5, 0.5))
                    .withVelocity(vec(link / 25.0, 0, 0)));
            rig.add(Joint3.ball(last, link == 0 ? Vec3.ZERO : vec(0, -0.25, 0), next, vec(0, 0.25, 0), Vec3.UNIT_Y));
            last = next;
        }
        Entity weight = last;
        rig.run(600, () -> assertThat(rig.get(weight).at().length().toDouble()).isBetween(24.5, 26.0));
    }

    @Test
    void aRopeAndATargetHoldWhatTheyShould() {
        Entity hung = rig.add(body(0, -1, 0, sphere(0.5)));
        Entity lifted = rig.add(body(9, 0, 0, box(1, 1, 1)));
        Entity dropped = rig.add(body(19, 0, 0, box(1, 1, 1)));
        rig.add(Joint3.distance(WORLD, Vec3.ZERO, hung, Vec3.ZERO, Fix.ZERO).withLimits(Fix.ZERO, Fix.of(3)));
        rig.add(Joint3.target(vec(9, 3, 2), lifted, Vec3.ZERO, Fix.of(100)));
        rig.add(Joint3.target(vec(19, 3, 0), dropped, Vec3.ZERO, Fix.of(9)));
        rig.run(120);
        assertThat(rig.y(hung)).isCloseTo(-3, within(0.01));
        assertThat(distance(rig.get(lifted).at(), vec(9, 3, 2))).isLessThan(0.02);
        assertThat(rig.y(dropped)).isCloseTo(-2, within(0.05));
    }

    @Test
    void aDoorHangsOnATurnedStaticPost() {
        Quat pose = turn(Vec3.UNIT_Z, 90);
        Entity post = rig.add(fixed(0, 0, 0, box(3, 0.2, 0.2)).withTurn(pose));
        Entity door =
                rig.add(body(1, 0, 0, box(2, 3, 0.1)).withSpin(vec(0, 1, 0)).withVelocity(vec(0, 0, -1)));
        rig.add(Joint3.hinge(post, Vec3.ZERO, door, vec(-1, 0, 0), Vec3.UNIT_X).withRest(pose.inverse()));
        rig.run(60);
        assertThat(distance(rig.get(door).at(), vec(Math.cos(1), 0, -Math.sin(1))))
                .isLessThan(0.02);
    }
}
