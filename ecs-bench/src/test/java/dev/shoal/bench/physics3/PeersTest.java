package dev.shoal.bench.physics3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Hull3;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.world.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shoal and each peer take the same small scenes to the same ends. The native libraries are those for Linux on x86-64. */
@ParameterizedClass
@ValueSource(strings = {"jolt", "bullet", "ode4j"})
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class PeersTest {
    private static final Shape3 BALL = Shape3.sphere(Fix.HALF);
    private static final Shape3 CRATE = Shape3.box(Vec3.of(2, 1, 2).dividedBy(2));

    private final String peer;

    PeersTest(String peer) {
        this.peer = peer;
    }

    @Test
    void freeFall() {
        assertAlike(60, 0.07, world -> world.spawn(Body3.of(Vec3.ZERO, BALL).withVelocity(Vec3.of(3, 4, -1))));
    }

    /** The angle of friction is 31 degrees. */
    @ParameterizedTest
    @ValueSource(ints = {0, 28, 40})
    void aBallAndABoxOnASlope(int degrees) {
        Quat tilt = Quat.aroundAxis(Vec3.UNIT_Z, Fix.of(degrees).toRadians());
        assertAlike(90, 0.15, world -> {
            world.spawn(StaticBody3.of(tilt.rotate(Vec3.of(0, -1, 0)), Shape3.box(Vec3.of(30, 1, 30)))
                    .withTurn(tilt));
            world.spawn(
                    Body3.of(tilt.rotate(Vec3.of(0, 1, 0).dividedBy(2)), CRATE).withTurn(tilt));
            world.spawn(Body3.of(tilt.rotate(Vec3.of(0, 1, 9).dividedBy(2)), BALL));
        });
    }

    @Test
    void aStackAtRest() {
        assertAlike(300, 0.1, world -> {
            world.spawn(StaticBody3.of(Vec3.of(0, -1, 0), Shape3.box(Vec3.of(30, 1, 30))));
            IntStream.range(0, 5)
                    .forEach(row -> world.spawn(
                            Body3.of(Vec3.of(Fix.ratio(row, 10), Fix.HALF.plus(Fix.of(row)), Fix.ZERO), CRATE)));
        });
    }

    @Test
    void aBallACapsuleABoxAndAHullOnTheMesh() {
        Assumptions.assumeTrue(peer.equals("jolt"));
        assertAlike(70, 0.15, world -> {
            world.add(world.spawn(StaticBody3.of(Vec3.ZERO, Shape3.POINT)), Mesh3.of("waves"));
            world.spawn(Body3.of(Vec3.of(3, 2, 1), BALL));
            world.spawn(Body3.of(Vec3.of(-6, 2, 0), CRATE));
            world.spawn(Body3.of(Vec3.of(6, 2, 12), Shape3.capsule(Fix.HALF, Fix.HALF))
                    .withTurn(Quat.between(Vec3.UNIT_Y, Vec3.UNIT_X)));
            world.add(world.spawn(Body3.of(Vec3.of(19, 2, 0), Shape3.POINT)), Hull3.cylinder(Fix.HALF, Fix.ONE, 6));
        });
    }

    private void assertAlike(int steps, double tolerance, Consumer<World> build) {
        List<World> worlds =
                Stream.generate(() -> Model.create(Layout.EMPTY, 1)).limit(2).toList();
        worlds.forEach(build);
        int bodies = Model.of(worlds.getFirst()).size();
        try (Engine ours = Engine.of("shoal", worlds.getFirst());
                Engine theirs = Engine.of(peer, worlds.getLast())) {
            ours.run(steps);
            theirs.run(steps);
            assertThat(IntStream.range(0, bodies))
                    .isNotEmpty()
                    .allSatisfy(body -> assertThat(ours.position(body)
                                    .distance(theirs.position(body))
                                    .toDouble())
                            .as("%s and %s", ours.position(body), theirs.position(body))
                            .isLessThan(tolerance));
        }
    }
}
