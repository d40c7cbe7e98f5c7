package dev.shoal.runtime;

/** The base of every view's {@code Columns}: one component of the chunk at which a loop stands. */
public abstract class ChunkCursor {
    final Loop loop;
    final Place place;

    protected ChunkCursor(Loop loop, Place place) {
        this.loop = loop;
        this.place = place;
    }
}
