package dev.shoal.bench.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Material;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shoal and each peer take the same small scenes to the same ends. */
@ParameterizedClass
@ValueSource(strings = {"box2d", "jbox2d", "dyn4j"})
class PeersTest {
    private static final StaticBody2 FLOOR = StaticBody2.of(Vec2.of(0, -1), Shape2.box(Vec2.of(50, 1)));
    private static final Shape2 BALL = Shape2.circle(Fix.HALF);
    private static final Shape2 CRATE = Shape2.box(Vec2.of(Fix.ONE, Fix.HALF));

    private final String peer;

    PeersTest(String peer) {
        this.peer = peer;
    }

    @Test
    void freeFall() {
        assertAlike(60, 0.07, world -> world.spawn(Body2.of(Vec2.ZERO, BALL).withVelocity(Vec2.of(3, 4))));
    }

    @Test
    void aPendulum() {
        assertAlike(
                240,
                0.08,
                world -> world.spawn(Joint2.hinge(
                        Entity.NONE, Vec2.of(0, 4), world.spawn(Body2.of(Vec2.of(1, 0), BALL)), Vec2.of(-1, 4))));
    }

    @Test
    void aMotor() {
        assertAlike(
                60,
                0.02,
                world -> world.spawn(
                        Joint2.hinge(Entity.NONE, Vec2.ZERO, world.spawn(Body2.of(Vec2.ZERO, CRATE)), Vec2.ZERO)
                                .withMotor(Fix.ONE, Fix.of(1000))));
    }

    /** The angle of friction is 31 degrees. */
    @ParameterizedTest
    @ValueSource(ints = {29, 33, 45})
    void aBoxOnASlope(int degrees) {
        Fix angle = Fix.of(degrees).toRadians();
        assertAlike(120, 0.06, world -> {
            world.spawn(
                    StaticBody2.of(Vec2.of(0, -1).rotate(angle), FLOOR.shape()).withTurn(angle));
            world.spawn(
                    Body2.of(Vec2.of(Fix.ZERO, Fix.HALF).rotate(angle), CRATE).withTurn(angle));
        });
    }

    /** dyn4j bounces 0.17 higher than the closed form. */
    @Test
    void aBounce() {
        assertAlike(105, peer.equals("dyn4j") ? 0.25 : 0.15, world -> {
            world.spawn(FLOOR);
            world.add(world.spawn(Body2.of(Vec2.of(0, 5), BALL)), Material.DEFAULT.withRestitution(Fix.ratio(4, 5)));
        });
    }

    @Test
    void aCollision() {
        assertAlike(40, 0.1, world -> {
            world.add(
                    world.spawn(Body2.of(Vec2.of(-2, 0), BALL).withVelocity(Vec2.of(4, 0))),
                    new Material(Fix.of(3), Fix.ZERO, Fix.HALF));
            world.spawn(Body2.of(Vec2.ZERO, BALL));
        });
    }

    @Test
    void aStackAtRest() {
        assertAlike(300, 0.1, world -> {
            world.spawn(FLOOR);
            IntStream.range(0, 5)
                    .forEach(row ->
                            world.spawn(Body2.of(Vec2.of(Fix.ratio(row, 10), Fix.HALF.plus(Fix.of(row))), CRATE)));
        });
    }

    private void assertAlike(int steps, double tolerance, Consumer<World> build) {
        World first = Blueprint.create(Layout.EMPTY, 1);
        World second = Blueprint.create(Layout.EMPTY, 1);
        build.accept(first);
        build.accept(second);
        int bodies = Blueprint.of(first).bodies().size();
        try (Sandbox ours = Sandbox.of("shoal", first);
                Sandbox theirs = Sandbox.of(peer, second)) {
            ours.run(steps);
            theirs.run(steps);
            assertThat(IntStream.range(0, bodies))
                    .isNotEmpty()
                    .allSatisfy(body -> assertThat(ours.pose(body)
                                    .at(Vec2.UNIT_X)
                                    .distance(theirs.pose(body).at(Vec2.UNIT_X)))
                            .as("%s and %s", ours.pose(body), theirs.pose(body))
                            .isLessThan(tolerance));
        }
    }
}
