package dev.shoal.stage.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.Replay;
import dev.shoal.view.View;

/** A replay's timeline and its keys. */
final class ReplayBar {
    private static final float LEFT = 60;
    private static final float WIDTH_LESS = 300;
    private static final float Y = 46;
    private static final int STEP_SECONDS = 5;
    private static final Color TRACK = new Color(1, 1, 1, 0.25f);

    private final Match match;
    private final Replay replay;
    private final int ticksPerSecond;
    private boolean paused;
    private int speedPercent = 100;

    ReplayBar(Match match, Replay replay, int ticksPerSecond) {
        this.match = match;
        this.replay = replay;
        this.ticksPerSecond = ticksPerSecond;
    }

    void update(View view, Ink ink) {
        long tick = view.current().tick();
        long span = Math.max(1, replay.lastTick() - replay.firstTick());
        float width = ink.width() - WIDTH_LESS;
        paused ^= Gdx.input.isKeyJustPressed(Keys.SPACE);
        speedPercent = Math.clamp(
                Math.round(speedPercent * Math.pow(2, axis(Keys.DOWN, Keys.UP))),
                RoomOptions.MIN_SPEED_PERCENT,
                RoomOptions.MAX_SPEED_PERCENT);
        match.pause(paused);
        match.speed(speedPercent);
        float scale = Ink.HEIGHT / Math.max(1, Gdx.graphics.getHeight());
        if (axis(Keys.LEFT, Keys.RIGHT) != 0) {
            seek(tick + (long) axis(Keys.LEFT, Keys.RIGHT) * STEP_SECONDS * ticksPerSecond);
        } else if (Gdx.input.justTouched() && Ink.HEIGHT - Gdx.input.getY() * scale < Y + 20) {
            seek(replay.firstTick() + (long) ((Gdx.input.getX() * scale - LEFT) / width * (float) span));
        }

        float head = LEFT + width * (float) (tick - replay.firstTick()) / (float) span;
        ink.line(LEFT, Y, LEFT + width, Y, 3, TRACK);
        ink.line(LEFT, Y, head, Y, 3, Color.WHITE);
        ink.line(head, Y, head, Y, 7, Color.WHITE);
        ink.text(
                (paused ? "paused" : speedPercent + "%") + "   tick " + tick + "/" + replay.lastTick(),
                LEFT,
                Y + 16,
                10,
                Ink.LEFT,
                Color.WHITE);
        ink.text(
                "Space: pause   left, right or click: seek   up, down: speed   Tab: follow",
                LEFT,
                Y - 26,
                9,
                Ink.LEFT,
                Color.WHITE);
    }

    private void seek(long tick) {
        match.seek(Math.clamp(tick, replay.firstTick(), replay.lastTick()));
    }

    private static int axis(int less, int more) {
        return (Gdx.input.isKeyJustPressed(more) ? 1 : 0) - (Gdx.input.isKeyJustPressed(less) ? 1 : 0);
    }
}
