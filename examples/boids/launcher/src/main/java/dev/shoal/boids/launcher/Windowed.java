package dev.shoal.boids.launcher;

import dev.shoal.boids.simulation.BoidsWorld;
import dev.shoal.boids.view.Helm;
import dev.shoal.boids.view.Sea;
import dev.shoal.match.Match;
import dev.shoal.match.Replay;
import dev.shoal.stage.online.Online;
import dev.shoal.stage.window.Show;
import dev.shoal.stage.window.Window;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ways to run in a window. */
record Windowed(Flags flags, PrintWriter out) {
    private static final int TICKS_PER_SECOND = BoidsWorld.GAME.ticksPerSecond();

    void run() throws IOException {
        Helm helm = new Helm();
        Pilot pilot = new Pilot(helm::read, flags.record);
        if (flags.replay != null) {
            Replay replay = Replay.read(flags.replay);
            try (Match match = Match.replay(flags.gameOf(replay), replay)) {
                show(match, helm, () -> "", replay, null);
            }
        } else if (flags.online.isOnline()) {
            try (Online online = new Online(flags.online, seed(), out)) {
                Match match = online.enter(flags.game().withInput(pilot), pilot::board);
                requireLive(match);
                show(match, helm, online::link, null, null);
            }
        } else {
            Supplier<Match> offline =
                    () -> pilot.board(Match.offline(flags.game().withInput(pilot), seed()));
            try (Match match = offline.get()) {
                show(match, helm, () -> "", null, flags.record == null ? offline : null);
            }
        }
    }

    private void show(
            Match match, Helm helm, Supplier<String> link, @Nullable Replay replay, @Nullable Supplier<Match> rematch)
            throws IOException {
        long lastTick = flags.ticks == null && flags.screenshot == null ? Long.MAX_VALUE : flags.ticksOrDefault();
        Window.open(
                new Show("Shoal", match, TICKS_PER_SECOND, link, replay, rematch, lastTick, flags.screenshot),
                () -> new Sea(helm, TICKS_PER_SECOND));
        requireLive(match);
    }

    private long seed() {
        return flags.seed == null ? new SplittableRandom().nextLong() : flags.seed;
    }

    private static void requireLive(Match match) throws IOException {
        if (match.ending().isPresent()) {
            throw Online.failure(match.ending().orElseThrow());
        }
    }
}
