package dev.shoal.testbed.view;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.testbed.simulation.Testbed;

/** The mouse as the last frame saw it. */
public final class Pointer {
    private volatile Testbed.Mouse mouse = Testbed.Mouse.IDLE;

    public Testbed.Mouse read() {
        return mouse;
    }

    /** Takes a point of the world. It is left out while the button is up, so that the input stays the same. */
    void set(float x, float y, boolean held) {
        mouse = held
                ? new Testbed.Mouse(Vec2.of(Fix.ratio(Math.round(64 * x), 64), Fix.ratio(Math.round(64 * y), 64)), true)
                : Testbed.Mouse.IDLE;
    }
}
