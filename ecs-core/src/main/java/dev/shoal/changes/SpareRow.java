package dev.shoal.changes;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import java.lang.foreign.MemorySegment;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The row after a table's last. It is no part of the state, so a value is written there before its spawn is certain, and
 * one that turns out to be invalid changes nothing.
 */
final class SpareRow implements IntFunction<MemorySegment> {
    private final ChangeApplier applier;
    private final Schema.Entry type;
    private final Archetype table;

    /** Per part of the type. */
    private final @Nullable Store[] stores;

    SpareRow(ChangeApplier applier, Schema.Entry type, Archetype table) {
        this.applier = applier;
        this.type = type;
        this.table = table;
        stores = new Store[type.parts.length];
        for (int part = 0; part < stores.length; part++) {
            stores[part] = table.store(type.parts[part]);
        }
    }

    /** Returns false if the table's last block is full, or if the type has no writer. */
    boolean write(Object value) {
        int row = Pages.rowInBlock(table.identity().rows());
        return row != 0 && type.data.writeAny(value, this, row);
    }

    /** Makes an entity of what {@link #write} wrote. */
    long spawn(long cause) {
        return applier.spawnWritten(cause, type, table);
    }

    @Override
    public MemorySegment apply(int part) {
        Store store = requireNonNull(stores[part]);
        return store.write(Pages.blockOf(store.rows()));
    }
}
