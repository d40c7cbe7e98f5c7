package dev.shoal.brawler.simulation;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.BodyView;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.Fighters.Pad;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.collision.Hits;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;

/** How a bot plays. It knows only what the space tells it, so it runs in a system and outside the world alike. */
public final class Brain {
    private static final Fix ANYWHERE = Fix.of(100);
    private static final Fix GREED = Fix.of(6);
    private static final Fix FEELER = Fix.of(2);
    private static final Fix EIGHTH = Fix.PI.dividedBy(4);
    private static final int MOOD_TICKS = 100;

    private Brain() {}

    /** For a hero's seat, from outside the world. */
    public static Pad play(WorldState state, int seat) {
        for (Entity hero : state.query(Filter.of(Fighters.Motion.class))) {
            FighterView fighter = FighterView.of(state, hero);
            if (fighter.seat() == seat) {
                Fix range = state.rows(Tuning.Weapon.class)
                        .get(state.rows(Tuning.Hero.class).get(fighter.hero()).weapon())
                        .range();
                return think(state.derive(Space.FLAT), BodyView.of(state, hero), fighter, range, state.tick());
            }
        }
        return Pad.STILL;
    }

    /** Closes in on the nearest foe, circles it within range, and picks up what lies on the way. */
    static Pad think(Space<Vec2> space, BodyView body, FighterView fighter, Fix range, long tick) {
        Vec2 at = body.at();
        int hand = (tick / (MOOD_TICKS + 17L * fighter.seat())) % 2 == 0 ? 1 : -1;
        Hits<Vec2> foes = space.nearest(at, ANYWHERE, Arena.HEROES & ~Arena.layerOf(fighter.team()), 1);
        Vec2 toFoe = foes.isEmpty() ? Vec2.ZERO : foes.get(0).point().minus(at);
        boolean canHit = !foes.isEmpty()
                && toFoe.length().isLessThan(range)
                && space.castRay(at, toFoe, Arena.WALLS).isEmpty();
        Hits<Vec2> loot = space.nearest(at, GREED, Arena.PICKUPS, 1);
        Vec2 wish = !loot.isEmpty()
                ? loot.get(0).point().minus(at)
                : canHit && toFoe.length().isLessThan(range.dividedBy(2))
                        ? toFoe.perpendicular().times(hand)
                        : toFoe;
        Vec2 feeler = wish.normalise().times(FEELER.min(wish.length()));
        for (int turns = 0;
                turns < 7 && !space.sweep(body.shape(), at, feeler, Arena.WALLS).isEmpty();
                turns++) {
            feeler = feeler.rotate(EIGHTH.times(hand));
        }
        return Pad.of(feeler, toFoe, canHit);
    }
}
