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

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.LockedRotation;
import dev.shoal.physics.Material;
import dev.shoal.world.Entity;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A surface of many pieces must act as one of a single piece. */
class SeamsTest {
    private static final List<Shape2> SLIDERS = List.of(
            box(1, 1),
            circle(0.5),
            Shape2.capsule(vec(-0.5, 0), vec(0.5, 0), fix(0.5)),
            box(0.8, 0.8).withRadius(fix(0.1)));
    private static final Material ICE = material(1, 0, 0);

    enum Ground {
        TILES,
        TWO_ROWS_OF_TILES,
        CHAIN,
        OUTLINE,
        KINEMATIC_OUTLINE
    }

    static Stream<Arguments> cases() {
        return Stream.of(Ground.values())
                .flatMap(ground -> SLIDERS.stream()
                        .flatMap(shape -> Stream.of(
                                Arguments.of(ground, shape, 3, 0),
                                Arguments.of(ground, shape, -40, 0),
                                Arguments.of(ground, shape, 7, 0.4))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aSlidingBodyMeetsNoBump(Ground ground, Shape2 shape, double speed, double tilt) {
        try (Rig rig = new Rig()) {
            Fix turn = fix(tilt);
            Environment2Mut.of(rig.world).gravity(vec(0, -40).rotate(turn));
            build(rig, ground, turn);
            Entity slider = rig.add(
                    Body2.of(vec(0, 0.5).rotate(turn), shape)
                            .withTurn(turn)
                            .withVelocity(vec(speed, 0).rotate(turn)),
                    ICE);
            rig.run(60, () -> {
                Body2 body = rig.get(slider);
                assertThat(body.velocity().rotate(turn.negate()).x().toDouble()).isCloseTo(speed, within(0.02));
                assertThat(body.at().rotate(turn.negate()).y().toDouble()).isCloseTo(0.5, within(0.004));
            });
        }
    }

    @Test
    void aWallOfTilesStopsABodyAndLetsItFall() {
        try (Rig rig = new Rig()) {
            for (int i = -1; i < 30; i++) {
                rig.add(fixed(0.5, i + 0.5, box(1, 1)));
                rig.add(fixed(-1.5 - i, -0.5, box(1, 1)));
            }
            Environment2Mut.of(rig.world).gravity(vec(30, -10));
            Entity crate = rig.add(body(-0.5, 25.5, box(1, 1)), ICE);
            rig.run(120);
            assertThat(rig.vy(crate)).isCloseTo(-20, within(0.01));
            rig.run(120);
            assertThat(rig.get(crate).at().distance(vec(-0.5, 0.5)).toDouble()).isLessThan(0.003);
        }
    }

    @Test
    void aRealStepAndTheEndOfAChainStillCount() {
        try (Rig rig = new Rig()) {
            rig.add(fixed(-5, -0.5, box(10, 1)));
            rig.add(fixed(5, -0.4, box(10, 1)));
            rig.add(fixed(0, 10, Shape2.POINT), Compound2.ofChain(points(-5, -5, 0, 0, 5, -5)));
            Entity crate = rig.add(body(-2, 0.5, box(1, 1)).withVelocity(vec(3, 0)), ICE, new LockedRotation());
            Entity ball = rig.add(body(0, 12, circle(0.5)));
            rig.run(120);
            assertThat(rig.x(crate)).isCloseTo(-0.5, within(0.01));
            assertThat(rig.y(ball)).isCloseTo(10.5, within(0.01));
        }
    }

    @Test
    void randomOutlinesAreCoveredExactlyByTheirPieces() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 300; round++) {
            List<Vec2> outline = new ArrayList<>(points(12, -9, 0, -9));
            // Whole numbers give many corners on one line.
            for (int x = 0; x <= 12; x++) {
                outline.add(Vec2.of(x, random.nextInt(4)));
                if (x > 0 && x < 12 && random.nextBoolean()) {
                    outline.add(Vec2.of(x, random.nextInt(4)));
                }
            }
            Path2D whole = path(outline);
            List<Path2D> pieces = Compound2.ofOutline(round % 2 == 0 ? outline : outline.reversed()).pieces().stream()
                    .map(piece -> path(piece.corners()))
                    .toList();
            for (int probe = 0; probe < 200; probe++) {
                double x = random.nextDouble(-1, 13);
                double y = random.nextDouble(-10, 5);
                assertThat(pieces.stream().filter(piece -> piece.contains(x, y)).count())
                        .as("%s", outline)
                        .isEqualTo(whole.contains(x, y) ? 1 : 0);
            }
        }
    }

    private static Path2D path(List<Vec2> corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners.getLast().x().toDouble(), corners.getLast().y().toDouble());
        corners.forEach(corner -> path.lineTo(corner.x().toDouble(), corner.y().toDouble()));
        return path;
    }

    private static void build(Rig rig, Ground ground, Fix turn) {
        List<Vec2> comb = new ArrayList<>(points(50, 0, -50, 0));
        IntStream.rangeClosed(-50, 50).forEach(x -> comb.add(Vec2.of(x, -1 - (x & 1))));
        List<Shape2> teeth = IntStream.range(-50, 50)
                .mapToObj(x -> Shape2.polygon(points(x, 0, x + 1, 0, x + 0.5, -1)))
                .toList();
        switch (ground) {
            case TILES, TWO_ROWS_OF_TILES ->
                IntStream.range(0, ground == Ground.TILES ? 100 : 200)
                        .forEach(i -> rig.add(StaticBody2.of(
                                        vec(i % 100 - 50, i < 100 ? -0.5 : -1.5).rotate(turn), box(1, 1))
                                .withTurn(turn)));
            case CHAIN ->
                rig.add(
                        fixed(0, 0, Shape2.POINT).withTurn(turn),
                        Compound2.ofChain(IntStream.range(-100, 100)
                                .mapToObj(x -> vec(x / 2.0, 0))
                                .toList()));
            case OUTLINE -> rig.add(fixed(0, 0, Shape2.POINT).withTurn(turn), Compound2.ofOutline(comb));
            case KINEMATIC_OUTLINE ->
                rig.add(
                        body(0, 0, Shape2.POINT).withTurn(turn),
                        new Kinematic(),
                        Compound2.of(teeth.toArray(Shape2[]::new)));
        }
    }
}
