package dev.shoal.trial;

import dev.shoal.match.MatchOptions;
import dev.shoal.math.Rng;
import dev.shoal.schema.Game;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Result;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Unguarded;
import dev.shoal.world.Events;
import dev.shoal.world.Tick;
import dev.shoal.world.WorldOptions;
import java.util.concurrent.Semaphore;

/** The match ends after as many ticks as its setup says, and reports a number drawn from its seed. */
@Game(ticksPerSecond = 60, systems = Lap.End.class)
final class Lap {
    /** A room with a positive {@code fault} hangs in its first tick, and one with a negative one throws there. */
    @Setup
    record Track(int ticks, int fault) {}

    @Result
    record Flag(long drawn) {}

    static final class End {
        @PerTick
        static void end(Track track, Tick tick, Rng random, Events<Flag> flag) {
            dawdle(track.fault());
            if (tick.number() == track.ticks()) {
                flag.emit(new Flag(random.nextLong()));
            }
        }
    }

    static MatchOptions options(int seats, int ticks, int fault) {
        return MatchOptions.of(LapWorld.GAME)
                .withWorld(WorldOptions.DEFAULT.withSeats(seats).with(new Track(ticks, fault)));
    }

    /** Holds the slow rooms until the test lets them go. */
    static final Semaphore BRAKE = new Semaphore(0);

    @Unguarded("It changes no result")
    static void dawdle(int fault) {
        if (fault < 0) {
            throw new IllegalStateException("planted");
        } else if (fault > 0) {
            BRAKE.acquireUninterruptibly();
            BRAKE.release();
        }
    }
}
