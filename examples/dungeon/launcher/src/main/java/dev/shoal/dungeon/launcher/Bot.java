package dev.shoal.dungeon.launcher;

import dev.shoal.dungeon.simulation.Dungeon;
import dev.shoal.dungeon.simulation.HeroView;
import dev.shoal.dungeon.simulation.SitesView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.Waypoint;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Character3View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.Comparator;
import java.util.stream.Stream;

/** Plays a seat: it runs behind a good of its own, and shoves that along the way to the goal. */
final class Bot {
    /** Each seat has its share of the goods, so that bots do not fight over one. */
    private static final int SHARES = 4;

    private Bot() {}

    static Dungeon.Pad play(WorldState state, int seat, MeshPathfinder ways) {
        Entity hero = state.query(Filter.of(Dungeon.Hero.class)).stream()
                .filter(each -> HeroView.of(state, each).seat() == seat)
                .findFirst()
                .orElseThrow();
        Vec3 at = Body3View.of(state, hero).at();
        Vec3 goal = SitesView.of(state).goal();
        Vec3 good = state.query(Filter.of(Dungeon.Good.class)).stream()
                .min(Comparator.comparing((Entity each) -> each.slot() % SHARES != seat)
                        .thenComparing(each -> Body3View.of(state, each).at().distance(goal)))
                .map(each -> Body3View.of(state, each).at())
                .orElse(goal);
        Vec3 home = heading(ways, good, goal);
        Vec3 towards = good.minus(at);
        boolean isBehind = towards.length().isLessThan(Fix.TWO)
                && towards.withY(Fix.ZERO).normalise().dot(home).isGreaterThan(Fix.ratio(7, 10));
        Vec3 way = isBehind
                ? towards.withY(Fix.ZERO).normalise()
                : heading(ways, at, good.minus(home.times(Fix.ratio(3, 2))));
        boolean isBlocked = !Character3View.of(state, hero).touches().isEmpty();
        return new Dungeon.Pad(
                Vec2.of(sixteenths(way.x()), sixteenths(way.z().negate())),
                isBlocked && (state.tick() + 7L * seat) % 40 == 0,
                (isBehind || isBlocked)
                        && good.distance(at).isLessThan(Fix.ratio(3, 2))
                        && (state.tick() + seat) % 8 == 0);
    }

    /** The direction in which a route begins. */
    private static Vec3 heading(MeshPathfinder ways, Vec3 from, Vec3 to) {
        return Stream.concat(ways.find(from, to).turns().stream().skip(1).map(Waypoint::at), Stream.of(to))
                .map(turn -> turn.minus(from).withY(Fix.ZERO))
                .filter(way -> way.length().isGreaterThan(Fix.HALF))
                .findFirst()
                .orElse(to.minus(from).withY(Fix.ZERO))
                .normalise();
    }

    private static Fix sixteenths(Fix value) {
        return Fix.ratio(Math.round(16 * value.toDouble()), 16);
    }
}
