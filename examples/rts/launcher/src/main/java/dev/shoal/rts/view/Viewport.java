package dev.shoal.rts.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.stage.window.Ink;
import dev.shoal.stage.window.Pen;

/** The part of the map that the window shows. */
final class Viewport {
    private static final float PAN_PIXELS_PER_SECOND = 900;

    private float x;
    private float y;

    /** Pixels per cell. */
    private float scale = 14;

    void centre(float atX, float atY) {
        x = atX;
        y = atY;
    }

    void steer(float seconds, int side) {
        scale = Math.clamp(scale * (float) Math.pow(3, seconds * axis(Keys.Q, Keys.E)), 4, 40);
        x = Math.clamp(
                x + (axis(Keys.A, Keys.D) + axis(Keys.LEFT, Keys.RIGHT)) * seconds * PAN_PIXELS_PER_SECOND / scale,
                0,
                side);
        y = Math.clamp(
                y + (axis(Keys.S, Keys.W) + axis(Keys.DOWN, Keys.UP)) * seconds * PAN_PIXELS_PER_SECOND / scale,
                0,
                side);
    }

    Pen pen(Ink ink) {
        return ink.through(ink.width() / 2 - x * scale, Ink.HEIGHT / 2 - y * scale, scale);
    }

    Atlas.Area area(Ink ink) {
        int across = (int) (ink.width() / 2 / scale) + 4;
        int up = (int) (Ink.HEIGHT / 2 / scale) + 4;
        return new Atlas.Area((int) x - across, (int) y - up, (int) x + across, (int) y + up);
    }

    /** The point of the map under the mouse. */
    Vec2 mouse(Ink ink) {
        return Vec2.of(
                Fix.ratio(Math.round(16 * (x + (ink.mouseX() - ink.width() / 2) / scale)), 16),
                Fix.ratio(Math.round(16 * (y + (ink.mouseY() - Ink.HEIGHT / 2) / scale)), 16));
    }

    private static float axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }
}
