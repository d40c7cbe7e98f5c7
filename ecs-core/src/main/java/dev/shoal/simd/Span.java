package dev.shoal.simd;

import dev.shoal.raw.Bytes;
import java.lang.foreign.MemorySegment;

/** Where the rows of one to three columns of longs lie. A single column stands in for every axis. */
public class Span {
    private MemorySegment memory = MemorySegment.NULL;
    private long offsetBytes;
    private long strideBytes;
    private int axes;

    public final void point(MemorySegment to, long offset, long stride, int axisCount) {
        memory = to;
        offsetBytes = offset;
        strideBytes = axisCount == 1 ? 0 : stride;
        axes = axisCount;
    }

    public final MemorySegment memory() {
        return memory;
    }

    public final int axes() {
        return axes;
    }

    /** The offset of an axis in {@link #memory}. */
    public final long start(int axis) {
        return offsetBytes + axis * strideBytes;
    }

    public final long word(int axis, int row) {
        return memory.get(Bytes.LONG, start(axis) + 8L * row);
    }

    public final void word(int axis, int row, long word) {
        memory.set(Bytes.LONG, start(axis) + 8L * row, word);
    }
}
