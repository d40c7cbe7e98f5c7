package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.fixed;
import static dev.shoal.physics3d.Rig.hullOf;
import static dev.shoal.physics3d.Rig.turn;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HullTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.05, 1, 100, 16_000})
    void aLatticeWithRepeatedAndCoplanarPointsBecomesItsBox(double half) {
        List<Vec3> points = IntStream.range(0, 250)
                .mapToObj(i -> vec(i % 5 - 2, Math.floorMod(i / 5, 5) - 2, Math.floorMod(i / 25, 5) - 2)
                        .times(fix(half))
                        .dividedBy(2))
                .toList();
        Hull3 hull = Hull3.of(points);
        assertThat(hull.count()).isEqualTo(8);
        assertThat(hull.faces()).hasSize(6).allMatch(face -> face.size() == 4);
    }

    @Test
    void aTurnedCylinderKeepsItsCapsWhole() {
        Quat tilt = turn(vec(1, 2, 3), 41);
        Hull3 hull = Hull3.of(Hull3.cylinder(Fix.ONE, Fix.HALF, 16).points().stream()
                .map(tilt::rotate)
                .toList());
        assertThat(hull.faces())
                .hasSize(18)
                .filteredOn(face -> face.size() == 16)
                .hasSize(2);
        assertThat(Physics3.mass(hull, Material.DEFAULT).toDouble())
                .isCloseTo(2 * 8 * 0.25 * Math.sin(Math.PI / 8), within(1e-3));
    }

    @Test
    void noPointOfACloudIsOutsideItsHull() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 300; round++) {
            int grid = round % 2 == 0 ? 1 : 1 << 15;
            List<Vec3> points = Stream.generate(() -> vec(random, 1))
                    .map(point -> new Vec3(
                            point.rawX() / grid * grid, point.rawY() / grid * grid, point.rawZ() / grid * grid))
                    .limit(12 + round % 20)
                    .toList();
            for (List<Vec3> face : Hull3.of(points).faces()) {
                Vec3 normal = face.get(1)
                        .minus(face.get(0))
                        .times(999)
                        .cross(face.get(2).minus(face.get(0)))
                        .normalise();
                assertThat(points)
                        .containsAll(face)
                        .allMatch(point -> point.minus(face.get(0)).dot(normal).toDouble() < 2e-3);
            }
        }
    }

    @Test
    void manyPointsAreCutDownToThoseThatMatter() {
        SplittableRandom random = new SplittableRandom(2);
        Hull3 hull = Hull3.of(
                Stream.generate(() -> vec(random, 1).normalise()).limit(3000).toList());
        assertThat(hull.count()).isEqualTo(Hull3.MAX_CORNERS);
        assertThat(Physics3.mass(hull, Material.DEFAULT).toDouble()).isBetween(0.75 * 4 * Math.PI / 3, 4 * Math.PI / 3);
    }

    @Test
    void aFlatHullBearsACrateAndAThinOneLiesOnIt() {
        try (Rig rig = new Rig()) {
            Hull3 flat = Hull3.of(
                    List.of(vec(-3, 0, -3), vec(3, 0, -3), vec(0, 0, 0), vec(3, 0, 3), vec(0, 0, 3), vec(-3, 0, 3)));
            assertThat(flat.count()).isEqualTo(4);
            rig.add(fixed(0, 0, 0, Shape3.POINT), flat);
            Entity crate = rig.add(body(0, 2, 0, box(1, 1, 1)));
            Entity card =
                    rig.add(body(0, 4, 0, Shape3.POINT).withTurn(turn(Vec3.UNIT_X, 20)), hullOf(box(0.8, 0.002, 0.6)));
            rig.run(240);
            assertThat(rig.y(crate)).isCloseTo(0.5, within(0.005));
            assertThat(rig.y(card)).isCloseTo(1, within(0.005));
            assertThat(rig.sleeps(card)).isTrue();
        }
    }

    @Test
    void theMassOfRoundShapesIsExact() {
        assertThat(Physics3.mass(Shape3.capsule(Fix.ONE, Fix.HALF), Material.DEFAULT)
                        .toDouble())
                .isCloseTo(Math.PI * (0.5 + 1.0 / 6), within(1e-4));
        assertThat(Physics3.mass(box(1, 2, 3).withRadius(Fix.ONE), Material.DEFAULT)
                        .toDouble())
                .isCloseTo(6 + 22 + 6 * Math.PI + 4 * Math.PI / 3, within(1e-4));
    }
}
