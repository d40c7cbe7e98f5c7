package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.distance;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.fixed;
import static dev.shoal.physics3d.Rig.hullOf;
import static dev.shoal.physics3d.Rig.material;
import static dev.shoal.physics3d.Rig.quad;
import static dev.shoal.physics3d.Rig.sphere;
import static dev.shoal.physics3d.Rig.terrain;
import static dev.shoal.physics3d.Rig.turn;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Contact;
import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Bullet;
import dev.shoal.physics.GravityScale;
import dev.shoal.physics.Kinematic;
import dev.shoal.world.Entity;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshesTest {
    @ParameterizedTest
    @CsvSource({
        "box, mesh",
        "ball, mesh",
        "capsule, mesh",
        "barrel, mesh",
        "rounded, mesh",
        "box, tiles",
        "ball, tiles",
        "capsule, tiles",
        "barrel, tiles",
        "box, tees",
        "ball, tees",
        "box, compound",
        "ball, compound"
    })
    void nothingBumpsOnASeam(String kind, String ground) {
        for (Vec3 velocity : List.of(vec(6, 0, 0), vec(4, 0, 4), vec(0.7, 0, 0.2), vec(20, 0, 3))) {
            try (Rig rig = floorOf(ground)) {
                Entity slider = rig.thing(
                        kind,
                        body(-11, 0.5, -5, Shape3.POINT)
                                .withVelocity(velocity)
                                .withSpin(
                                        kind.equals("ball")
                                                ? Vec3.UNIT_Y.cross(velocity).times(2)
                                                : Vec3.ZERO),
                        material(1, 0, 0));
                rig.run(6);
                rig.run(
                        velocity.x().toDouble() > 9 ? 55 : 180,
                        () -> assertThat(distance(rig.get(slider).velocity(), velocity))
                                .as("%s", rig.get(slider))
                                .isLessThan(0.03));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "barrel", "rounded"})
    void nothingCatchesOnTheHiddenSidesOfFlushBlocks(String kind) {
        Level.Builder blocks = terrain(24, 1, (_, _) -> 0);
        for (int x = -12; x < 12; x++) {
            quad(blocks, "", vec(x, 0, -12), vec(x, 0, 12), vec(x, -1, 12), vec(x, -1, -12));
        }
        for (double speed : new double[] {1, 3, 6}) {
            try (Rig rig = Rig.on(blocks)) {
                Entity slider = rig.thing(
                        kind, body(-10, 0.5, 0.2, Shape3.POINT).withVelocity(vec(speed, 0, 0)), material(1, 0, 0));
                rig.run(180);
                assertThat(distance(rig.get(slider).at(), vec(3 * speed - 10, 0.5, 0.2)))
                        .isLessThan(0.05);
            }
        }
    }

    @Test
    void aCrateSlidesIntoATunnelOfJustItsSize() {
        Level.Builder tunnel = terrain(20, 1, (_, _) -> 0);
        quad(tunnel, "", vec(2, 1, -2), vec(2, 1, 2), vec(2, 2, 2), vec(2, 2, -2));
        quad(tunnel, "", vec(2, 1, -2), vec(2, 1, 2), vec(4, 1, 2), vec(4, 1, -2));
        for (int side = -1; side <= 1; side += 2) {
            quad(tunnel, "", vec(2, 0, 0.5 * side), vec(2, 0, 2 * side), vec(2, 1, 2 * side), vec(2, 1, 0.5 * side));
            quad(
                    tunnel,
                    "",
                    vec(2, 0, 0.5 * side),
                    vec(4, 0, 0.5 * side),
                    vec(4, 1, 0.5 * side),
                    vec(2, 1, 0.5 * side));
        }
        for (double speed : new double[] {1, 2.3, 3}) {
            try (Rig rig = Rig.on(tunnel)) {
                Entity crate = rig.add(body(0, 0.5, 0, box(1, 1, 1)).withVelocity(vec(speed, 0, 0)), material(1, 0, 0));
                rig.run(180);
                assertThat(rig.x(crate)).isCloseTo(3 * speed, within(0.05));
            }
        }
    }

    @Test
    void planksThatTumbleOntoAnEdgeBetweenTrianglesComeToLieFlat() {
        SplittableRandom random = new SplittableRandom(3);
        try (Rig rig = Rig.on(terrain(1, 2000, (_, _) -> 0))) {
            List<Entity> planks = IntStream.range(-100, 100)
                    .mapToObj(i -> rig.add(body(8 * i, random.nextDouble(2, 15), 8 * i, box(2, 0.05, 0.3))
                            .withSpin(vec(random, 8))))
                    .toList();
            rig.run(600);
            assertThat(planks).allSatisfy(plank -> {
                assertThat(rig.sleeps(plank)).as("%s", rig.get(plank)).isTrue();
                assertThat(rig.y(plank)).isGreaterThan(0.02);
            });
        }
    }

    @Test
    void aSlidingBoxGoesUpARampWithoutCatchingAtItsFoot() {
        try (Rig rig = Rig.on(terrain(24, 1, (x, _) -> Math.max(0, x / 10)))) {
            Entity crate =
                    rig.add(body(-5.03, 0.25, 0.2, box(1, 0.5, 1)).withVelocity(vec(4, 0, 0)), material(1, 0, 0));
            rig.run(120);
            assertThat(rig.vx(crate)).isCloseTo(Math.sqrt(16 - 20 * (rig.y(crate) - 0.25)), within(0.15));
            assertThat(rig.x(crate)).isGreaterThan(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "ball", "capsule", "barrel", "rounded"})
    void aThingThatIsPressedIntoTheCornerOfARoomRests(String kind) {
        Level.Builder room = terrain(6, 1, (_, _) -> 0);
        quad(room, "", vec(2, 0, -3), vec(2, 0, 3), vec(2, 3, 3), vec(2, 3, -3));
        quad(room, "", vec(-3, 0, 2), vec(3, 0, 2), vec(3, 3, 2), vec(-3, 3, 2));
        try (Rig rig = Rig.on(room)) {
            Environment3Mut.of(rig.world).gravity(vec(4, -10, 3));
            Entity thing = rig.thing(kind, body(0, 0.5, 0, Shape3.POINT), material(1, 0, 0));
            rig.run(300);
            assertThat(distance(rig.get(thing).at(), vec(1.5, 0.5, kind.equals("capsule") ? 1 : 1.5)))
                    .isLessThan(0.03);
            assertThat(rig.sleeps(thing)).isTrue();
        }
    }

    @Test
    void thingsComeToRestOnWavyGroundAndNoneFallsThrough() {
        DoubleBinaryOperator height = (x, z) -> 0.4 * Math.sin(x) * Math.cos(0.8 * z) + (x * x + z * z) / 100;
        try (Rig rig = Rig.on(terrain(60, 0.5, height))) {
            SplittableRandom random = new SplittableRandom(5);
            List<Entity> things = IntStream.range(0, 36)
                    .mapToObj(i -> rig.thing(
                            List.of("box", "ball", "capsule", "barrel", "rounded")
                                    .get(i % 5),
                            body(i % 6 * 3.1 - 8, 6, Math.floorDiv(i, 6) * 3.1 - 8, Shape3.POINT)
                                    .withTurn(turn(vec(random, 1), 100)),
                            new RollingResistance(fix(0.03))))
                    .toList();
            rig.run(900);
            for (Entity thing : things) {
                assertThat(rig.y(thing)
                                - height.applyAsDouble(
                                        rig.x(thing), rig.get(thing).at().z().toDouble()))
                        .isBetween(0.4, 1.8);
                assertThat(rig.sleeps(thing)).as("%s", rig.get(thing)).isTrue();
            }
        }
    }

    @Test
    void eachTriangleHasItsMaterial() {
        try (Rig rig = Rig.on(terrain(20, 1, (_, _) -> 0), Mesh3.of("level").withMaterial("ice", material(1, 0, 0)))) {
            Entity onStone = rig.add(body(-5, 0.25, -3, box(1, 0.5, 1)).withVelocity(vec(4, 0, 0)));
            Entity onIce = rig.add(body(-5, 0.25, 3, box(1, 0.5, 1)).withVelocity(vec(4, 0, 0)));
            rig.run(120);
            assertThat(rig.vx(onStone)).isZero();
            assertThat(rig.vx(onIce)).isCloseTo(4, within(0.01));
        }
    }

    @Test
    void aMeshTellsOfOneTouchHoweverManyTrianglesPass() {
        try (Rig rig = Rig.on(terrain(10, 1, (_, _) -> 0))) {
            rig.add(
                    body(-4, 0.5, 0.3, box(1, 1, 1))
                            .withVelocity(vec(6, 0, 0))
                            .withCollider(Collider.on(1).noticing(1)),
                    material(1, 0, 0));
            List<Lab.Heard> heard = new ArrayList<>();
            rig.run(150, () -> heard.addAll(rig.events(Lab.Heard.class)));
            assertThat(heard.subList(1, 80)).allMatch(each -> each.stage() == Contact.Stage.STAY);
            assertThat(heard.get(40).impulse().toDouble()).isCloseTo(1 / 6.0, within(0.005));
            assertThat(distance(heard.get(40).normal(), Vec3.UNIT_Y)).isLessThan(1e-3);
            assertThat(heard.getLast().stage()).isEqualTo(Contact.Stage.EXIT);
        }
    }

    @Test
    void aKinematicMeshCarriesACrate() {
        try (Rig rig =
                new Rig(10, WorldOptions.DEFAULT.with(terrain(6, 1, (_, _) -> 0).bake("deck")))) {
            Entity deck = rig.add(
                    body(0, 0, 0, Shape3.POINT).withVelocity(vec(0, 1, 0)).withSpin(vec(0, 0.5, 0)),
                    Mesh3.of("deck"),
                    new Kinematic());
            Entity crate = rig.add(body(2, 0.5, 0, box(1, 1, 1)));
            rig.run(240);
            assertThat(distance(rig.get(crate).at(), rig.point(deck, vec(2, 0.5, 0))))
                    .isLessThan(0.15);
        }
    }

    @ParameterizedTest
    @CsvSource({"box, 60", "ball, 60", "barrel, 200", "capsule, 200", "box, 1000", "ball, 100000"})
    void noFastThingLeavesAClosedMesh(String kind, double speed) {
        Level.Builder cell = new Level.Builder();
        hullOf(box(8, 8, 8))
                .faces()
                .forEach(face -> quad(cell, "", face.get(0), face.get(1), face.get(2), face.get(3)));
        SplittableRandom random = new SplittableRandom(6);
        try (Rig rig = Rig.on(cell)) {
            List<Entity> things = IntStream.range(0, 12)
                    .mapToObj(i -> rig.thing(
                            kind,
                            Body3.of(vec(random, 2), Shape3.POINT)
                                    .withVelocity((i < 3 ? vec(1, i > 0 ? 1 : 0, i > 1 ? 1 : 0) : vec(random, 1))
                                            .normalise()
                                            .times(fix(speed)))
                                    .withSpin(vec(random, 30)),
                            material(1, 0.3, 0.9)))
                    .toList();
            rig.run(
                    180,
                    () -> assertThat(things)
                            .allMatch(thing -> rig.get(thing)
                                    .at()
                                    .equals(rig.get(thing).at().clamp(vec(-4, -4, -4), vec(4, 4, 4)))));
        }
    }

    @Test
    void aBulletHitsAThinDynamicPlateAndAOneWayPlatformHoldsOnlyFromAbove() {
        try (Rig rig = new Rig()) {
            Entity plate = rig.add(body(20, 0, 0, box(0.05, 4, 4)), material(1000, 0.6, 0), new GravityScale(Fix.ZERO));
            Entity bullet = rig.add(body(0, 0, 0, sphere(0.05)).withVelocity(vec(500, 0, 0)), new Bullet());
            rig.add(fixed(0, 3, 9, box(4, 0.2, 4)).withCollider(Collider.on(Rig.ONE_WAY)));
            Entity jumper = rig.add(body(0, 0, 9, box(1, 1, 1)).withVelocity(vec(0, 10, 0)));
            rig.run(180);
            assertThat(rig.x(bullet)).isLessThan(rig.x(plate));
            assertThat(rig.y(jumper)).isCloseTo(3.6, within(0.005));
        }
    }

    private static Rig floorOf(String ground) {
        if (ground.equals("mesh")) {
            return Rig.on(terrain(24, 1, (_, _) -> 0));
        } else if (ground.equals("tees")) {
            Level.Builder planks = new Level.Builder();
            for (int i = 0; i < 24 * 13; i++) {
                double x = i % 24 - 12;
                double z = 2 * Math.floorDiv(i, 24) - 13 + i % 2 * 0.7;
                quad(planks, "", vec(x, 0, z), vec(x + 1, 0, z), vec(x + 1, 0, z + 2), vec(x, 0, z + 2));
            }
            return Rig.on(planks);
        }
        Rig rig = new Rig();
        List<Compound3.Placed> tiles = IntStream.range(0, 144)
                .mapToObj(i ->
                        new Compound3.Placed(vec(i % 12 * 2 - 11, -0.5, Math.floorDiv(i, 12) * 2 - 11), box(2, 1, 2)))
                .toList();
        if (ground.equals("tiles")) {
            tiles.forEach(tile -> rig.add(StaticBody3.of(tile.offset(), tile.shape())));
        } else {
            rig.add(body(0, 0, 0, Shape3.POINT), new Compound3(tiles, 0), new Kinematic());
        }
        return rig;
    }
}
