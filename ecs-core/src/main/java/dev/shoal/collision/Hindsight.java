package dev.shoal.collision;

import dev.shoal.extension.Provided;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;

/**
 * Lag compensation: the space as a seat's player saw it when giving this tick's input, so that a shot that looked right hits. A thin client
 * shows the others some ticks late. A job cannot take this.
 *
 * @param <V> {@code Vec2} or {@code Vec3}
 */
@Provided(
        typeArguments = {Vec2.class, Vec3.class},
        changesState = true)
public interface Hindsight<V> {
    /** How many ticks late a seat sees the others, as its client has said. It is zero unless that is a thin client that predicts. */
    int lagTicks(int seat);

    /**
     * The present colliders, with each {@code @Rewindable} one where it was so many ticks ago, or as long ago as is kept. One that has been
     * spawned since is where it is now.
     */
    Space<V> seenBy(int seat);
}
