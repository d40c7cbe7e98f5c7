package dev.shoal.world;

/** The entities behind a job's columns: up to 512 that have the same components. Valid during the call. */
public interface Chunk {
    /** The number of its entities, and so of each column's rows. */
    int size();

    /** The entity in a row. */
    Entity entity(int row);
}
