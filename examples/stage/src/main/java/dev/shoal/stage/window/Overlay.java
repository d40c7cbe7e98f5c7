package dev.shoal.stage.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import dev.shoal.match.Match;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.world.SeatStatus;
import java.util.List;
import java.util.Locale;

/** Shows what the match costs, and why it stands still. */
final class Overlay {
    private static final long PERIOD_NANOS = 500_000_000;
    private static final Color DIM = new Color(0.8f, 0.93f, 1, 0.85f);

    private Status status = Status.CONNECTING;
    private long statusSince = System.nanoTime();
    private long periodStart = statusSince;
    private long workNanos;
    private int steps;
    private int deepest;
    private double shownTickMillis;
    private int shownDepth;
    private String news = "";
    private long newsAt;

    void note(Progress progress, long nanos) {
        long now = System.nanoTime();
        statusSince = progress.status() == status ? statusSince : now;
        status = progress.status();
        workNanos += progress.steps() > 0 ? nanos : 0;
        steps += progress.steps();
        deepest = Math.max(deepest, progress.rolledBackTicks());
        if (now - periodStart > PERIOD_NANOS) {
            shownTickMillis = workNanos / 1e6 / Math.max(1, steps);
            shownDepth = deepest;
            periodStart = now;
            workNanos = steps = deepest = 0;
        }
        progress.notices().stream()
                .map(Overlay::describe)
                .filter(line -> !line.isEmpty())
                .forEach(this::tell);
    }

    void tell(String line) {
        news = line;
        newsAt = System.nanoTime();
    }

    Status status() {
        return status;
    }

    void draw(Ink ink, Match match, Progress progress, String link) {
        List<String> lines = List.of(
                link.isEmpty() ? "offline" : link + " ping " + progress.roundTripNanos() / 1_000_000 + " ms",
                "rollback " + shownDepth,
                String.format(Locale.ROOT, "tick %.2f ms", shownTickMillis),
                Gdx.graphics.getFramesPerSecond() + " fps");
        ink.panel(ink.width() - 186, Ink.HEIGHT - 106, 170, 90);
        for (int i = 0; i < lines.size(); i++) {
            ink.text(lines.get(i), ink.width() - 28, Ink.HEIGHT - 37 - 19 * i, 9, Ink.RIGHT, DIM);
        }
        if (System.nanoTime() - newsAt < 8 * PERIOD_NANOS) {
            ink.text(news, ink.width() / 2, 130, 12, Ink.CENTRE, Color.WHITE);
        }
        String banner = switch (status) {
            case CONNECTING -> "Connecting";
            case WAITING -> "Waiting for the other players";
            case STALLED -> "Waiting for the relay";
            case CATCHING_UP -> "Catching up";
            case PAUSED -> match.seats().isEmpty() ? "" : "Paused: P goes on";
            case ENDED -> match.ending().orElseThrow().detail();
            case RUNNING, FINISHED -> "";
        };
        if (!banner.isEmpty() && System.nanoTime() - statusSince > PERIOD_NANOS) {
            ink.banner(banner, Ink.HEIGHT / 2 + 30, 20, Color.WHITE);
        }
    }

    private static String describe(Notice notice) {
        return switch (notice) {
            case Notice.SeatChanged(long tick, int seat, SeatStatus now)
            when tick > 1 -> "Player " + (seat + 1) + " is " + now.name().toLowerCase(Locale.ROOT);
            case Notice.Denied(String why) -> why;
            case Notice.Desynced desync -> "Desync in tick " + desync.tick();
            case Notice.RecordingFailed _ -> "The replay cannot be written";
            default -> "";
        };
    }
}
