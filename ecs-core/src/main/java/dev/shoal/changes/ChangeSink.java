package dev.shoal.changes;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.WordBuffer;
import org.jspecify.annotations.Nullable;

/** Takes changes and events that are already checked. Each method consumes the value's words. */
sealed interface ChangeSink permits ChangeApplier, ChangeQueue {
    /** The row into which a value can be written without becoming words first, or null if it must become words. */
    default @Nullable SpareRow spareRow(Schema.Entry type) {
        return null;
    }

    /** Returns the entity, or zero if it has no handle yet. */
    long spawn(long cause, Schema.Entry type, WordBuffer value);

    /** The words are its name's hash, its entity type's id or -1, the number of its components, their ids and streams, the number of its children, and the same for each of those. */
    long spawnPrefab(long cause, WordBuffer prefab);

    /** Spawns {@code count} entities of one type. */
    void spawnRun(long cause, Schema.Entry type, WordBuffer values, int count);

    /**
     * Destroys {@code rows} rows of a table, from {@code place} on. {@link #add} and {@link #remove} take rows
     * likewise.
     */
    void destroy(long place, int rows);

    void add(long place, int rows, Schema.Entry type, WordBuffer value);

    void remove(long place, int rows, Schema.Entry type);

    void setEnabled(int system, boolean enabled);

    void emit(long cause, Schema.Entry type, WordBuffer value);
}
