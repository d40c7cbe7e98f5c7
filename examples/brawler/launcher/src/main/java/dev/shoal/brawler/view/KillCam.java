package dev.shoal.brawler.view;

import static java.util.Objects.requireNonNull;

import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.stage.window.Pen;
import dev.shoal.view.View;

/** Plays the last seconds of a match again, slowly, while the match goes on. */
final class KillCam implements AutoCloseable {
    private static final int TICKS = 90;
    private static final int SPEED_PERCENT = 50;

    final int killer;

    private final Match match;
    private final Camera camera;

    KillCam(Match live, MatchOptions game, int killer) {
        this.killer = killer;
        Replay recent = live.recent(TICKS);
        match = Match.replay(game.withCatchUpTicks(1000), recent);
        match.seek(Math.max(recent.firstTick(), recent.lastTick() - TICKS));
        match.speed(SPEED_PERCENT);
        camera = new Camera(match);
    }

    /** Returns whether it has more to show. */
    boolean draw(Pen pen, float seconds) {
        Status status = match.advance(System.nanoTime()).status();
        try (View view = requireNonNull(match.view())) {
            camera.draw(pen, view, seconds);
        }
        return status != Status.FINISHED && status != Status.ENDED;
    }

    @Override
    public void close() {
        match.close();
    }
}
