package dev.shoal.stage.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import java.util.Locale;

/** Draws lines, dots, panels and text over the scene, all as rounded boxes. Y goes up, to {@link #HEIGHT}. */
public final class Ink implements Pen {
    public static final float HEIGHT = 720;
    public static final float LEFT = 0;
    public static final float CENTRE = 0.5f;
    public static final float RIGHT = 1;

    private static final Color PANEL = new Color(0.01f, 0.07f, 0.13f, 0.55f);

    private final Batch boxes = new Batch(Batch.SQUARE);
    private final ShaderProgram shader = Shaders.load(Ink.class, "ink.glsl");

    Ink() {}

    public float width() {
        return HEIGHT * Gdx.graphics.getWidth() / Math.max(1, Gdx.graphics.getHeight());
    }

    /** Where the mouse is. */
    public float mouseX() {
        return Gdx.input.getX() * HEIGHT / Math.max(1, Gdx.graphics.getHeight());
    }

    public float mouseY() {
        return HEIGHT - Gdx.input.getY() * HEIGHT / Math.max(1, Gdx.graphics.getHeight());
    }

    @Override
    public void bar(float x1, float y1, float x2, float y2, float half, float radius, int rgba) {
        boxes.add(x1, y1, x2, y2)
                .add(half, radius, 0, 0)
                .add((rgba >>> 24) / 255f, (rgba >> 16 & 0xFF) / 255f, (rgba >> 8 & 0xFF) / 255f, (rgba & 0xFF) / 255f);
    }

    /** With round ends, so that one of no length is a dot. */
    public void line(float x1, float y1, float x2, float y2, float radius, Color colour) {
        boxes.add(x1, y1, x2, y2).add(0, radius, 0, 0).add(colour.r, colour.g, colour.b, colour.a);
    }

    public void panel(float x, float y, float width, float height) {
        float corner = Math.min(10, height / 2);
        boxes.add(x + corner, y + height / 2, x + width - corner, y + height / 2)
                .add(height / 2 - corner, corner, 0, 0)
                .add(PANEL.r, PANEL.g, PANEL.b, PANEL.a);
    }

    public void disc(float x, float y, float radius) {
        line(x, y, x, y, radius, PANEL);
    }

    /** In capitals of a height, on a baseline. */
    public void text(String text, float x, float y, float height, float alignment, Color colour) {
        float unit = height / Strokes.HEIGHT;
        float left = x - alignment * widthOf(text, height);
        for (char letter : text.toUpperCase(Locale.ROOT).toCharArray()) {
            for (int[] stroke : Strokes.of(letter)) {
                line(
                        left + stroke[0] * unit,
                        y + stroke[1] * unit,
                        left + stroke[2] * unit,
                        y + stroke[3] * unit,
                        0.25f + unit * 0.36f,
                        colour);
            }
            left += Strokes.ADVANCE * unit;
        }
    }

    /** Centred on a panel, and smaller if it would not fit. */
    public void banner(String text, float y, float height, Color colour) {
        float fitting = Math.min(height, height * (width() - 120) / widthOf(text, height));
        float width = widthOf(text, fitting) + 56;
        panel((width() - width) / 2, y - 20, width, fitting + 40);
        text(text, width() / 2, y, fitting, CENTRE, colour);
    }

    void flush() {
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        shader.bind();
        shader.setUniformf("screen", width(), HEIGHT);
        boxes.flush(shader);
    }

    private static float widthOf(String text, float height) {
        return (text.length() * Strokes.ADVANCE - (Strokes.ADVANCE - Strokes.WIDTH)) * height / Strokes.HEIGHT;
    }
}
