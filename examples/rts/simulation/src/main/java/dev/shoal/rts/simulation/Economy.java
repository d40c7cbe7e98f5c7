package dev.shoal.rts.simulation;

import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Terrain;
import dev.shoal.rts.schema.BarracksMut;
import dev.shoal.rts.schema.FogView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.SiteView;
import dev.shoal.rts.schema.SoldierView;
import dev.shoal.rts.schema.TreasuryMut;
import dev.shoal.rts.schema.Types;
import dev.shoal.schema.Each;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Issued;
import dev.shoal.world.Lookup;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;
import dev.shoal.world.TickTimer;

/** The systems for gold, and for what it buys. */
final class Economy {
    private static final int MAX_QUEUE = 10;
    private static final int MAX_GOLD = 1_000_000;

    private Economy() {}

    static final class Spend {
        @PerTick
        static void spend(
                Commands<Orders.Build> builds,
                Commands<Orders.Train> trains,
                Lookup<OwnerView> owners,
                Lookup<SiteView> sites,
                Lookup<BarracksMut> barracks,
                TreasuryMut treasury,
                FogView fog,
                Rows<Types.Building> buildings,
                Rows<Types.Troop> troops,
                Navigation navigation,
                Changes changes) {
            for (Issued<Orders.Build> issued : builds) {
                Orders.Build build = issued.command();
                Types.Building building = buildings.has(build.building()) ? buildings.get(build.building()) : null;
                if (building != null
                        && navigation.fits(build.corner(), building.cells())
                        && Forces.Fog.sees(
                                fog.squares(), issued.seat(), build.corner().toVec2())
                        && pay(treasury, issued.seat(), building.price())) {
                    Muster.building(building, issued.seat(), build.corner(), navigation, changes);
                }
            }
            for (Issued<Orders.Train> issued : trains) {
                Orders.Train train = issued.command();
                SiteView site = sites.find(train.building());
                if (site != null
                        && owners.get(train.building()).seat() == issued.seat()
                        && buildings.get(site.building()).trains().contains(train.troop())
                        && barracks.get(train.building()).queue().size() < MAX_QUEUE
                        && pay(
                                treasury,
                                issued.seat(),
                                troops.get(train.troop()).price())) {
                    barracks.get(train.building()).queue().add(train.troop());
                }
            }
        }

        private static boolean pay(TreasuryMut treasury, int seat, int price) {
            boolean affords = treasury.gold(seat) >= price;
            treasury.gold(seat, treasury.gold(seat) - (affords ? price : 0));
            return affords;
        }
    }

    /** A troop that is ready waits until there is room for it beside its building, and on the map. */
    static final class Produce {
        @Each
        static void produce(
                BarracksMut barracks,
                SiteView site,
                OwnerView owner,
                TreasuryMut treasury,
                Query<SoldierView> soldiers,
                Rows<Types.Building> buildings,
                Rows<Types.Troop> troops,
                Terrain terrain,
                Tick tick,
                Changes changes) {
            Types.Building building = buildings.get(site.building());
            if (tick.number() % tick.perSecond() == 0) {
                treasury.gold(owner.seat(), Math.min(MAX_GOLD, treasury.gold(owner.seat()) + building.goldPerSecond()));
            }
            if (barracks.queue().isEmpty() || barracks.ready().isRunning(tick)) {
                return;
            }
            Types.Troop troop = troops.get(barracks.queue().getFirst());
            Vec2 outward = Vec2.ofAngle(Fix.of(tick.number())).times(building.cells() + (long) troop.cells());
            Vec2 door = Muster.centreOf(site.corner(), building.cells()).plus(outward);
            if (!barracks.ready().isDue(tick)) {
                barracks.ready(TickTimer.after(tick, troop.trainSeconds()));
            } else if (soldiers.count() < Types.Field.MAX_UNITS
                    && terrain.fits(Muster.cellOf(door, troop.cells()), troop.cells())) {
                Muster.unit(troop, owner.seat(), door, changes);
                barracks.queue().removeFirst();
                barracks.ready(TickTimer.NONE);
            }
        }
    }
}
