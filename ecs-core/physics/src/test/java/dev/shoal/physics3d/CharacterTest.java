package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.distance;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.material;
import static dev.shoal.physics3d.Rig.quad;
import static dev.shoal.physics3d.Rig.sphere;
import static dev.shoal.physics3d.Rig.terrain;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Kinematic;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs for a capsule and a box. A character is 1 wide and 2 tall. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class CharacterTest {
    private final Shape3 shape;

    @AutoClose
    private Rig rig = new Rig();

    private Entity hero = Entity.NONE;

    CharacterTest(boolean round) {
        shape = round ? Shape3.capsule(Fix.HALF, Fix.HALF) : box(1, 2, 1);
    }

    @Test
    void itCrossesAFlatMeshAtFullSpeedAndSlidesAlongAWallIntoACorner() {
        Level.Builder room = terrain(20, 1, (_, _) -> 0);
        IntStream.range(-10, 10).forEach(i -> {
            quad(room, "", vec(6, 0, i), vec(6, 0, i + 1), vec(6, 3, i + 1), vec(6, 3, i));
            quad(room, "", vec(i, 0, 8), vec(i + 1, 0, 8), vec(i + 1, 3, 8), vec(i, 3, 8));
        });
        enter(room, -6, 1, -6);
        walk(6, 3, 60, true);
        assertAt(0, 1, -3);
        walk(6, 3, 120, true);
        assertAt(5.5, 1, 3);
        walk(6, 3, 120, true);
        assertAt(5.5, 1, 7.5);
        assertThat(Character3View.of(rig.world, hero).touches())
                .extracting(Touch3::normal)
                .containsAnyOf(vec(-1, 0, 0), vec(0, 0, -1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 30, 45})
    void itWalksASlopeBothWaysAndStandsStillOnIt(double degrees) {
        double rise = Math.tan(Math.toRadians(degrees));
        enter(terrain(30, 1, (x, _) -> Math.clamp(x, 0, 8) * rise), -3, 1, 0.3);
        walk(6, 1, 70, true);
        Vec3 at = rig.get(hero).at();
        walk(0, 0, 60, true);
        assertThat(distance(rig.get(hero).at(), at)).isLessThan(0.002);
        walk(6, 0, 70, true);
        assertThat(rig.y(hero)).isCloseTo(1 + 8 * rise, within(0.005));
        walk(-6, -1, 150, true);
        assertThat(rig.y(hero)).isCloseTo(1, within(0.005));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.1, 0.2})
    void litterIsWalkedOverAndFlingsNobody(double size) {
        enter(terrain(20, 1, (_, _) -> 0), -3, 1, 0);
        List<Entity> litter = List.of(
                rig.add(body(-1, size / 2, 0.04, sphere(size / 2))),
                rig.add(body(1, size / 2, 0.1, box(size, size, size))));
        for (int tick = 0; tick < 90; tick++) {
            walk(4, 0, 1, false);
            assertThat(litter)
                    .allMatch(thing -> rig.get(thing).velocity().length().toDouble() < 5);
        }
        assertAt(3, 1, 0);
    }

    @Test
    void aHeavyCharacterCannotSqueezeLightCratesOutAgainstAWall() {
        enter(quad(terrain(20, 1, (_, _) -> 0), "", vec(5, 0, -9), vec(5, 0, 9), vec(5, 3, 9), vec(5, 3, -9)), 0, 1, 0);
        rig.world.add(hero, material(80, 0.6, 0));
        List<Entity> crates =
                List.of(rig.add(body(1.5, 0.5, 0, box(1, 1, 1))), rig.add(body(2.7, 0.5, 0, box(1, 1, 1))));
        for (int tick = 0; tick < 180; tick++) {
            walk(4, 0, 1, false);
            assertThat(crates)
                    .allMatch(crate -> rig.get(crate).velocity().length().toDouble() < 2 * 4 && rig.x(crate) < 4.6);
        }
    }

    @Test
    void aSteepSlopeIsAWall() {
        enter(terrain(20, 1, (x, _) -> Math.max(0, 2 * x)), -3, 1, 0);
        walk(6, 1, 180, true);
        assertThat(rig.y(hero)).isLessThan(1.35);
        assertThat(rig.get(hero).at().z().toDouble()).isCloseTo(3, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0, true", "0.3, 0, true", "0.25, 2, true", "0.4, 0, false"})
    void itTakesStairsUpToItsStepHeight(double step, double sideways, boolean climbs) {
        Level.Builder stairs = terrain(30, 1, (_, _) -> 0);
        for (int i = 0; i < 8; i++) {
            double x = 0.4 * i;
            double far = i == 7 ? 14 : x + 0.4;
            quad(
                    stairs,
                    "",
                    vec(x, step * i, -9),
                    vec(x, step * i, 9),
                    vec(x, step * (i + 1), 9),
                    vec(x, step * (i + 1), -9));
            quad(
                    stairs,
                    "",
                    vec(x, step * (i + 1), -9),
                    vec(x, step * (i + 1), 9),
                    vec(far, step * (i + 1), 9),
                    vec(far, step * (i + 1), -9));
        }
        enter(stairs, -2, 1, -3);
        walk(3, sideways, 180, true);
        assertThat(rig.y(hero)).isCloseTo(climbs ? 1 + 8 * step : 1, within(0.005));
        walk(-3, 0, 200, false);
        assertThat(rig.y(hero)).isCloseTo(1, within(0.005));
    }

    @Test
    void itRidesATurningLift() {
        Entity lift = rig.add(
                body(0, -0.25, 0, Shape3.POINT).withVelocity(vec(1, 0.5, 0)).withSpin(vec(0, 1, 0)),
                Hull3.cylinder(fix(0.25), Fix.of(4), 16),
                new Kinematic());
        hero = rig.add(body(2, 1.01, 0, shape), Character3.DEFAULT);
        walk(0, 0, 5, false);
        Vec3 local = rig.get(lift)
                .turn()
                .inverse()
                .rotate(rig.get(hero).at().minus(rig.get(lift).at()));
        walk(0, 0, 240, true);
        assertThat(distance(rig.get(hero).at(), rig.point(lift, local))).isLessThan(0.03);
    }

    @Test
    void itShovesABarrelButNotAHeavyOne() {
        enter(terrain(30, 1, (_, _) -> 0), 0, 1, 0);
        Entity light =
                rig.add(body(2, 0.5, 0, Shape3.POINT), Hull3.cylinder(Fix.HALF, Fix.ONE, 4), material(0.3, 0.3, 0));
        Entity heavy = rig.add(body(-3, 0.5, 0, box(1, 1, 4)), material(1000, 0.6, 0));
        walk(2, 0, 60, true);
        assertThat(rig.x(light)).isGreaterThan(2.8);
        walk(-2, 0, 240, true);
        assertThat(rig.x(heavy)).isCloseTo(-3, within(0.05));
        assertThat(rig.x(hero)).isCloseTo(-2, within(0.05));
    }

    @Test
    void itWalksThroughADoorOfItsOwnSize() {
        Level.Builder hall = terrain(20, 1, (_, _) -> 0);
        for (int x = 0; x < 4; x++) {
            quad(hall, "", vec(x, 0, 0.5), vec(x + 1, 0, 0.5), vec(x + 1, 2, 0.5), vec(x, 2, 0.5));
            quad(hall, "", vec(x, 0, -0.5), vec(x + 1, 0, -0.5), vec(x + 1, 2, -0.5), vec(x, 2, -0.5));
            quad(hall, "", vec(x, 2, -0.5), vec(x + 1, 2, -0.5), vec(x + 1, 2, 0.5), vec(x, 2, 0.5));
        }
        enter(hall, -3, 1, 0);
        walk(6, 0, 100, true);
        assertThat(rig.x(hero)).isCloseTo(7, within(0.05));
    }

    private void enter(Level.Builder level, double x, double y, double z) {
        rig.close();
        rig = Rig.on(level);
        hero = rig.add(body(x, y, z, shape), Character3.DEFAULT);
    }

    private void walk(double x, double z, int ticks, boolean keepsToTheGround) {
        for (int tick = 0; tick < ticks; tick++) {
            rig.edit(hero).velocity(vec(x, 0, z).withY(rig.get(hero).velocity().y()));
            rig.run(1);
            assertThat(!keepsToTheGround
                            || Character3View.of(rig.world, hero).footing().isGrounded())
                    .as("%s", rig.get(hero).at())
                    .isTrue();
        }
    }

    private void assertAt(double x, double y, double z) {
        assertThat(distance(rig.get(hero).at(), vec(x, y, z)))
                .as("%s", rig.get(hero).at())
                .isLessThan(0.01);
    }
}
