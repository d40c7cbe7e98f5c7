package dev.shoal.stage.launch;

import dev.shoal.inspector.Reloader;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.Replay;
import dev.shoal.runtime.GameType;
import dev.shoal.stage.online.Online;
import dev.shoal.stage.window.Show;
import dev.shoal.stage.window.Window;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The ways to run in a window. */
record Windowed(Title title, Flags flags, Inspecting inspecting, PrintWriter out) {
    private static final Duration WARM_UP = Duration.ofSeconds(3);

    void run() throws IOException {
        warmUp();
        Pilot pilot = new Pilot(title, true, flags.record);
        if (flags.replay != null) {
            Replay replay = flags.readReplay(flags.replay);
            try (Match match = Match.replay(flags.gameOf(replay), replay)) {
                inspecting.show(page -> page.inspect(flags.gameOf(replay), replay));
                show(match, () -> "", replay, null);
            }
        } else if (flags.online.isOnline()) {
            try (Online online = new Online(flags.online, flags.game(), seed(), RoomOptions.MAX_TICK, out)) {
                Match match = online.enter(flags.game().withInput(pilot), made -> pilot.board(inspecting.follow(made)));
                requireLive(match);
                show(
                        match,
                        online::link,
                        null,
                        flags.record == null ? _ -> pilot.board(inspecting.follow(online.rematch())) : null);
            }
        } else if (flags.watch) {
            watch();
        } else {
            UnaryOperator<Match> rematch = over -> {
                over.close();
                return pilot.board(inspecting.follow(Match.offline(flags.game().withInput(pilot), seed())));
            };
            try (Match match = pilot.board(inspecting.follow(flags.offline(pilot, seed())))) {
                show(
                        match,
                        () -> "",
                        null,
                        flags.record == null && flags.save == null && flags.load == null ? rematch : null);
            }
        }
    }

    private void watch() throws IOException {
        try (Reloader<Version> reloader = Watching.start(title, flags, true, seed())) {
            inspecting.show(page -> page.inspect(reloader));
            Window.open(
                    showOf(reloader.match(), () -> "", null, null),
                    () -> reloader.game().scene(),
                    reloader);
        }
    }

    /** Only before a new match: a replay or a save brings options of its own, and nobody plays during a screenshot. */
    private void warmUp() {
        if (flags.replay == null && flags.load == null && flags.screenshot == null) {
            title.game().game().warmUp(flags.game().world(), WARM_UP, share -> {
                out.printf("\rWarming up: %3d%%%s", Math.round(100 * share), share == 1 ? System.lineSeparator() : "");
                out.flush();
            });
        }
    }

    private void show(
            Match match, Supplier<String> link, @Nullable Replay replay, @Nullable UnaryOperator<Match> rematch)
            throws IOException {
        Window.open(showOf(match, link, replay, rematch), () -> title.scene(flags.resumed()), null);
        requireLive(match);
    }

    private Show showOf(
            Match match, Supplier<String> link, @Nullable Replay replay, @Nullable UnaryOperator<Match> rematch) {
        long lastTick = flags.ticks == null && flags.screenshot == null ? Long.MAX_VALUE : flags.ticksOrDefault();
        GameType game = title.game().game();
        return new Show(
                "Shoal: " + game.name(),
                match,
                game.ticksPerSecond(),
                link,
                replay,
                rematch,
                lastTick,
                flags.screenshot,
                flags.save);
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
