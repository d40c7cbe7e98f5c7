package dev.shoal.dungeon.launcher;

import dev.shoal.dungeon.simulation.Dungeon;
import dev.shoal.dungeon.simulation.HeroView;
import dev.shoal.dungeon.simulation.SitesView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Character3View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.Comparator;

/** Plays a seat: it runs behind the good that is handiest, and shoves that towards the goal. */
final class Bot {
    private Bot() {}

    static Dungeon.Pad play(WorldState state, int seat) {
        Entity hero = state.query(Filter.of(Dungeon.Hero.class)).stream()
                .filter(each -> HeroView.of(state, each).seat() == seat)
                .findFirst()
                .orElseThrow();
        Vec3 at = Body3View.of(state, hero).at();
        Vec3 goal = SitesView.of(state).goal();
        Vec3 good = state.query(Filter.of(Dungeon.Good.class)).stream()
                .map(each -> Body3View.of(state, each).at())
                .min(Comparator.comparing(place -> place.distance(at)
                        .plus(place.distance(goal))
                        .plus(place.y().minus(at.y()).abs().times(3))))
                .orElse(goal);
        Vec3 home = goal.minus(good).withY(Fix.ZERO).normalise();
        Vec3 towards = good.minus(at).withY(Fix.ZERO);
        boolean isBehind = towards.normalise().dot(home).isGreaterThan(Fix.ratio(4, 5));
        Vec3 way = (isBehind ? towards : towards.minus(home.times(Fix.ratio(3, 2)))).normalise();
        boolean isBlocked = !Character3View.of(state, hero).touches().isEmpty();
        return new Dungeon.Pad(
                Vec2.of(sixteenths(way.x()), sixteenths(way.z().negate())),
                isBlocked && (state.tick() + 7L * seat) % 40 == 0,
                (isBehind || isBlocked)
                        && good.distance(at).isLessThan(Fix.ratio(3, 2))
                        && (state.tick() + seat) % 8 == 0);
    }

    private static Fix sixteenths(Fix value) {
        return Fix.ratio(Math.round(16 * value.toDouble()), 16);
    }
}
