package dev.shoal.world;

import java.util.NoSuchElementException;

/**
 * The snapshots of a world's latest ticks, for rollback. Once warm, saving, restoring and checksums allocate nothing.
 * A method that takes a tick throws {@link NoSuchElementException} unless the ring {@link #holds} it.
 */
public interface SnapshotRing extends AutoCloseable {
    /** Keeps the present state, in place of the one from {@code capacity} ticks ago. */
    void save();

    /** Whether it has this tick's state. */
    boolean holds(long tick);

    /** Takes the world back to a tick, and forgets the ticks after it. */
    void restore(long tick);

    /** The {@link WorldState#checksum} of a tick. */
    long checksum(long tick);

    /** A snapshot of a tick that outlives its place in the ring. It copies nothing. */
    Snapshot pin(long tick);

    @Override
    void close();
}
