package dev.shoal.layout;

import dev.shoal.raw.Hash;

/** A fixed number of elements, one after another. */
public record FixedArrayType(FieldType element, int length) implements FieldType {
    @Override
    public long foldInto(long hash) {
        return element.foldInto(Hash.fold(Hash.fold(hash, "array"), length));
    }
}
