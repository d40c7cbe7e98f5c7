package dev.shoal.boids.launcher;

import static java.util.Objects.requireNonNull;

import dev.shoal.boids.schema.PlayerView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.ScoreView;
import dev.shoal.boids.schema.Sharks;
import dev.shoal.boids.simulation.BoidsWorld;
import dev.shoal.boids.view.Chart;
import dev.shoal.match.Match;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.stage.online.Finish;
import dev.shoal.stage.online.Online;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.SaveException;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;

/** The ways to run with no window. Each ends on a line with a tick and its checksum. */
record Headless(Flags flags, PrintWriter out, PrintWriter err) {
    private static final int MAX_ROLLBACK_TICKS = 128;
    private static final Duration WAIT_FOR_GUESTS = Duration.ofMinutes(5);

    /** A save has its rules. A {@code --config} that says otherwise is refused, not ignored. */
    static BoidsWorld load(Flags flags, Path save, WorldOptions options) throws IOException {
        Rules given = flags.config == null ? null : flags.rules();
        BoidsWorld world = BoidsWorld.load(save, options);
        Rules saved = world.constant(Rules.class);
        if (given != null && !given.equals(saved)) {
            world.close();
            throw new SaveException(
                    "the config Rules differs from the one that it was saved with. Leave out --config.");
        }
        return world;
    }

    void playOffline() throws IOException {
        Timings timings = new Timings();
        WorldOptions options = flags.world(flags.load == null).withTimer(timings);
        try (BoidsWorld world =
                flags.load == null ? BoidsWorld.create(seed(), options) : load(flags, flags.load, options)) {
            int fish = world.constant(Rules.class).start().fish();
            int ticks = flags.ticksOrDefault();
            Flags.requireRange("--ticks", ticks, (int) Math.min(Integer.MAX_VALUE, world.tick()), Integer.MAX_VALUE);
            // The ring holds each tick's positions and headings.
            Flags.requireRange("--rollback", flags.rollback, 0, (int)
                    Math.min(MAX_ROLLBACK_TICKS, options.snapshotLimitBytes() / (100L * Math.max(1, fish))));
            out.println("fish=" + fish + " threads=" + flags.threads + " simd=" + (world.usesSimd() ? "on" : "off")
                    + " rollback=" + flags.rollback);
            Stepper stepper = new Stepper(world, flags.rollback);
            if (flags.record == null) {
                stepper.runTo(ticks, err, _ -> {});
            } else {
                try (Recorder recorder = new Recorder(world, flags.threads, flags.record)) {
                    stepper.runTo(ticks, err, recorder::step);
                }
            }
            if (flags.save != null) {
                world.save(flags.save);
            }
            timings.print(out);
            show(world);
            printEnd(world.tick(), world.checksum());
        }
    }

    void playOnline() throws IOException {
        Pilot pilot = new Pilot(Optional::empty, flags.record);
        Finish finish = new Finish(flags.ticksOrDefault(), err);
        try (Online online = new Online(flags.online, seed(), out)) {
            Match match = online.enter(flags.game().withInput(pilot), made -> finish.watch(pilot.board(made)));
            if (match.ending().isEmpty()) {
                out.println("transport=" + online.link() + " seats=" + match.seats());
            }
            long checksum = finish.await(match);
            try (View view = requireNonNull(match.view())) {
                show(view.confirmed());
            }
            printEnd(flags.ticksOrDefault(), checksum);
            online.leave(WAIT_FOR_GUESTS);
        }
    }

    void verify(Path file) throws IOException {
        Replay replay = Replay.read(file);
        Replay.Verification result = replay.verify(flags.gameOf(replay));
        if (!result.matches()) {
            throw new IOException(file + ": the state differs from the replay's in tick " + result.tick());
        }
        if (flags.ticks != null || flags.screenshot != null) {
            showTick(replay, flags.ticks == null ? result.tick() : flags.ticks);
        } else {
            printEnd(result.tick(), result.checksum());
        }
        if (replay.ending() == Replay.Ending.DAMAGED) {
            throw new IOException(file + ": it is damaged after tick " + result.tick());
        } else if (replay.ending() == Replay.Ending.CUT_SHORT) {
            err.println("The replay is cut short after tick " + result.tick());
        }
    }

    private void showTick(Replay replay, long tick) throws IOException {
        try (Match match = Match.replay(flags.gameOf(replay), replay)) {
            match.seek(tick);
            while (match.advance(0).status() == Status.CATCHING_UP) {
                Thread.onSpinWait();
            }
            try (View view = requireNonNull(match.view())) {
                show(view.confirmed());
                printEnd(view.confirmed().tick(), view.confirmed().checksum());
            }
        }
    }

    private void show(WorldState state) throws IOException {
        if (flags.screenshot != null) {
            Chart.write(state, flags.screenshot);
        }
        for (Entity shark : state.query(Filter.of(Sharks.Shark.class))) {
            PlayerView player = PlayerView.of(state, shark);
            out.println("shark " + player.seat() + " ate " + player.score() + " fish");
        }
        if (ScoreView.of(state).over()) {
            out.println("shark " + ScoreView.of(state).winner() + " won");
        }
    }

    private void printEnd(long tick, long checksum) {
        out.println("tick=" + tick + " checksum=" + HexFormat.of().toHexDigits(checksum));
    }

    private long seed() {
        return flags.seed == null ? 1 : flags.seed;
    }
}
