package dev.shoal.trial.family;

import dev.shoal.hierarchy.Offset2;
import dev.shoal.hierarchy.Offset3;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import dev.shoal.schema.Disabling;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.OnDestroy;
import dev.shoal.schema.OnRemove;
import dev.shoal.schema.Parent;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Relation;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Struct;
import dev.shoal.schema.Transform;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import java.util.List;

/** Parents, friends and owners, which commands in a singleton change from within a system. */
@Game(
        ticksPerSecond = 30,
        systems = {Family.Obey.class, Family.Mourn.class, Family.Count.class})
final class Family {
    private Family() {}

    @Component
    record Child(@Parent Entity of) {}

    @Component
    record Ties(
            @Relation Entity friend,
            @Relation(onDestroy = OnDestroy.DESTROY) Entity owner) {}

    @Component
    @Transform
    record Spot(Vec2 at, Fix turn) {}

    @Component
    record Pinned(Offset2 offset) {}

    @Component
    @Transform
    record Site(Vec3 at, Quat turn) {}

    @Component
    record Mounted(Offset3 offset) {}

    @Component
    @Disabling
    record Asleep() {}

    @Component
    record Brood(int children) {}

    enum Verb {
        DESTROY,
        ADOPT,
        BEFRIEND
    }

    @Struct
    record Wish(Verb verb, Entity subject, Entity object) {}

    @Singleton
    record Wishes(List<Wish> next, int mourned) {}

    static final class Obey {
        @PerTick
        static void obey(WishesMut wishes, Lookup<TiesMut> ties, Changes changes) {
            for (Wish wish : wishes.next()) {
                switch (wish.verb()) {
                    case DESTROY -> changes.destroy(wish.subject());
                    case ADOPT -> changes.add(wish.subject(), new Child(wish.object()));
                    case BEFRIEND -> ties.get(wish.subject()).friend(wish.object());
                }
            }
            wishes.next().clear();
        }
    }

    static final class Mourn {
        @OnRemove
        static void mourn(Ties ties, WishesMut wishes) {
            wishes.mourned(wishes.mourned() + 1);
        }
    }

    static final class Count {
        @Job
        static void count(Entity self, BroodMut brood, Relations relations) {
            brood.children(relations.children(self).size());
        }
    }
}
