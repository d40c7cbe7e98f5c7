package dev.shoal.brawler.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.shoal.brawler.schema.Fighters.Pad;
import dev.shoal.math.Vec2;
import java.util.Optional;

/** The keyboard and the mouse as a hero's controls. */
public final class Hands {
    private Vec2 aim = Vec2.ZERO;
    private boolean taken;

    /** Nothing until the player has touched a key, so that a bot can play meanwhile. */
    public Optional<Pad> read() {
        if (Gdx.input == null) {
            return Optional.empty();
        }
        Vec2 move = Vec2.of(
                axis(Keys.A, Keys.D) + axis(Keys.LEFT, Keys.RIGHT), axis(Keys.S, Keys.W) + axis(Keys.DOWN, Keys.UP));
        boolean fire = Gdx.input.isButtonPressed(Buttons.LEFT) || Gdx.input.isKeyPressed(Keys.SPACE);
        taken |= fire || !move.equals(Vec2.ZERO);
        return taken ? Optional.of(Pad.of(move, aim, fire)) : Optional.empty();
    }

    boolean isTaken() {
        return taken;
    }

    /** The way from the hero to the mouse. It counts only while the player does something, so that an idle one is seen as such. */
    void point(float x, float y) {
        if (Gdx.input.getDeltaX() != 0
                || Gdx.input.getDeltaY() != 0
                || Gdx.input.isKeyPressed(Keys.ANY_KEY)
                || Gdx.input.isTouched()) {
            aim = Vec2.of(Math.round(x * 100), Math.round(y * 100));
        }
    }

    private static long axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1L : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }
}
