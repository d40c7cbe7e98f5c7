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
import dev.shoal.physics.Bullet;
import dev.shoal.physics.Kinematic;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FastBodiesTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingLeavesARoomOfThinWalls(boolean kinematic) {
        SplittableRandom random = new SplittableRandom(2);
        try (Rig rig = new Rig()) {
            Compound2 walls = Compound2.ofChain(points(-5, -5, 5, -5, 5, 5, -5, 5, -5, -5));
            Entity _ = kinematic
                    ? rig.add(body(0, 0, Shape2.POINT), new Kinematic(), walls)
                    : rig.add(fixed(0, 0, Shape2.POINT), walls);
            List<Entity> bodies = IntStream.range(0, 60)
                    .mapToObj(i -> {
                        double size = 0.05 + random.nextDouble() * random.nextDouble();
                        Shape2 shape = List.of(
                                        circle(size / 2),
                                        box(size, size),
                                        box(2 * size, 0.05),
                                        Shape2.capsule(vec(-size, 0), vec(size, 0), fix(0.025)))
                                .get(i % 4);
                        return rig.add(
                                body(random.nextDouble(-3, 3), random.nextDouble(-3, 3), shape),
                                material(i % 7 == 0 ? 500 : 1, 0.3, i % 3 / 2.0));
                    })
                    .toList();
            rig.run(900, () -> {
                Entity kicked = bodies.get(random.nextInt(bodies.size()));
                rig.edit(kicked).velocity(vec(random.nextDouble(-700, 700), random.nextDouble(-700, 700)));
                rig.edit(kicked).spin(fix(random.nextDouble(-100, 100)));
                assertThat(bodies)
                        .allSatisfy(body -> assertThat(Math.max(Math.abs(rig.x(body)), Math.abs(rig.y(body))))
                                .isLessThan(5));
            });
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyABulletIsSweptAgainstDynamicBodies(boolean bullet) {
        try (Rig rig = new Rig(0)) {
            Entity plank = rig.add(body(7, 0, box(0.1, 4)));
            Entity shot = rig.add(body(0, 0, circle(0.05)).withVelocity(vec(300, 0)));
            if (bullet) {
                rig.world.add(shot, new Bullet());
            }
            rig.run(5);
            assertThat(rig.x(shot) < rig.x(plank)).isEqualTo(bullet);
        }
    }

    @Test
    void aBodyThatOnlyPassesACornerKeepsItsCourse() {
        try (Rig rig = new Rig(0)) {
            rig.add(fixed(10, -1, box(1, 1)));
            Entity ball = rig.add(body(0, 0.03, circle(0.5)).withVelocity(vec(200, 0)));
            rig.run(6);
            assertThat(rig.x(ball)).isCloseTo(20, within(0.001));
            assertThat(rig.vy(ball)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-60, 60})
    void aFastLiftKeepsItsLoad(double speed) {
        try (Rig rig = new Rig()) {
            Entity lift = rig.add(body(0, 0, box(4, 0.1)).withVelocity(vec(0, speed)), new Kinematic());
            Entity load = rig.add(body(0, 0.4, box(0.5, 0.5)).withVelocity(vec(0, speed)));
            rig.run(60);
            assertThat(rig.y(load) - rig.y(lift)).isCloseTo(0.3, within(0.005));
        }
    }
}
