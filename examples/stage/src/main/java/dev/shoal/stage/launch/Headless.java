package dev.shoal.stage.launch;

import static java.util.Objects.requireNonNull;

import dev.shoal.inspector.Inspector;
import dev.shoal.inspector.Reloader;
import dev.shoal.match.Match;
import dev.shoal.match.Notice;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.stage.online.Finish;
import dev.shoal.stage.online.Online;
import dev.shoal.view.View;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** The ways to run with no window. Each ends on a line with a tick and its checksum. */
record Headless(Title title, Flags flags, Inspecting inspecting, PrintWriter out, PrintWriter err) {
    private static final int MAX_ROLLBACK_TICKS = 128;
    private static final Duration FRAME = Duration.ofMillis(4);
    private static final Duration WAIT_FOR_GUESTS = Duration.ofMinutes(5);

    void playOffline() throws IOException {
        Timings timings = new Timings();
        WorldOptions options = flags.tuned(flags.load == null ? title.options(flags.players) : title.data())
                .withTimer(timings);
        try (World world = flags.load == null ? title.create(seed(), options) : title.load(flags.load, options)) {
            int ticks = flags.ticksOrDefault();
            Flags.requireRange("--ticks", ticks, (int) Math.min(Integer.MAX_VALUE, world.tick()), Integer.MAX_VALUE);
            Flags.requireRange("--rollback", flags.rollback, 0, (int)
                    Math.min(MAX_ROLLBACK_TICKS, options.snapshotLimitBytes() / title.changingBytes(world)));
            out.println(title.describe(world) + " threads=" + flags.threads + " simd="
                    + (world.usesSimd() ? "on" : "off") + " rollback=" + flags.rollback);
            inspecting.show(page -> page.inspect(world));
            Stepper stepper = new Stepper(title, world, flags.rollback);
            if (flags.record == null) {
                stepper.runTo(ticks, err, _ -> {});
            } else {
                try (Recorder recorder = new Recorder(flags.resumed(), world, flags.record)) {
                    stepper.runTo(ticks, err, recorder::step);
                }
            }
            if (flags.save != null) {
                world.save(flags.save);
            }
            timings.print(out);
            show(world);
            printEnd(world.tick(), world.checksum());
            inspecting.close();
        }
    }

    /** Bots play in real time, up to {@code --ticks} or until the thread is interrupted. */
    void playLive() throws IOException {
        if (flags.watch) {
            try (Reloader<Version> reloader = Watching.start(title, flags, false, seed())) {
                inspecting.show(page -> page.inspect(reloader));
                playLive(() -> {
                    if (reloader.poll()) {
                        out.println("reloaded");
                    }
                    return reloader.match();
                });
            }
        } else {
            Pilot pilot = new Pilot(title, false, null);
            try (Match match = pilot.board(inspecting.follow(flags.offline(pilot, seed())))) {
                playLive(() -> match);
            }
        }
    }

    private void playLive(Supplier<Match> present) {
        for (boolean over = false; !over; LockSupport.parkNanos(FRAME.toNanos())) {
            Match match = present.get();
            for (Notice notice : match.advance(System.nanoTime()).notices()) {
                if (notice instanceof Notice.Ended end) {
                    err.println(end.detail());
                }
            }
            try (View view = requireNonNull(match.view())) {
                over = Thread.interrupted()
                        || (!flags.watch && match.result(Object.class).isPresent())
                        || (flags.ticks != null && view.confirmed().tick() >= flags.ticks);
                if (over) {
                    printEnd(view.confirmed().tick(), view.confirmed().checksum());
                }
            }
        }
    }

    void playOnline() throws IOException {
        Pilot pilot = new Pilot(title, false, flags.record);
        Finish finish = new Finish(flags.ticksOrDefault(), err);
        try (Online online = new Online(flags.online, flags.game(), seed(), flags.ticksOrDefault(), out)) {
            Match match = online.enter(flags.game().withInput(pilot), made -> {
                pilot.board(inspecting.follow(made));
                if (!flags.online.isThin()) {
                    finish.watch(made);
                }
            });
            if (match.ending().isEmpty()) {
                out.println("transport=" + online.link() + " seats=" + match.seats());
            }
            long checksum = finish.await(match);
            try (View view = requireNonNull(match.view())) {
                show(view.confirmed());
            }
            printEnd(finish.tick(), checksum);
            online.leave(WAIT_FOR_GUESTS);
        }
    }

    void verify(Path file) throws IOException {
        Replay replay = flags.readReplay(file);
        inspecting.show(page -> page.inspect(flags.gameOf(replay), replay));
        inspecting.show(Inspector::await);
        if (!flags.inspect && replay.isUnverified()) {
            out.println("unverified");
            showTick(replay, flags.ticks == null ? replay.lastTick() : flags.ticks);
        } else if (!flags.inspect) {
            verify(file, replay);
        }
    }

    private void verify(Path file, Replay replay) throws IOException {
        Replay.Verification result = replay.verify(flags.gameOf(replay));
        if (!result.agrees()) {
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
            title.chart(state, flags.screenshot);
        }
        title.report(state, out);
    }

    private void printEnd(long tick, long checksum) {
        out.println("tick=" + tick + " checksum=" + HexFormat.of().toHexDigits(checksum));
    }

    private long seed() {
        return flags.seed == null ? 1 : flags.seed;
    }
}
