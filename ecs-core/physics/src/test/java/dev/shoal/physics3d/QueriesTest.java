package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.fixed;
import static dev.shoal.physics3d.Rig.hullOf;
import static dev.shoal.physics3d.Rig.sphere;
import static dev.shoal.physics3d.Rig.terrain;
import static dev.shoal.physics3d.Rig.turn;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Hit;
import dev.shoal.collision.Hits;
import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.Manifold;
import dev.shoal.physics3d.geometry.NarrowPhase;
import dev.shoal.physics3d.geometry.Quickhull;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The game's {@link Space}, on hulls and meshes. */
class QueriesTest {
    private final SplittableRandom random = new SplittableRandom(3);

    @Test
    void aHullAnswersAsTheBoxThatItIs() {
        for (int round = 0; round < 40; round++) {
            Shape3 box = box(random.nextDouble(0.1, 3), random.nextDouble(0.1, 3), random.nextDouble(0.1, 3));
            Quat turn = turn(vec(random, 1), round % 2 * random.nextDouble(360));
            try (Rig rig = new Rig()) {
                rig.add(fixed(0, 0, 0, box).withTurn(turn));
                rig.add(fixed(0, 0, 0, Shape3.POINT).withTurn(turn).withCollider(Collider.on(2)), hullOf(box));
                Space<Vec3> space = rig.space();
                for (int query = 0; query < 150; query++) {
                    Shape3 shape = anyShape();
                    Vec3 at = vec(random, 3);
                    Vec3 motion = vec(random, 2).minus(at);
                    assertAlike(space.overlap(shape, at, 2), space.overlap(shape, at, 1));
                    assertAlike(space.sweep(shape, at, motion, 2), space.sweep(shape, at, motion, 1));
                    assertAlike(space.castRay(at, motion, 2), space.castRay(at, motion, 1));
                    assertAlike(space.within(at, Fix.TWO, 2), space.within(at, Fix.TWO, 1));
                }
            }
        }
    }

    @Test
    void raysMeetTheTrianglesThatBruteForceFinds() {
        Level.Builder soup = new Level.Builder();
        IntStream.range(0, 300)
                .mapToObj(_ -> vec(random, 5))
                .forEach(at -> soup.add(at, at.plus(vec(random, 2)), at.plus(vec(random, 2)), ""));
        Level level = Level.of(soup.bake("level"));
        StaticBody3 pose = fixed(7, -2, 30_000, Shape3.POINT).withTurn(turn(vec(1, 1, 0), 70));
        try (Rig rig = Rig.on(soup, pose)) {
            Space<Vec3> space = rig.space();
            for (int ray = 0; ray < 400; ray++) {
                Vec3 from = vec(random, 6);
                Vec3 motion = vec(random, 6).minus(from);
                List<Integer> met = new ArrayList<>();
                space.castRay(
                                pose.at().plus(pose.turn().rotate(from)),
                                pose.turn().rotate(motion),
                                1)
                        .forEach(hit -> met.add(hit.piece()));
                assertThat(met)
                        .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 300)
                                .filter(triangle -> crosses(level, triangle, from, motion))
                                .boxed()
                                .toList());
            }
        }
    }

    @Test
    void noRaySlipsBetweenTrianglesAndAFlatMeshIsMetOnce() {
        try (Rig rig = Rig.on(terrain(8, 1, (_, _) -> 0))) {
            Space<Vec3> space = rig.space();
            for (int i = 0; i < 169; i++) {
                Vec3 target = vec((i % 13 - 6) / 2.0, 0, (Math.floorDiv(i, 13) - 6) / 2.0);
                for (Vec3 back : List.of(vec(0, 3, 0), vec(4, 3, 0), vec(0, -3, 4))) {
                    assertThat(space.castRay(target.plus(back), back.times(-2), 1))
                            .singleElement()
                            .returns(back.length(), Hit::distance)
                            .returns(vec(0, back.y().signum(), 0), Hit::normal);
                }
                assertThat(space.sweep(sphere(0.5), target.withY(Fix.TWO), vec(0, -1.51, 0), 1)
                                .get(0))
                        .returns(fix(1.5), Hit::distance)
                        .returns(Vec3.UNIT_Y, Hit::normal);
                assertThat(space.overlap(box(3, 1, 3), target.withY(fix(0.25)), 1))
                        .singleElement()
                        .returns(fix(0.25), Hit::depth);
            }
        }
    }

    @Test
    void aHitAndALevelTellTheMaterial() {
        Level.Builder ground = terrain(4, 1, (x, _) -> x / 4);
        try (Rig rig = Rig.on(ground)) {
            assertThat(Stream.of(-1, 1)
                            .map(z -> rig.space()
                                    .castRay(vec(0.3, 5, z), vec(0, -9, 0), 1)
                                    .get(0)
                                    .piece())
                            .map(Level.of(ground.bake("level"))::material))
                    .containsExactly("stone", "ice");
        }
    }

    @Test
    void aSensorNoticesAMeshAndAHullOnceEach() {
        try (Rig rig = Rig.on(terrain(8, 1, (_, _) -> 0))) {
            rig.add(fixed(1.3, 1, 0, Shape3.POINT), hullOf(box(1, 1, 1)));
            rig.add(
                    fixed(0, 0.75, 0, Shape3.POINT)
                            .withCollider(Collider.on(2).noticing(1).asTrigger()),
                    hullOf(box(2, 2, 2)));
            rig.run(1);
            assertThat(rig.events(Lab.Sensed.class))
                    .extracting(Lab.Sensed::depth)
                    .containsExactly(fix(0.25), fix(0.2));
        }
    }

    @Test
    void aCompoundIsFoundByItsPiecesAlone() {
        try (Rig rig = new Rig(0)) {
            rig.add(
                    body(0, 0, 0, Shape3.POINT).withTurn(turn(Vec3.UNIT_Z, 90)),
                    Compound3.EMPTY.with(vec(2, 0, 0), sphere(1)).with(vec(-2, 0, 0), sphere(1)));
            rig.run(2);
            assertThat(rig.space().castRay(vec(0, 9, 0), vec(0, -20, 0), 1))
                    .extracting(hit -> Math.rint(hit.distance().toDouble() * 1000))
                    .containsExactly(6000.0, 10_000.0);
        }
    }

    /** The solver's narrow phase and that of the space share no code. */
    @Test
    void contactsAreAsDeepAsTheSpaceSays() {
        NarrowPhase narrowPhase = new NarrowPhase();
        Manifold manifold = new Manifold();
        int touching = 0;
        for (int round = 0; round < 150; round++) {
            Hull3 hull = Hull3.of(Stream.generate(() -> vec(random, 1))
                    .limit(3 + round % 4 * 7)
                    .toList());
            try (Rig rig = new Rig()) {
                Shape3 own = round % 3 == 0 ? anyShape() : sphere(round % 3 == 1 ? 0 : 0.2);
                Entity fixed = rig.add(fixed(0, 0, 0, own));
                Convex first = round % 3 == 0 ? convex(own, Vec3.ZERO) : Quickhull.of(hull.points());
                first.radius = own.radius().toDouble();
                if (round % 3 != 0) {
                    rig.world.add(fixed, hull);
                }
                Space<Vec3> space = rig.space();
                for (int query = 0; query < 100; query++) {
                    Shape3 shape = anyShape();
                    Vec3 from = vec(random, 1).normalise().times(5);
                    for (Hit<Vec3> hit :
                            space.sweep(shape, from, vec(random, 0.7).minus(from), 1)) {
                        Vec3 at = hit.point().plus(hit.normal());
                        at = at.minus(hit.normal()
                                .times(hit.normal()
                                        .dot(at.minus(hit.point()))
                                        .minus(fix(random.nextDouble(0.05, 0.7)))));
                        Hits<Vec3> overlaps = space.overlap(shape, at, 1);
                        narrowPhase.collide(first, convex(shape, at), 0.02, manifold);
                        if (overlaps.isEmpty()) {
                            assertThat(manifold.leastSeparation()).isGreaterThan(-0.003);
                        } else if (overlaps.get(0).depth().toDouble() < 0.1) {
                            assertThat(-manifold.leastSeparation())
                                    .as("%s at %s", shape, at)
                                    .isCloseTo(overlaps.get(0).depth().toDouble(), within(0.004));
                            touching++;
                        }
                    }
                }
            }
        }
        assertThat(touching).isGreaterThan(1000);
    }

    private static Convex convex(Shape3 shape, Vec3 at) {
        Convex convex = new Convex();
        convex.setBox(new Vector().set(shape.halfSize()));
        convex.radius = shape.radius().toDouble();
        Quat turn = shape.turn();
        convex.setMoved(
                convex,
                new Quaternion().read(new long[] {turn.rawX(), turn.rawY(), turn.rawZ(), turn.rawW()}, 0),
                new Vector().set(at),
                new Vector());
        return convex;
    }

    private Shape3 anyShape() {
        Shape3 shape = switch (random.nextInt(4)) {
            case 0 -> sphere(0.4);
            case 1 -> Shape3.capsule(Fix.HALF, fix(0.3));
            case 2 -> box(0.5, 1, 0.8);
            default -> box(0.5, 1, 0.8).withRadius(fix(0.1));
        };
        return shape.turned(turn(vec(random, 1), random.nextInt(3) * random.nextDouble(180)));
    }

    private static void assertAlike(Hits<Vec3> actual, Hits<Vec3> expected) {
        assertThat(actual.size()).isEqualTo(expected.size());
        if (!expected.isEmpty()) {
            assertThat(actual.get(0).distance().toDouble())
                    .isCloseTo(expected.get(0).distance().toDouble(), within(1e-4));
        }
    }

    /** By the signs of five volumes. */
    private static boolean crosses(Level level, int triangle, Vec3 from, Vec3 motion) {
        Vec3 a = level.corner(triangle, 0);
        Vec3 b = level.corner(triangle, 1);
        Vec3 c = level.corner(triangle, 2);
        Vec3 to = from.plus(motion);
        return side(a, b, c, from) != side(a, b, c, to)
                && side(from, to, a, b) == side(from, to, b, c)
                && side(from, to, b, c) == side(from, to, c, a);
    }

    private static boolean side(Vec3 a, Vec3 b, Vec3 c, Vec3 point) {
        return new Vector()
                        .setCross(new Vector().set(b.minus(a)), new Vector().set(c.minus(a)))
                        .dot(new Vector().set(point.minus(a)))
                > 0;
    }
}
