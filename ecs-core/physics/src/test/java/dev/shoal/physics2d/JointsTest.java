package dev.shoal.physics2d;

import static dev.shoal.physics2d.Rig.body;
import static dev.shoal.physics2d.Rig.box;
import static dev.shoal.physics2d.Rig.circle;
import static dev.shoal.physics2d.Rig.fix;
import static dev.shoal.physics2d.Rig.fixed;
import static dev.shoal.physics2d.Rig.material;
import static dev.shoal.physics2d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Damping;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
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
    @ValueSource(booleans = {true, false})
    void aPendulumHasItsPeriod(boolean hinged) {
        Entity bob =
                rig.add(body(2 * Math.sin(0.2), -2 * Math.cos(0.2), circle(0.5)).withTurn(fix(0.2)));
        rig.add(
                hinged
                        ? Joint2.hinge(WORLD, Vec2.ZERO, bob, vec(0, 2))
                        : Joint2.distance(WORLD, Vec2.ZERO, bob, Vec2.ZERO, Fix.TWO));
        double length = hinged ? 2 + 0.125 / 2 : 2;
        assertThat(period(() -> rig.x(bob), 900))
                .isCloseTo(2 * Math.PI * Math.sqrt(length / 10) * (1 + 0.04 / 16), withinPercentage(0.2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1000})
    void aSpringSwingsAtItsFrequencyWhateverTheMass(double density) {
        Entity bob = rig.add(body(0, -3, circle(0.5)), material(density, 0, 0));
        rig.add(Joint2.distance(WORLD, Vec2.ZERO, bob, Vec2.ZERO, Fix.TWO).withSpring(Fix.ONE, Fix.ZERO));
        double rest = -2 - 10 / (4 * Math.PI * Math.PI);
        assertThat(period(() -> rig.y(bob) - rest, 300)).isCloseTo(1, withinPercentage(0.5));
    }

    @Test
    void aRopeIsSlackUpToItsLength() {
        Entity bob = rig.add(body(0, 0, circle(0.5)));
        rig.add(Joint2.distance(WORLD, Vec2.ZERO, bob, Vec2.ZERO, Fix.ZERO).withLimits(Fix.ZERO, fix(5)));
        rig.run(30);
        assertThat(rig.vy(bob)).isCloseTo(-5, within(0.01));
        rig.run(90, () -> assertThat(rig.y(bob)).isGreaterThan(-5.01));
        assertThat(rig.y(bob)).isCloseTo(-5, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"9, false", "11, true"})
    void aMotorLiftsOnlyWhatItIsStrongEnoughFor(double strength, boolean lifts) {
        Entity lift = rig.add(body(0, 0, box(1, 1)));
        rig.add(Joint2.slider(WORLD, Vec2.ZERO, lift, Vec2.ZERO, vec(0, 3))
                .withMotor(Fix.ONE, fix(strength))
                .withLimits(fix(-1), fix(2)));
        rig.run(240);
        assertThat(rig.y(lift)).isCloseTo(lifts ? 2 : -1, within(0.002));
    }

    @Test
    void aBodySlidesDownARailWithoutTurning() {
        Entity bead = rig.add(body(1, 0, box(1, 1)).withSpin(fix(0.5)));
        rig.add(Joint2.slider(WORLD, vec(1, 0), bead, Vec2.ZERO, vec(3, 4)));
        rig.run(60);
        assertThat(rig.vx(bead)).isCloseTo(-8 * 0.6, within(0.005));
        assertThat(rig.vy(bead)).isCloseTo(-8 * 0.8, within(0.005));
        assertThat(rig.turn(bead)).isCloseTo(0, within(0.001));
    }

    @Test
    void aHingeHasAMotorLimitsAndASpring() {
        Entity wheel = rig.add(body(0, 0, circle(1)));
        rig.add(Joint2.hinge(WORLD, Vec2.ZERO, wheel, Vec2.ZERO).withMotor(fix(0.01), fix(100)));
        Entity flap = rig.add(body(11, 0, box(2, 0.2)));
        rig.add(Joint2.hinge(WORLD, vec(10, 0), flap, vec(-1, 0)).withLimits(fix(-0.5), fix(1)));
        Entity door = rig.add(body(20, 0, box(2, 0.2)));
        rig.add(Joint2.hinge(WORLD, vec(20, 0), door, Vec2.ZERO)
                .withRest(fix(1))
                .withSpring(fix(2), fix(1)));
        rig.run(300);
        assertThat(rig.turn(wheel)).isCloseTo(0.05, within(0.001));
        assertThat(rig.turn(flap)).isCloseTo(-0.5, within(0.005));
        assertThat(rig.turn(door)).isCloseTo(1, within(0.005));
    }

    @Test
    void aCarDrivesAtTheSpeedOfItsWheelsAndItsSpringsGive() {
        rig.floor();
        Entity chassis = rig.add(body(0, 1, box(3, 0.5)));
        for (int side : List.of(-1, 1)) {
            rig.add(Joint2.wheel(chassis, vec(side, -0.5), rig.add(body(side, 0.5, circle(0.5))), Vec2.UNIT_Y)
                    .withSpring(fix(4), fix(0.7))
                    .withMotor(fix(-10), fix(2))
                    .withLimits(fix(-0.2), fix(0.2)));
        }
        rig.run(300);
        assertThat(rig.vx(chassis)).isCloseTo(5, within(0.01));
        assertThat(rig.y(chassis)).isBetween(0.9, 0.99);
    }

    @Test
    void aTargetDragsABodyUnlessItIsTooWeak() {
        Entity held = rig.add(body(0, 0, box(1, 1)));
        Entity joint = rig.add(Joint2.target(Vec2.ZERO, held, Vec2.ZERO, fix(1000)));
        Entity dropped = rig.add(body(9, 0, box(1, 1)));
        rig.add(Joint2.target(vec(9, 0), dropped, Vec2.ZERO, fix(4)));
        rig.run(120);
        assertThat(rig.vy(dropped)).isCloseTo(-12, within(0.05));
        assertThat(rig.sleeps(held)).isTrue();
        Joint2Mut.of(rig.world, joint).anchorA(vec(3, 4));
        rig.run(120);
        assertThat(rig.get(held).at().distance(vec(3, 4)).toDouble()).isLessThan(0.02);
    }

    /** The beam weighs 10, at 1 from the wall. */
    @ParameterizedTest
    @CsvSource({"0, 0, false", "15, 15, false", "9, 0, true", "0, 9, true"})
    void aWeldBreaksUnderMoreThanItsLimit(double force, double torque, boolean breaks) {
        Entity beam = rig.add(body(1, 0, box(2, 0.5)));
        Entity weld = rig.add(Joint2.weld(WORLD, Vec2.ZERO, beam, vec(-1, 0)).breakingAt(fix(force), fix(torque)));
        List<Lab.Broke> news = new ArrayList<>();
        rig.run(120, () -> news.addAll(rig.events(Lab.Broke.class)));
        assertThat(news).isEqualTo(breaks ? List.of(new Lab.Broke(weld)) : List.of());
        assertThat(rig.world.isAlive(weld)).isEqualTo(!breaks);
        assertThat(Math.abs(rig.y(beam)) < 0.005).isEqualTo(!breaks);
    }

    @Test
    void aChainOfFiftyLinksHoldsTwentyTimesALinksMass() {
        Entity last = WORLD;
        for (int link = 0; link < 50; link++) {
            Entity next = rig.add(
                    body(0.5 + link, 0, box(1, 0.25)),
                    new Damping(fix(0.3), fix(0.3)),
                    material(link == 49 ? 20 : 1, 0.6, 0));
            rig.add(Joint2.hinge(last, link == 0 ? Vec2.ZERO : vec(0.5, 0), next, vec(-0.5, 0)));
            last = next;
        }
        Entity weight = last;
        rig.run(2400, () -> assertThat(rig.get(weight).at().length().toDouble()).isLessThan(51.5));
        assertThat(rig.y(weight)).isCloseTo(-49.5, within(0.6));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void joinedBodiesCollideOnlyIfAskedTo(boolean collides) {
        Entity post = rig.add(fixed(0, 0, box(1, 1)));
        Entity bead = rig.add(body(0, 2, box(1, 1)));
        Joint2 rail = Joint2.slider(post, Vec2.ZERO, bead, Vec2.ZERO, Vec2.UNIT_Y);
        rig.add(collides ? rail.colliding() : rail);
        rig.run(90);
        assertThat(rig.y(bead) > 0.99).isEqualTo(collides);
    }

    private double period(DoubleSupplier swing, int ticks) {
        List<Double> crossings = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            double before = swing.getAsDouble();
            rig.run(1);
            if (before > 0 && swing.getAsDouble() <= 0) {
                crossings.add((tick + before / (before - swing.getAsDouble())) / 60);
            }
        }
        return (crossings.getLast() - crossings.getFirst()) / (crossings.size() - 1);
    }
}
