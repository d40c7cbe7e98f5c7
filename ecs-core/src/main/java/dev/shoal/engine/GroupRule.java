package dev.shoal.engine;

import dev.shoal.world.Tick;

/**
 * What makes a system a group.
 *
 * @param size how many of the systems after it are within it, at any depth
 */
public record GroupRule(int size, int every, int phase, boolean keepsSignals) {
    boolean isDue(long tick) {
        return tick % every == phase;
    }

    /** The tick of its systems, from the one that the group was given or has returned. */
    Tick inner(Tick tick) {
        return every == 1
                ? tick
                : new Tick(tick.number(), tick.perSecond(), tick.delta().times(every));
    }
}
