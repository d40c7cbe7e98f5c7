package dev.shoal.testbed.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import dev.shoal.match.Match;
import dev.shoal.math.Vec3;
import dev.shoal.stage.solid.Renderer;
import dev.shoal.stage.window.Ink;
import dev.shoal.stage.window.Scene;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.testbed.simulation.Testbed;
import dev.shoal.view.View;

/** The testbed's window. It shows each tick as it is, without interpolation. */
public final class Screen implements Scene {
    private final Pointer pointer;
    private final Renderer renderer = new Renderer(1);
    private final SolidPicture solids = new SolidPicture();

    public Screen(Pointer pointer) {
        this.pointer = pointer;
    }

    @Override
    public void attach(Match match) {}

    @Override
    public void draw(View view, float seconds, Ink ink) {
        Layout layout = view.current().constant(Testbed.Choice.class).scene();
        float scale = Ink.HEIGHT / layout.height();
        float originY = Ink.HEIGHT / 2 - scale * layout.middleY();
        pointer.set((ink.mouseX() - ink.width() / 2) / scale, (ink.mouseY() - originY) / scale, Gdx.input.isTouched());
        if (layout.isSolid()) {
            renderer.look(layout.eye(), layout.target(), 1);
            solids.draw(renderer, view.current());
            renderer.flush(Vec3.ZERO, 0);
        } else {
            Picture.draw(ink.through(ink.width() / 2, originY, scale), view.current(), 1 / scale);
        }
        ink.text(
                layout + ": " + Picture.census(view.current()) + ". Drag with the mouse",
                ink.width() / 2,
                14,
                11,
                Ink.CENTRE,
                Color.WHITE);
    }

    @Override
    public void drawEmpty(float seconds) {
        Gdx.gl.glClearColor(0.08f, 0.1f, 0.18f, 1);
    }

    @Override
    public boolean isOver(View view) {
        return false;
    }
}
