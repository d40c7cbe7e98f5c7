package dev.shoal.catalog;

import dev.shoal.codec.DeclaredType;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Leaf;
import dev.shoal.raw.Bytes;
import dev.shoal.scratch.ColumnType;
import dev.shoal.world.Field;
import java.lang.foreign.MemorySegment;

/** A field, by its first column. */
public record LeafField<T>(DeclaredType<?> owner, Leaf leaf, Class<T> type, int axes) implements Field<T> {
    public LeafField(DeclaredType<?> owner, Leaf leaf, Class<T> type) {
        this(owner, leaf, type, ColumnType.of(type).axes());
    }

    /** The offset of an axis's column in a block. */
    public long start(int axis) {
        return leaf.offsetBytes() + (long) axis * Layout.strideBytes(leaf.type());
    }

    /** Copies the words of an axis out of a block. */
    public void read(MemorySegment block, int axis, int rows, long[] into, int first) {
        long start = start(axis);
        int size = leaf.type().sizeBytes();
        boolean signed = leaf.type().signed();
        if (size == Long.BYTES) {
            MemorySegment.copy(block, Bytes.LONG, start, into, first, rows);
            return;
        }
        for (int row = 0; row < rows; row++) {
            into[first + row] = Bytes.read(block, start + (long) row * size, size, signed);
        }
    }

    @Override
    public String toString() {
        return owner + "." + (axes() == 1 ? leaf.path() : leaf.path().replaceFirst("\\.x$", ""));
    }
}
