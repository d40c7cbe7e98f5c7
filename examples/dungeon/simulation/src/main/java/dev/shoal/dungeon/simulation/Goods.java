package dev.shoal.dungeon.simulation;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.Obstacle;
import dev.shoal.navmesh.ObstacleView;
import dev.shoal.physics.Material;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Hull3;
import dev.shoal.physics3d.RollingResistance;
import dev.shoal.schema.Each;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.With;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;
import org.jspecify.annotations.Nullable;

/** The barrels and the ball. */
final class Goods {
    private static final int BARRELS = 7;
    private static final int BALL_POINTS = 3;
    private static final int SUPPLY_TICKS = 20;
    private static final Hull3 BARREL = Hull3.cylinder(Fix.ratio(11, 20), Fix.ratio(9, 20), 12);

    private Goods() {}

    /** Drops what is missing on a stock that is free. */
    static final class Supply {
        @PerTick
        static void supply(
                Query<GoodView> goods, SitesView sites, Space<Vec3> space, Rng random, Tick tick, Changes changes) {
            if (tick.number() % SUPPLY_TICKS != 1 || goods.count() > BARRELS) {
                return;
            }
            Vec2 aside = random.inCircle(Fix.HALF);
            Vec3 at = sites.stocks()
                    .get(random.nextInt(sites.stocks().size()))
                    .plus(Vec3.of(aside.x(), Fix.ratio(3, 2), aside.y()));
            if (!space.within(at, Fix.ONE, Dungeon.MOVERS).isEmpty()) {
                return;
            }
            boolean isBall = goods.stream().noneMatch(good -> good.points() == BALL_POINTS);
            Entity good = changes.spawn(Body3.of(at, isBall ? Shape3.sphere(Fix.ratio(7, 10)) : Shape3.POINT)
                    .withCollider(Collider.on(Dungeon.MOVERS)));
            changes.add(good, new Dungeon.Good(isBall ? BALL_POINTS : 1, -1));
            changes.add(
                    good,
                    new Material(
                            isBall ? Fix.ratio(1, 5) : Fix.HALF,
                            Fix.ratio(2, 5),
                            isBall ? Fix.ratio(3, 5) : Fix.ratio(1, 10)));
            changes.add(good, new RollingResistance(Fix.ratio(1, 25)));
            if (!isBall) {
                changes.add(good, BARREL);
            }
        }
    }

    /** Monsters go round a good. Its obstacle follows it in steps. */
    static final class Obstruct {
        @Each
        @With(Dungeon.Good.class)
        static void obstruct(Entity entity, Body3View body, @Maybe @Nullable ObstacleView obstacle, Changes changes) {
            Vec3 foot = body.at().minus(Vec3.UNIT_Y.times(Fix.HALF));
            if (obstacle == null || obstacle.at().distance(foot).isGreaterThan(Fix.ratio(1, 4))) {
                changes.add(entity, Obstacle.of(foot, Shape2.circle(Fix.HALF)));
            }
        }
    }

    static final class Score {
        @Each
        static void score(
                Entity entity,
                GoodView good,
                Body3View body,
                SitesView sites,
                Query<HeroMut> heroes,
                Events<Dungeon.Victory> victory,
                Changes changes) {
            boolean isHome = body.at()
                    .distance(sites.goal().plus(Vec3.UNIT_Y.times(Fix.HALF)))
                    .isLessThan(Dungeon.GOAL_RADIUS);
            if (isHome || body.at().y().isLessThan(sites.abyss())) {
                changes.destroy(entity);
                for (HeroMut hero : heroes) {
                    hero.points(hero.points() + (isHome && hero.seat() == good.seat() ? good.points() : 0));
                    if (hero.points() >= Dungeon.POINTS_TO_WIN) {
                        victory.emit(new Dungeon.Victory(hero.seat()));
                    }
                }
            }
        }
    }
}
