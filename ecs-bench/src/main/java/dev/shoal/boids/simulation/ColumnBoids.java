package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.Bodies;
import dev.shoal.boids.schema.HeadingMut;
import dev.shoal.boids.schema.PositionMut;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks;
import dev.shoal.boids.schema.Sharks.Shark;
import dev.shoal.boids.schema.Shoals;
import dev.shoal.boids.schema.Shoals.Fish;
import dev.shoal.boids.schema.Shoals.Sinking;
import dev.shoal.boids.schema.Shoals.Target;
import dev.shoal.column.Column;
import dev.shoal.column.ColumnMut;
import dev.shoal.column.Indices;
import dev.shoal.column.Mask;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Before;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.With;
import dev.shoal.schema.Without;
import dev.shoal.world.Chunk;
import dev.shoal.world.Entity;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;

/** The yardstick for the plain job: the boid game with its steering written over columns. It is in the game's package to reach the other systems. */
@Game(
        ticksPerSecond = 30,
        schema = {Bodies.class, Shoals.class, Sharks.class},
        systems = {
            Hunters.Obey.class,
            Hatch.class,
            ColumnBoids.Steer.class,
            Hunters.Swim.class,
            Circle.class,
            Eat.class,
            Remains.Tally.class,
            Hunters.Recover.class,
            Remains.Sink.class,
            Hunters.Grow.class,
            Remains.Vanish.class,
            Referee.class
        })
public final class ColumnBoids {
    private ColumnBoids() {}

    static final class Steer {
        @Before
        static Flock.Cells survey(
                @With(Fish.class) @Without(Sinking.class) Query<Entity> fish,
                @With(Target.class) Query<PositionView> targets,
                @With(Shark.class) Query<PositionView> sharks,
                Rules rules) {
            return Flock.survey(fish, targets, sharks, rules);
        }

        @Job
        @With(Fish.class)
        @Without(Sinking.class)
        static void steer(
                PositionMut.Columns position,
                HeadingMut.Columns heading,
                Chunk chunk,
                Flock.Cells cells,
                Rules rules,
                Tick tick) {
            Rules.Flocking flocking = rules.flocking();
            Indices cell = cells.groups().of(chunk);
            ColumnMut<Vec3> at = position.at();
            ColumnMut<Vec3> direction = heading.direction();

            ColumnMut<Vec3> align =
                    cells.heading().gather(cell).subtract(direction).normalise();
            Column<Vec3> separate = at.minus(cells.centroid().gather(cell)).normalise();
            Column<Vec3> seek = cells.target().gather(cell).subtract(at).normalise();
            ColumnMut<Vec3> desired =
                    align.add(separate).addScaled(seek, flocking.targetWeight()).normalise();
            if (cells.hunted()) {
                flee(desired, at.minus(cells.shark().gather(cell)), flocking.fearRadius());
            }

            direction.set(direction
                    .addScaled(desired.subtract(direction), tick.delta())
                    .normalise());
            at.addScaled(direction, flocking.speed().dividedBy(tick.perSecond()));
        }

        private static void flee(ColumnMut<Vec3> desired, Column<Vec3> fromShark, Fix radius) {
            Mask afraid = fromShark.length().isLessThan(radius);
            if (afraid.any()) {
                desired.setWhere(afraid, fromShark.normalise().times(radius).subtract(fromShark));
            }
        }
    }
}
