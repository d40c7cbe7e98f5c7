package dev.shoal.stage.online;

import dev.shoal.match.Match;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.view.View;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;

/** Runs a match with no window until it has confirmed a tick or has its result, and keeps that tick's checksum. */
public final class Finish {
    private static final Duration FRAME = Duration.ofMillis(4);
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(2);

    private long tick;
    private long latestChecksum;
    private final PrintWriter progress;
    private OptionalLong checksum = OptionalLong.empty();
    private long confirmed = -1;
    private boolean watching;

    public Finish(long tick, PrintWriter progress) {
        this.tick = tick;
        this.progress = progress;
    }

    /** Call it before the first advance of a match that is not thin. For a thin one, the checksum is that of what it sees. */
    public void watch(Match match) {
        watching = true;
        match.onConfirmedTick(each -> note(each.tick(), each.checksum()));
    }

    private void look(Match match) {
        try (View view = match.view()) {
            if (view != null) {
                note(view.confirmed().tick(), view.confirmed().checksum());
            }
        }
    }

    private void note(long reached, long itsChecksum) {
        confirmed = reached;
        latestChecksum = itsChecksum;
        checksum = confirmed == tick ? OptionalLong.of(itsChecksum) : checksum;
    }

    /** The tick at which it has stopped. */
    public long tick() {
        return tick;
    }

    /** Returns the checksum, or throws {@link IOException} with the reason why there is none to trust. */
    public long await(Match match) throws IOException {
        long reportedAt = System.nanoTime();
        Status reported = Status.CONNECTING;
        while (confirmed < tick) {
            Progress step = match.advance(System.nanoTime());
            for (Notice notice : step.notices()) {
                tell(notice, match);
            }
            if (!watching) {
                look(match);
            }
            if (match.result(Object.class).isPresent() && confirmed >= 0 && confirmed < tick) {
                tick = confirmed;
                return latestChecksum;
            } else if (Thread.interrupted()) {
                throw new IOException("Left the match in tick " + Math.max(0, confirmed));
            } else if (step.status() == Status.ENDED && checksum.isEmpty()) {
                throw Online.failure(match.ending().orElseThrow());
            } else if (step.status() == Status.FINISHED && confirmed < tick) {
                throw new IOException("The room's last tick comes before tick " + tick);
            } else if (System.nanoTime() - reportedAt > PROGRESS_INTERVAL.toNanos()
                    && (step.status() != reported || reported == Status.RUNNING)) {
                reportedAt = System.nanoTime();
                reported = step.status();
                progress.println(
                        reported == Status.RUNNING
                                ? "at tick " + confirmed + " of " + tick
                                : reported.name().toLowerCase(Locale.ROOT).replace('_', ' '));
            }
            LockSupport.parkNanos(FRAME.toNanos());
        }
        return checksum.orElseThrow(
                () -> new IOException("The match was past tick " + tick + " when this client came"));
    }

    private void tell(Notice notice, Match match) throws IOException {
        switch (notice) {
            case Notice.Restored(long from) -> progress.println("took a snapshot of tick " + from);
            case Notice.Desynced desync -> progress.println("desync in tick " + desync.tick());
            case Notice.ReportReady _ ->
                progress.println(match.desyncReport().orElseThrow().toText());
            case Notice.RecordingFailed(IOException failure) ->
                throw new IOException("The replay cannot be written: " + failure.getMessage(), failure);
            default -> {}
        }
    }
}
