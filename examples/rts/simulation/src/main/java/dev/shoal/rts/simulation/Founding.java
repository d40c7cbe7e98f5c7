package dev.shoal.rts.simulation;

import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Terrain;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.TreasuryMut;
import dev.shoal.rts.schema.Types;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Seats;

/** Makes the map from the seed, and gives each player a keep and an army, in a ring around its middle. */
final class Founding {
    private static final int SWAMP = 6;
    private static final int CELLS_PER_FEATURE = 500;
    private static final int FIRST_GOLD = 600;
    private static final int NODES_PER_TICK = 80_000;
    private static final Fix GOLDEN_ANGLE = Fix.parse("2.39996");

    @Start
    static void found(
            Types.Field field,
            Rows<Types.Troop> troops,
            Rows<Types.Building> buildings,
            TreasuryMut treasury,
            Navigation navigation,
            Seats match,
            Rng random,
            Changes changes) {
        int side = field.side();
        navigation.reset(side, side, Muster.GRASS);
        navigation.setBudget(NODES_PER_TICK);
        for (int feature = side * side / CELLS_PER_FEATURE; feature > 0; feature--) {
            Vec2 at = Vec2.of(random.nextInt(side), random.nextInt(side));
            Vec2 along = Vec2.ofAngle(Fix.ratio(random.nextInt(628), 100)).times(2);
            for (int blob = 2 + random.nextInt(6); blob > 0; blob--) {
                disc(
                        navigation,
                        at.plus(along.times(blob)).floor(),
                        1 + random.nextInt(3) + (feature % 4 == 0 ? 2 : 0),
                        feature % 4 == 0 ? SWAMP : Terrain.BLOCKED);
            }
        }
        int players = Math.min(match.seats(), Forces.MAX_PLAYERS);
        int each = field.units() / Math.max(1, players);
        for (int seat = 0; seat < players; seat++) {
            disc(
                    navigation,
                    home(field, seat, players).floor(),
                    (int) reach(each).ceil() + 3,
                    Muster.GRASS);
        }
        Types.Building keep = buildings.all().getFirst();
        for (int seat = 0; seat < players; seat++) {
            Vec2 home = home(field, seat, players);
            treasury.gold(seat, FIRST_GOLD);
            Muster.building(keep, seat, Muster.cellOf(home, keep.cells()), navigation, changes);
            for (int unit = 0; unit < each; unit++) {
                // One in twenty is of the last kind, and the others take turns.
                int kinds = troops.all().size();
                Types.Troop troop = troops.all().get(unit % 20 == 19 ? kinds - 1 : unit % Math.max(1, kinds - 1));
                Muster.unit(
                        troop,
                        seat,
                        home.plus(Vec2.ofAngle(GOLDEN_ANGLE.times(unit)).times(reach(unit))),
                        changes);
            }
        }
    }

    private static Vec2 home(Types.Field field, int seat, int players) {
        Vec2 outward = Vec2.ofAngle(Fix.TWO_PI.times(Fix.ratio(8L * seat + 5L * players, 8L * players)));
        return Vec2.of(field.side(), field.side()).dividedBy(2).plus(outward.times(Fix.ratio(field.side(), 3)));
    }

    /** How far from a keep so many units stand. */
    private static Fix reach(int units) {
        return Fix.ratio(units, 2).plus(Fix.of(30)).sqrt();
    }

    private static void disc(Navigation navigation, Vec2i centre, int radius, int cost) {
        for (int y = -radius; y <= radius; y++) {
            int half =
                    (int) Fix.of(radius * radius + radius - (long) y * y).sqrt().floor();
            navigation.fill(centre.plus(Vec2i.of(-half, y)), Vec2i.of(2 * half + 1, 1), cost);
        }
    }
}
