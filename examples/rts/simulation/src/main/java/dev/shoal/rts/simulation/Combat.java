package dev.shoal.rts.simulation;

import dev.shoal.collision.Hit;
import dev.shoal.collision.Space;
import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Navigation;
import dev.shoal.rts.schema.ArmsMut;
import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.DutyView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.HealthMut;
import dev.shoal.rts.schema.HealthView;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.schema.Orders.Aim;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.SiteView;
import dev.shoal.rts.schema.SoldierView;
import dev.shoal.rts.schema.Types;
import dev.shoal.rts.schema.WarMut;
import dev.shoal.schema.Each;
import dev.shoal.schema.Job;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.With;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Lookup;
import dev.shoal.world.Query;
import dev.shoal.world.Seats;
import dev.shoal.world.Tick;
import dev.shoal.world.TickTimer;
import org.jspecify.annotations.Nullable;

/** The systems for fighting, and for its end. */
final class Combat {
    private static final int WATCH_TICKS = 4;

    private Combat() {}

    /** A unit looks around every few ticks. It picks its target if that is in sight, and else the nearest foe. */
    static final class Watch {
        @Job
        static void watch(
                Entity unit,
                ArmsMut arms,
                BodyView body,
                OwnerView owner,
                SoldierView soldier,
                DutyView duty,
                Rows<Types.Troop> troops,
                Space<Vec2> space,
                Tick tick) {
            if ((tick.number() + unit.bits()) % WATCH_TICKS != 0) {
                return;
            }
            Orders.Task task = duty.task();
            Types.Troop troop = troops.get(soldier.troop());
            int foes = Forces.ALL & ~Forces.layerOf(owner.seat());
            int wanted = task.aim() == Aim.MOVE ? 0 : task.aim() == Aim.ATTACK ? Integer.MAX_VALUE : 1;
            arms.foe(Entity.NONE);
            for (Hit<Vec2> foe : space.nearest(body.at(), Fix.of(owner.sight()), foes, wanted)) {
                if (task.aim() != Aim.ATTACK || foe.entity().equals(task.target())) {
                    arms.set(new Forces.Arms(
                            foe.entity(),
                            foe.point(),
                            foe.distance().isAtMost(troop.range().plus(troop.radius())),
                            arms.loaded()));
                }
            }
        }
    }

    static final class Strike {
        @Each
        static void strike(
                ArmsMut arms,
                BodyView body,
                OwnerView owner,
                SoldierView soldier,
                Lookup<HealthMut> healths,
                Rows<Types.Troop> troops,
                Tick tick,
                Events<Forces.Struck> blows) {
            HealthMut health = arms.inRange() && !arms.loaded().isRunning(tick) ? healths.find(arms.foe()) : null;
            if (health != null) {
                Types.Troop troop = troops.get(soldier.troop());
                health.points(health.points() - troop.damage());
                arms.loaded(TickTimer.after(tick, troop.reloadSeconds()));
                blows.emit(new Forces.Struck(body.at(), arms.foeAt(), owner.seat()));
            }
        }
    }

    /** A building that falls leaves plain ground. */
    static final class Fall {
        @Each
        static void fall(
                Entity entity,
                HealthView health,
                @Maybe @Nullable SiteView site,
                Rows<Types.Building> buildings,
                Navigation navigation,
                Changes changes) {
            if (health.points() <= 0) {
                changes.destroy(entity);
                if (site != null) {
                    int cells = buildings.get(site.building()).cells();
                    navigation.fill(site.corner(), Vec2i.of(cells, cells), Muster.GRASS);
                }
            }
        }
    }

    /** The last player who has a building wins. */
    static final class Judge {
        @PerTick
        static void judge(
                @With(Forces.Site.class) Query<OwnerView> builders, WarMut war, Seats match, Changes changes) {
            int standing = 0;
            for (OwnerView owner : builders) {
                standing |= Forces.layerOf(owner.seat());
            }
            if (match.seats() > 1 && Integer.bitCount(standing) <= 1) {
                war.set(new Forces.War(true, standing == 0 ? -1 : Integer.numberOfTrailingZeros(standing)));
                changes.setEnabled(Judge.class, false);
            }
        }
    }
}
