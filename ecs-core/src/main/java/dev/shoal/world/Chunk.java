package dev.shoal.world;

/** The entities behind a job's columns: up to 512 that have the same components. Valid during the call. */
public interface Chunk {
    int size();

    Entity entity(int row);
}
