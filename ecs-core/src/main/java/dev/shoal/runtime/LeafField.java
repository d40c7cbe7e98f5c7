package dev.shoal.runtime;

import dev.shoal.layout.Leaf;
import dev.shoal.scratch.Shape;
import dev.shoal.world.Field;

/** A field, by its first column. */
record LeafField<T>(DataType<?> owner, Leaf leaf, Class<T> type) implements Field<T> {
    @Override
    public String toString() {
        return owner + "."
                + (Shape.of(type).axes() == 1 ? leaf.path() : leaf.path().replaceFirst("\\.x$", ""));
    }
}
