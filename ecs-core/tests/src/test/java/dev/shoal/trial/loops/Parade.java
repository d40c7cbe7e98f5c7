package dev.shoal.trial.loops;

import dev.shoal.schema.Before;
import dev.shoal.schema.Changed;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.OnDestroy;
import dev.shoal.schema.Parent;
import dev.shoal.schema.ParentsFirst;
import dev.shoal.schema.Simd;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.SortedBy;
import dev.shoal.schema.Sparse;
import dev.shoal.schema.With;
import dev.shoal.schema.Without;
import dev.shoal.world.Entity;
import java.util.List;

/** Loops over what has changed, and loops in an order. Each writes down whom it met. */
@Game(
        ticksPerSecond = 30,
        systems = {
            Parade.Notice.class,
            Parade.Tally.class,
            Parade.ByRank.class,
            Parade.ByHeight.class,
            Parade.ByAge.class
        })
final class Parade {
    private Parade() {}

    @Component
    record Rank(int level, float height, boolean restless) {}

    @Component
    record Kit(List<Integer> items) {}

    @Component
    record Repacks(int count) {}

    @Component
    @Sparse
    record Excused() {}

    @Component
    record Under(@Parent(onDestroy = OnDestroy.CLEAR) Entity superior) {}

    @EntityType
    record Soldier(Rank rank, Kit kit, Repacks tally) {}

    @Singleton
    record Met(List<Entity> changed, List<Entity> byRank, List<Entity> byHeight, List<Entity> byAge) {}

    static final class Notice {
        @Before
        static void forget(MetMut met) {
            met.changed().clear();
        }

        @Each
        @Changed({Rank.class, Kit.class})
        static void notice(Entity self, RankMut rank, MetMut met) {
            met.changed().add(self);
            rank.level(rank.level() + (rank.restless() ? 1 : 0));
        }
    }

    static final class Tally {
        @Job(simd = Simd.REQUIRED)
        @Changed(Kit.class)
        static void tally(RepacksMut tally) {
            tally.count(tally.count() + 1);
        }
    }

    static final class ByRank {
        @Before
        static void forget(MetMut met) {
            met.byRank().clear();
        }

        @Each
        @Without(Excused.class)
        @SortedBy(component = Rank.class, field = "level")
        static void meet(Entity self, int index, MetMut met) {
            met.byRank().add(index, self);
        }
    }

    static final class ByHeight {
        @Before
        static void forget(MetMut met) {
            met.byHeight().clear();
        }

        @Each
        @SortedBy(component = Rank.class, field = "height", descending = true)
        static void meet(Entity self, MetMut met) {
            met.byHeight().add(self);
        }
    }

    static final class ByAge {
        @Before
        static void forget(MetMut met) {
            met.byAge().clear();
        }

        @Each
        @With(Rank.class)
        @ParentsFirst
        static void meet(Entity self, MetMut met) {
            met.byAge().add(self);
        }
    }
}
