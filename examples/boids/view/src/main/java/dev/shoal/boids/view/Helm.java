package dev.shoal.boids.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.shoal.boids.schema.Sharks;
import java.util.Optional;

/** The keyboard as a shark's controls. */
public final class Helm {
    private boolean taken;

    /** Nothing until the player has touched a key, so that a bot can steer meanwhile. */
    public Optional<Sharks.Controls> read() {
        if (Gdx.input == null) {
            return Optional.empty();
        }
        Sharks.Controls controls = new Sharks.Controls(
                isDown(Keys.A) || isDown(Keys.LEFT),
                isDown(Keys.D) || isDown(Keys.RIGHT),
                Gdx.input.isKeyJustPressed(Keys.SPACE));
        taken |= controls.left() || controls.right() || controls.dash();
        return taken ? Optional.of(controls) : Optional.empty();
    }

    boolean isTaken() {
        return taken;
    }

    private static boolean isDown(int key) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyJustPressed(key);
    }
}
