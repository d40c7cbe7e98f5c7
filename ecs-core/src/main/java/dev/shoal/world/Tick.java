package dev.shoal.world;

import dev.shoal.math.Fix;

/**
 * The tick being computed. The first step computes tick 1; {@code @Start} methods see tick 0.
 *
 * @param perSecond the game's ticks per second
 * @param delta the length of a tick in seconds, rounded to a {@code Fix}
 */
public record Tick(long number, int perSecond, Fix delta) {

    /** The game time at the end of this tick. Unlike a sum of deltas, it does not drift. */
    public Fix seconds() {
        return Fix.ratio(number, perSecond);
    }

    /** The whole number of ticks nearest to a duration. */
    public long ticksIn(Fix seconds) {
        return seconds.times(perSecond).round();
    }
}
