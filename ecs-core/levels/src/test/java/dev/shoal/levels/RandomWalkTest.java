package dev.shoal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.data.Asset;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3Mut;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Character3;
import dev.shoal.physics3d.Character3View;
import dev.shoal.physics3d.Environment3Mut;
import dev.shoal.physics3d.Level;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.Physics3;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.schema.Game;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Characters run and jump at random over whole levels. */
class RandomWalkTest {
    private static final Fix SPEED = Fix.of(6);

    @Game(ticksPerSecond = 60, extensions = Physics3.class, systems = Physics3.CharactersOnly.class)
    static final class Walking {
        private Walking() {}
    }

    @ParameterizedTest
    @CsvSource({
        "keep.obj, true",
        "keep.obj, false",
        "dungeon.obj, true",
        "dungeon.obj, false",
        "nav_test.obj, true",
        "nav_test.obj, false"
    })
    @Tag("slow")
    void aCharacterNeverPassesATriangleOrSticks(String name, boolean round) {
        Asset asset = LevelFile.of(TestLevels.find(name)).bake();
        Shape3 shape = round
                ? Shape3.capsule(Fix.HALF, Fix.ratio(2, 5))
                : Shape3.box(Vec3.of(4, 9, 4).dividedBy(10));
        Rng random = Rng.seeded(1);
        try (World world = WalkingWorld.create(1, WorldOptions.DEFAULT.with(asset))) {
            Environment3Mut.of(world).gravity(Vec3.of(0, -20, 0));
            world.add(world.spawn(StaticBody3.of(Vec3.ZERO, Shape3.POINT)), Mesh3.of(asset.name()));
            Space<Vec3> space = world.derive(Space.SOLID);
            for (int walk = 0; walk < Integer.getInteger("shoal.walks", 12); walk++) {
                Entity hero = world.spawn(Body3.of(freeSpot(Level.of(asset), space, shape, random), shape)
                        .withCollider(Collider.on(2)));
                world.add(hero, Character3.DEFAULT);
                for (int leg = 0; leg < 25; leg++) {
                    run(
                            world,
                            hero,
                            space,
                            Vec2.ofAngle(
                                    random.nextBoolean()
                                            ? Fix.PI.times(random.nextInt(8)).dividedBy(4)
                                            : random.nextFix(Fix.ZERO, Fix.of(7))),
                            random.nextInt(4) == 0,
                            40);
                }
                Vec3 end = Body3View.of(world, hero).at();
                assertThat(IntStream.range(0, 8)
                                .anyMatch(way -> run(
                                                world,
                                                hero,
                                                space,
                                                Vec2.ofAngle(Fix.PI.times(way).dividedBy(4)),
                                                true,
                                                12)
                                        .distance(end)
                                        .isGreaterThan(Fix.HALF)))
                        .as("stuck at %s", end)
                        .isTrue();
                world.destroy(hero);
            }
        }
    }

    private static Vec3 run(World world, Entity hero, Space<Vec3> space, Vec2 heading, boolean jumps, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            Body3 before = Body3View.of(world, hero).get();
            boolean leaves = jumps
                    && tick == 0
                    && Character3View.of(world, hero).footing().isGrounded();
            Body3Mut.of(world, hero)
                    .velocity(Vec3.of(
                            heading.x().times(SPEED),
                            leaves ? Fix.of(7) : before.velocity().y(),
                            heading.y().times(SPEED)));
            world.step();
            Vec3 at = Body3View.of(world, hero).at();
            assertThat(space.castRay(before.at(), at.minus(before.at()), 1))
                    .as("from %s", before)
                    .isEmpty();
            assertThat(space.overlap(before.shape(), at, 1))
                    .as("from %s", before)
                    .allMatch(hit -> hit.depth().toDouble() < 0.001);
            assertThat(at.minus(before.at()).withY(Fix.ZERO).length().toDouble())
                    .as("from %s", before)
                    .isLessThan(0.11 - Math.min(0, before.velocity().y().toDouble() - 1) / 60);
        }
        return Body3View.of(world, hero).at();
    }

    private static Vec3 freeSpot(Level level, Space<Vec3> space, Shape3 shape, Rng random) {
        while (true) {
            int triangle = random.nextInt(level.triangles());
            Vec3 a = level.corner(triangle, 0);
            Vec3 b = level.corner(triangle, 1);
            Vec3 c = level.corner(triangle, 2);
            Vec3 at = a.plus(b).plus(c).dividedBy(3).plus(Vec3.of(0, 3, 0).dividedBy(2));
            if (b.minus(a).cross(c.minus(a)).normalise().y().toDouble() > 0.8
                    && space.overlap(shape.withRadius(Fix.ratio(4, 5)), at.plus(Vec3.UNIT_Y.dividedBy(2)), 1)
                            .isEmpty()
                    && space.overlap(shape, at, 1).isEmpty()) {
                return at;
            }
        }
    }
}
