package dev.shoal.bench.relay;

import dev.shoal.match.MatchOptions;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.WorldOptions;

/** A heavy room's game: 100,000 entities that all move in each tick. */
@Game(ticksPerSecond = Sticks.RATE, systems = Quarry.Drift.class)
final class Quarry {
    /** Zero makes a light room of the same game, since a referee takes only one. */
    @Setup
    record Size(int stones) {}

    @Component
    record Stone(Vec2 at, Vec2 velocity) {}

    private Quarry() {}

    static MatchOptions options(int seats, int stones) {
        return MatchOptions.of(QuarryWorld.GAME)
                .withWorld(WorldOptions.DEFAULT.withSeats(seats).withSimd(false).with(new Size(stones)));
    }

    static final class Drift {
        @Start
        static void scatter(Size size, Rng random, Changes changes) {
            changes.spawnAll(size.stones(), _ -> new Stone(random.inCircle(Fix.of(1000)), random.inCircle(Fix.ONE)));
        }

        @Job
        static void drift(StoneMut stone) {
            stone.at(stone.at().plus(stone.velocity()));
        }
    }
}
