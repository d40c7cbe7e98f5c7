package dev.shoal.layout;

import dev.shoal.raw.Hash;

/** A reference to a row of a table, stored as the bits of its key. */
public record RefType(String table) implements LeafType {
    @Override
    public int sizeBytes() {
        return Long.BYTES;
    }

    @Override
    public boolean signed() {
        return true;
    }

    @Override
    public boolean holds(long word) {
        return true;
    }

    @Override
    public long foldInto(long hash) {
        return Hash.fold(hash, "ref " + table);
    }
}
