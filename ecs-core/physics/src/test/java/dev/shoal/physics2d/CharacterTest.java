package dev.shoal.physics2d;

import static dev.shoal.physics2d.Rig.body;
import static dev.shoal.physics2d.Rig.box;
import static dev.shoal.physics2d.Rig.fix;
import static dev.shoal.physics2d.Rig.fixed;
import static dev.shoal.physics2d.Rig.points;
import static dev.shoal.physics2d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Kinematic;
import dev.shoal.world.Clock;
import dev.shoal.world.Entity;
import dev.shoal.world.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs for a box and a capsule, with and without the solver. A character is 1 wide and 2 tall. */
@ParameterizedClass
@CsvSource({"true, true", "true, false", "false, true", "false, false"})
class CharacterTest {
    @AutoClose
    private final Rig rig;

    private final Shape2 shape;
    private Entity hero = Entity.NONE;

    CharacterTest(boolean round, boolean withSolver) {
        rig = new Rig(withSolver ? LabWorld.create(1) : PlatformerWorld.create(1), 20);
        shape = round ? Shape2.capsule(vec(0, -0.5), vec(0, 0.5), Fix.HALF) : box(1, 2);
    }

    @Test
    void itLandsAndReportsItsGroundAndAWall() {
        Entity floor = rig.floor();
        Entity wall = rig.add(fixed(3.5, 2, box(1, 4)));
        spawn(0, 3);
        assertThat(footing().isGrounded()).isFalse();
        walk(0, 60);
        assertThat(List.of(footing().ground(), footing().normal())).containsExactly(floor, Vec2.UNIT_Y);
        walk(5, 60);
        assertAt(2.5, 1);
        assertThat(Character2View.of(rig.world, hero).touches())
                .singleElement()
                .returns(wall, Touch2::entity)
                .returns(vec(-1, 0), Touch2::normal);
        assertThat(rig.get(hero).velocity()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void aCeilingEndsAJump() {
        rig.floor();
        rig.add(fixed(0, 3.5, box(9, 1)));
        spawn(0, 1);
        rig.edit(hero).velocity(vec(0, 15));
        rig.run(6, () -> assertThat(rig.y(hero)).isLessThanOrEqualTo(2));
        assertThat(rig.vy(hero)).isNegative();
    }

    @Test
    void itWalksTilesAndACorridorOfItsOwnHeightAtFullSpeed() {
        for (int x = -1; x < 20; x++) {
            rig.add(fixed(x, -0.5, box(1, 1)));
            rig.add(fixed(x + 5, 2.5, box(1, 1)));
        }
        spawn(0, 1);
        walk(6, 180, () -> assertThat(footing().isGrounded()).isTrue());
        assertThat(rig.x(hero)).isCloseTo(18, within(0.02));
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 30, 45, 50})
    void itStandsStillOnASlopeAndKeepsToItBothWays(double degrees) {
        double rise = 10 * Math.tan(Math.toRadians(degrees));
        rig.add(fixed(0, 0, Shape2.POINT), Compound2.ofChain(points(-20, 0, 0, 0, 10, rise, 30, rise)));
        spawn(-3, 1);
        Runnable grounded = () -> assertThat(footing().isGrounded()).isTrue();
        walk(6, 80, grounded);
        walk(0, 2);
        Vec2 still = rig.get(hero).at();
        walk(0, 300, grounded);
        assertThat(rig.get(hero).at()).isEqualTo(still);
        assertThat(footing().normal().x().toDouble()).isCloseTo(-Math.sin(Math.toRadians(degrees)), within(0.001));
        walk(6, 100, grounded);
        assertThat(rig.x(hero)).isCloseTo(15, within(0.1));
        walk(-6, 180, grounded);
        assertThat(rig.x(hero)).isCloseTo(-3, within(0.15));
    }

    @ParameterizedTest
    @ValueSource(doubles = {55, 70, 89})
    void aSteepSlopeIsAWallEvenForJumps(double degrees) {
        rig.floor();
        rig.add(fixed(0, 0, Shape2.polygon(points(0, 0, 20 / Math.tan(Math.toRadians(degrees)), 20, 30, 0))));
        spawn(-3, 1);
        walk(8, 120);
        assertThat(rig.y(hero)).isCloseTo(1, within(0.01));
        walk(8, 300, () -> {
            assertThat(rig.y(hero)).isLessThan(2.7);
            if (footing().isGrounded()) {
                rig.edit(hero).velocity(vec(8, 8));
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"0.1, 4", "0.25, 0.5", "0.3, 4", "0.3, 12"})
    void itTakesStairsUpAndDown(double step, double speed) {
        rig.floor();
        IntStream.range(0, 6).forEach(i -> rig.add(fixed(10 + 0.6 * i, step * (i + 0.5), box(20, step))));
        spawn(-2, 1);
        Runnable grounded = () -> assertThat(footing().isGrounded()).isTrue();
        walk(speed, (int) (480 / speed), grounded);
        assertThat(rig.y(hero)).isCloseTo(1 + 6 * step, within(0.005));
        assertThat(rig.x(hero)).isGreaterThan(5.5);
        walk(-speed, (int) (480 / speed), grounded);
        assertThat(rig.y(hero)).isCloseTo(1, within(0.005));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.32, 0.45, 1})
    void aHigherStepBlocksItAndItFallsOffALedge(double step) {
        rig.add(fixed(0, -0.5, box(10, 1)));
        rig.add(fixed(4, step / 2, box(2, step)));
        spawn(0, 1);
        walk(12, 60);
        assertThat(rig.x(hero)).isBetween(2.49, 2.6);
        walk(-12, 70);
        assertThat(footing().isGrounded()).isFalse();
    }

    @Test
    void itJumpsUpThroughAPlatformAndDropsDownAgain() {
        rig.floor();
        Entity ledge = rig.add(fixed(0, 2.9, box(40, 0.2)).withCollider(Collider.on(Rig.ONE_WAY)));
        spawn(0, 1);
        rig.edit(hero).velocity(vec(0, 12));
        walk(3, 90);
        assertAt(4.5, 4);
        assertThat(footing().ground()).isEqualTo(ledge);
        Character2Mut.of(rig.world, hero).dropping(true);
        walk(0, 1);
        Character2Mut.of(rig.world, hero).dropping(false);
        walk(0, 60);
        assertAt(4.5, 1);
        rig.edit(hero).at(vec(0, 4));
        walk(0, 30);
        assertAt(0, 4);
    }

    @ParameterizedTest
    @CsvSource({"3, 0, 1", "0, 5, 1", "0, -30, 1", "-4, 20, 256", "2, -3, 256"})
    void itRidesAPlatform(double x, double y, int layer) {
        Entity lift = rig.add(body(0, -0.1, box(4, 0.2)).withCollider(Collider.on(layer)), new Kinematic());
        spawn(0, 1);
        walk(0, 2);
        rig.edit(lift).velocity(vec(x, y));
        walk(0, 120, () -> assertAt(rig.x(lift), rig.y(lift) + 1.1));
        assertThat(rig.get(lift).at().length().toDouble()).isGreaterThan(5);
    }

    @Test
    void aMovingWallPushesIt() {
        rig.floor();
        Entity wall = rig.add(body(-2, 1.5, box(1, 2.9)).withVelocity(vec(3, 0)), new Kinematic());
        spawn(0, 1);
        walk(0, 120);
        assertAt(rig.x(wall) + 1, 1);
    }

    @Test
    void itStandsBetweenTwoSteepSlopes() {
        rig.add(fixed(0, 0, Shape2.POINT), Compound2.ofChain(points(-4, 10, 0, 0, 4, 10)));
        spawn(0.5, 9);
        walk(0, 120);
        assertThat(footing().isGrounded()).isTrue();
    }

    @Test
    void itsClockStopsIt() {
        spawn(0, 0);
        Character2Mut.of(rig.world, hero).clock(Clock.REAL_TIME.frozenFor(new Tick(0, 60, Fix.ratio(1, 60)), 10));
        walk(5, 10);
        assertAt(0, 0);
        walk(6, 1);
        assertThat(rig.x(hero)).isPositive();
    }

    @Test
    void randomWalksNeverLeaveARoughCaveOrStick() {
        SplittableRandom random = new SplittableRandom(3);
        List<Vec2> cave = new ArrayList<>(points(20, 7, -20, 7));
        IntStream.rangeClosed(-20, 20).forEach(x -> cave.add(vec(x, random.nextInt(5) / 4.0 * random.nextInt(3))));
        cave.add(cave.getFirst());
        rig.add(fixed(0, 0, Shape2.POINT), Compound2.ofChain(cave));
        spawn(0, 4);
        for (int round = 0; round < 100; round++) {
            walk(random.nextInt(-15, 16), random.nextInt(40));
            walk(0, 90);
            assertThat(footing().isGrounded()).as("at %s", rig.get(hero)).isTrue();
            assertThat(rig.world.derive(Space.FLAT).overlap(shape, rig.get(hero).at(), 1))
                    .allMatch(hit -> hit.entity().equals(hero) || hit.depth().toDouble() < 0.001);
            assertThat(rig.y(hero)).isBetween(0.99, 6.0);
            rig.edit(hero).velocity(vec(0, 12 * random.nextInt(2)));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1})
    void twoOnOneSpotPartAndStop(double apart) {
        rig.floor();
        spawn(0, 1);
        Entity twin = rig.add(body(apart, 1, shape), Character2.DEFAULT);
        walk(0, 60);
        assertThat(Math.abs(rig.x(twin) - rig.x(hero))).isCloseTo(1, within(0.01));
        assertThat(rig.x(twin) + rig.x(hero)).isCloseTo(apart, within(0.01));
    }

    @Test
    void itsOwnShapesAndThoseThatIgnoreItDoNotBlockIt() {
        rig.floor();
        rig.add(fixed(3, 1, box(1, 2)), new CollidesWith(2));
        spawn(0, 1);
        Entity arm = rig.add(Part2.of(hero, box(2, 0.2), Collider.on(1)));
        rig.add(Joint2.distance(hero, Vec2.ZERO, rig.add(fixed(1, 1, box(1, 1))), vec(0, 3), Fix.ZERO)
                .withLimits(Fix.ZERO, fix(50)));
        walk(6, 60);
        assertAt(6, 1);
        assertThat(Part2View.of(rig.world, arm).at()).isEqualTo(rig.get(hero).at());
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "5, 0", "5, 1.03", "2, 2.5", "20, 9"})
    void aRisingOneWayLiftPicksItUp(double speed, double height) {
        rig.floor();
        spawn(0, 1 + height);
        Entity lift = rig.add(
                body(0, -0.6, box(4, 0.2)).withVelocity(vec(0, speed)).withCollider(Collider.on(Rig.ONE_WAY)),
                new Kinematic());
        walk(0, 120);
        assertAt(0, rig.y(lift) + 1.1);
    }

    @Test
    void aJumpUphillLands() {
        rig.add(fixed(0, 0, Shape2.polygon(points(-9, -9, 99, -9, 99, 99))));
        spawn(0, 1.6);
        walk(0, 30);
        rig.edit(hero).velocity(vec(5, 8));
        walk(5, 3, () -> assertThat(footing().isGrounded()).isFalse());
        walk(5, 30);
        assertThat(footing().isGrounded()).isTrue();
    }

    @Test
    void aJumpOnAMovingLiftLandsWhereItBegan() {
        Entity lift = rig.add(body(0, -0.1, box(4, 0.2)), new Kinematic());
        spawn(0, 1);
        walk(0, 2);
        rig.edit(lift).velocity(vec(5, 6));
        walk(0, 10);
        rig.edit(hero).velocity(vec(0, 6));
        walk(0, 18);
        assertThat(rig.y(hero) - rig.y(lift) - 1.1).isCloseTo(0.9, within(0.1));
        walk(0, 40);
        assertThat(rig.x(hero) - rig.x(lift)).isCloseTo(0, within(0.1));
    }

    @Test
    void itFallsIntoAShaftOfItsOwnWidth() {
        rig.floor();
        IntStream.range(0, 12).forEach(i -> rig.add(fixed(i % 2 * 2 - 1, 0.5 + (i >> 1), box(1, 1))));
        spawn(0, 8);
        walk(0, 120);
        assertAt(0, 1);
    }

    private void spawn(double x, double y) {
        hero = rig.add(body(x, y, shape), Character2.DEFAULT);
    }

    private void walk(double speed, int ticks) {
        walk(speed, ticks, () -> {});
    }

    private void walk(double speed, int ticks, Runnable afterEach) {
        for (int tick = 0; tick < ticks; tick++) {
            rig.edit(hero).velocity(rig.get(hero).velocity().withX(fix(speed)));
            rig.run(1, afterEach);
        }
    }

    private Footing2 footing() {
        return Character2View.of(rig.world, hero).footing();
    }

    private void assertAt(double x, double y) {
        assertThat(rig.x(hero)).isCloseTo(x, within(0.005));
        assertThat(rig.y(hero)).isCloseTo(y, within(0.005));
    }
}
