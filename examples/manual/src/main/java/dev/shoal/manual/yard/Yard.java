package dev.shoal.manual.yard;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Environment2Mut;
import dev.shoal.physics2d.Physics2;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.schema.Game;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;

/** A crate falls on a floor. */
@Game(
        ticksPerSecond = 60,
        extensions = Physics2.class,
        systems = {Yard.Build.class, Physics2.Step.class})
final class Yard {
    static final class Build {
        @Start
        static void build(Environment2Mut environment, Changes changes) {
            environment.gravity(Vec2.of(0, -10));
            changes.spawn(StaticBody2.of(Vec2.of(0, -1), Shape2.box(Vec2.of(20, 1))));
        }
    }

    public static void main(String[] args) {
        try (YardWorld world = YardWorld.create(1)) {
            Entity crate = world.spawn(Body2.of(Vec2.of(0, 5), Shape2.box(Vec2.of(1, 1))));
            while (!Body2View.of(world, crate).asleep()) {
                world.step();
            }
            System.out.println(Body2View.of(world, crate).at());
        }
    }
}
