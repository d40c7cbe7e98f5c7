package dev.shoal.world;

/** A frozen state. Any thread may read it while the world steps on, until it or its world is closed. */
public interface Snapshot extends WorldState, AutoCloseable {
    /** Gives its memory back to the world. Closing again does nothing. */
    @Override
    void close();
}
