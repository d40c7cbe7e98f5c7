package dev.shoal.stage.window;

import dev.shoal.match.Match;
import dev.shoal.view.View;

/** What a game draws. It is made and used on the window's thread. */
public interface Scene {
    /** A match begins: the time to listen for its events. */
    void attach(Match match);

    /** That match is left. */
    default void detach() {}

    /** Draws the world, and then its part of the overlay. {@code seconds} have passed since the last frame. */
    void draw(View view, float seconds, Ink ink);

    /** Draws what shows while there is no world. */
    void drawEmpty(float seconds);

    boolean isOver(View view);
}
