package dev.shoal.fighter.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.shoal.fighter.schema.Fighters.Pad;

/** The keys as a fighter's pad. */
public final class Keyboard {
    public Pad read() {
        return Gdx.input == null
                ? Pad.STILL
                : new Pad(
                        axis(Keys.A, Keys.D),
                        axis(Keys.S, Keys.W),
                        Gdx.input.isKeyJustPressed(Keys.SPACE),
                        Gdx.input.isKeyJustPressed(Keys.J),
                        Gdx.input.isKeyJustPressed(Keys.K));
    }

    private static int axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }
}
