package dev.shoal.view;

import dev.shoal.world.WorldState;
import java.util.Optional;

/**
 * What to draw at one moment. It never changes, any thread may read it, and it stays valid until it is closed, even if
 * its match is closed first. It holds snapshot memory, so close it after each frame.
 */
public interface View extends AutoCloseable {
    /** The tick before {@link #current}, or on a thin client the update before. It is the same if there is none. */
    WorldState previous();

    /** The latest tick, which may be predicted. */
    WorldState current();

    /** The latest tick that can never change. */
    WorldState confirmed();

    /** How far to draw from {@link #previous} towards {@link #current}, from 0 to 1. A thin client goes past 1 while an update is late. */
    float blend();

    /** The game time that the blend stands for. */
    double seconds();

    /** Grows whenever a state that an earlier view showed is taken back. */
    long corrections();

    /**
     * On a thin client that predicts, its own entities alone, between the last two predicted ticks. {@link #previous} and {@link #current} both have
     * them as of the later one. A {@link Track} uses this by itself. It is closed with this view.
     */
    default Optional<View> predicted() {
        return Optional.empty();
    }

    @Override
    void close();
}
