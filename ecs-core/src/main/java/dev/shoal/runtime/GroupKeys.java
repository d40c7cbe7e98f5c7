package dev.shoal.runtime;

import dev.shoal.layout.Layout;
import dev.shoal.layout.LeafType;
import dev.shoal.math.Fix;
import dev.shoal.raw.Bytes;
import dev.shoal.scratch.Shape;
import java.lang.foreign.MemorySegment;

/** Turns a field into one key per row: the number itself, or its cell with the axes packed side by side. */
final class GroupKeys {
    private GroupKeys() {}

    static void read(MemorySegment block, LeafField<?> field, long cellSize, long[] keys, int rows) {
        int offset = field.leaf().offsetBytes();
        int axes = Shape.of(field.type()).axes();
        if (axes == 1) {
            LeafType type = field.leaf().type();
            for (int row = 0; row < rows; row++) {
                long word = Bytes.read(block, offset + (long) row * type.sizeBytes(), type.sizeBytes(), type.signed());
                keys[row] = Math.floorDiv(word, cellSize);
            }
            return;
        }
        int bits = Long.SIZE / axes;
        for (int axis = 0; axis < axes; axis++) {
            long start = offset + (long) axis * Layout.AXIS_STRIDE_BYTES;
            long kept = axis == 0 ? 0 : -1;
            if (pack(block, start, cellSize, bits, kept, keys, rows) >>> bits != 0) {
                throw new ArithmeticException(field + " lies more than " + (1L << (bits - 1)) + " cells of size " + new Fix(cellSize) + " from the origin");
            }
        }
    }

    /** Shifts one axis into the keys, and returns the union of its cells' bits. */
    private static long pack(MemorySegment block, long start, long cellSize, int bits, long kept, long[] keys, int rows) {
        int shift = Long.bitCount(cellSize) == 1 ? Long.numberOfTrailingZeros(cellSize) : -1;
        long bias = 1L << (bits - 1);
        long union = 0;
        for (int row = 0; row < rows; row++) {
            long word = block.get(Bytes.LONG, start + 8L * row);
            long cell = (shift >= 0 ? word >> shift : Math.floorDiv(word, cellSize)) + bias;
            union |= cell;
            keys[row] = (keys[row] & kept) << bits | cell;
        }
        return union;
    }
}
