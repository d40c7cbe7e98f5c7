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

import dev.shoal.collision.Collider;
import dev.shoal.collision.Contact;
import dev.shoal.collision.Hit;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.GravityScale;
import dev.shoal.physics.PieceView;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FiltersAndSignalsTest {
    private static final Collider LISTENER = Collider.on(1).noticing(Collider.ALL);

    @AutoClose
    private final Rig rig = new Rig();

    @Test
    void aTouchEntersStaysAndExitsWithItsPointsAndImpulse() {
        Entity floor = rig.floor();
        Entity crate = rig.add(body(3, 2.5, box(2, 1)).withCollider(LISTENER));
        List<Lab.Heard> heard = new ArrayList<>();
        Runnable listen = () -> heard.addAll(rig.events(Lab.Heard.class));
        rig.run(60, listen);
        assertThat(heard.stream().mapToDouble(each -> each.impulse().toDouble()).sum())
                .as("its weight for a second")
                .isCloseTo(20, within(0.05));
        rig.run(60, listen);
        Lab.Heard resting = heard.getLast();
        assertThat(List.of(resting.entity(), resting.other(), resting.normal().floor()))
                .containsExactly(crate, floor, Vec2i.of(0, 1));
        assertThat(resting.impulse().toDouble()).isCloseTo(20 / 60.0, within(0.001));
        assertThat(List.of(
                        resting.point().x().round(), resting.secondPoint().x().round()))
                .containsExactlyInAnyOrder(2L, 4L);

        assertThat(rig.sleeps(crate)).isTrue();
        rig.world.destroy(floor);
        rig.run(5, listen);
        assertThat(heard.stream().map(each -> each.stage().name()).collect(Collectors.joining(" ")))
                .matches("ENTER( STAY)+ EXIT");
    }

    @Test
    void aCompoundIsToldAsOneBodyAndQueriesFindItsParts() {
        rig.floor();
        Entity table = rig.add(
                body(0, 1, Shape2.POINT).withCollider(LISTENER),
                Compound2.of(
                        Shape2.polygon(points(-2, 1, 2, 1, 0, 2)),
                        Shape2.capsule(vec(-2, 0), vec(-2, 1), fix(0.1)),
                        Shape2.capsule(vec(2, 0), vec(2, 1), fix(0.1))));
        rig.run(45);
        assertThat(rig.events(Lab.Heard.class))
                .hasSize(2)
                .allMatch(each -> each.entity().equals(table));
        Hit<Vec2> leg =
                rig.world.derive(Space.FLAT).castRay(vec(5, 0.5), vec(-4, 0), 1).get(0);
        assertThat(PieceView.of(rig.world, leg.entity()).of()).isEqualTo(table);
        assertThat(leg.distance().toDouble()).isCloseTo(2.9, within(0.005));
        rig.world.destroy(table);
        assertThat(rig.world.isAlive(leg.entity())).isFalse();
    }

    @Test
    void theShapesOfAStaticCompoundFollowItAndItsChanges() {
        Entity level = rig.add(fixed(0, 0, Shape2.POINT), Compound2.ofChain(points(-9, 0, -3, 0, 3, 0)));
        Entity ball = rig.add(body(0, 0.5, circle(0.5)));
        rig.run(60);
        StaticBody2Mut.of(rig.world, level).at(vec(0, -2));
        rig.run(90);
        assertThat(rig.y(ball)).isCloseTo(-1.5, within(0.005));
        rig.world.add(level, Compound2.ofChain(points(-9, -1, -3, -1, 3, -1)));
        rig.run(90);
        assertThat(rig.y(ball)).isCloseTo(-2.5, within(0.005));
    }

    static Stream<Named<BiConsumer<Rig, List<Entity>>>> openings() {
        return Stream.of(
                Named.of("the level's mask", (rig, both) -> rig.world.add(both.getFirst(), new CollidesWith(0))),
                Named.of("the level's compound", (rig, both) -> rig.world.remove(both.getFirst(), Compound2.class)),
                Named.of(
                        "the body's collider",
                        (rig, both) ->
                                rig.edit(both.getLast()).collider(Collider.on(1).asTrigger())));
    }

    @ParameterizedTest
    @MethodSource("openings")
    void aChangeReachesEveryPiece(BiConsumer<Rig, List<Entity>> open) {
        Entity level = rig.add(fixed(0, 0, Shape2.POINT), Compound2.ofChain(points(-9, 0, -3, 0, 3, 0)));
        Entity cross = rig.add(body(0, 1, Shape2.POINT), Compound2.of(box(1, 1), box(2, 0.5)));
        rig.run(90);
        assertThat(rig.y(cross)).isCloseTo(0.5, within(0.005));
        open.accept(rig, List.of(level, cross));
        rig.run(90);
        assertThat(rig.y(cross)).isLessThan(-5);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.1, -0.8"})
    void theGameChoosesHowSlowAHitStillBounces(double least, double speed) {
        Environment2Mut.of(rig.world).minBounceSpeed(fix(least));
        rig.add(fixed(1, 0, box(1, 1)));
        Entity ball = rig.add(
                body(0, 0, circle(0.03)).withVelocity(vec(0.8, 0)), material(1, 0, 1), new GravityScale(Fix.ZERO));
        rig.run(60);
        assertThat(rig.vx(ball)).isCloseTo(speed, within(0.02));
    }

    @Test
    void aSensorBlocksNothingAndNoticesWhatPasses() {
        rig.add(fixed(0, -2, box(4, 1)).withCollider(LISTENER.asTrigger()));
        Entity ball = rig.add(body(0, 0, circle(0.5)));
        List<Lab.Sensed> sensed = new ArrayList<>();
        rig.run(60, () -> sensed.addAll(rig.events(Lab.Sensed.class)));
        assertThat(sensed)
                .startsWith(new Lab.Sensed(ball, Contact.Stage.ENTER))
                .endsWith(new Lab.Sensed(ball, Contact.Stage.EXIT));
        assertThat(rig.vy(ball)).isCloseTo(-10, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"2, 1, true", "1, 1, false", "2, 2, false"})
    void shapesCollideIfEachIsBlockedByTheOthersLayer(int floorMask, int ballMask, boolean collide) {
        rig.floor(new CollidesWith(floorMask));
        Entity ball = rig.add(body(0, 1, circle(0.5)).withCollider(Collider.on(2)), new CollidesWith(ballMask));
        rig.run(60);
        assertThat(rig.y(ball) > 0).isEqualTo(collide);
    }

    @ParameterizedTest
    @CsvSource({"7, 0.5", "8, 0.5", "9, 3.6", "30, 3.6"})
    void aOneWayPlatformHoldsOnlyWhatHasComeAllTheWayThrough(double speed, double height) {
        rig.floor();
        rig.add(fixed(0, 3.5, box(4, 0.2)).withCollider(Collider.on(Rig.ONE_WAY)));
        Entity crate = rig.add(body(0, 0.5, box(1, 1)).withVelocity(vec(0, speed)));
        rig.run(420);
        assertThat(rig.y(crate)).isCloseTo(height == 0.5 ? height : height + 0.5, within(0.005));
    }
}
