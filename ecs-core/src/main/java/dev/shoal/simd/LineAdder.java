package dev.shoal.simd;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Adds rows of six 32-bit columns, and a one, to picked lines of sums, with one vector addition a row. The rows are added in their order.
 * It may decline some, and leave them to its caller: all unless vectors have 512 bits, and most until the JIT has compiled it.
 */
public final class LineAdder {
    /** The size of the buffer that {@link #add} needs. It is off the heap, since a store that spans two cache lines is slow. */
    public static final int BUFFER_BYTES = 32 * 512;

    private static final int LANES = 16;

    private final boolean usable;
    private final JitWarmUp warmUp;

    /** Three columns of a block. */
    public record Axes(MemorySegment block, long x, long y, long z) {}

    LineAdder(JitWarmUp.Machine machine, int laneCount) {
        usable = 2 * laneCount == LANES;
        warmUp = machine.shufflingWarmUpOf(LineAdder.class, 2, LANES);
    }

    /** Sums floats in lines of 32 bytes, or else ints as longs in lines of 64. Returns how many of the first rows it has added. */
    public int add(
            Axes a,
            Axes b,
            boolean floats,
            int[] picks,
            int first,
            int rows,
            MemorySegment lines,
            MemorySegment buffer) {
        int routine = floats ? 0 : 1;
        int row = 0;
        for (int probe; usable && (probe = warmUp.probeRows(routine, rows - row)) > 0; row += probe) {
            long began = warmUp.now();
            Vectors.add(a, b, floats, row, probe, picks, first, lines, buffer);
            warmUp.probed(routine, probe, began);
        }
        int whole = usable && warmUp.isWarm(routine) ? (rows - row) & -LANES : 0;
        if (whole > 0) {
            Vectors.add(a, b, floats, row, whole, picks, first, lines, buffer);
        }
        return row + whole;
    }

    /** Only loaded where the Vector API is present. Each loop converts once and calls no helpers, as {@link RoundingVectorKernel} explains. */
    private static final class Vectors {
        private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_512;
        private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

        /** These zip the low halves of two vectors, and the high halves. */
        private static final IntVector LOW =
                IntVector.fromArray(INTS, new int[] {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23}, 0);

        private static final IntVector HIGH = LOW.add(8);

        static void add(
                Axes a,
                Axes b,
                boolean floats,
                int from,
                int rows,
                int[] picks,
                int first,
                MemorySegment lines,
                MemorySegment buffer) {
            interleave(a, b, floats ? Float.floatToRawIntBits(1) : 1, from, rows, buffer);
            if (floats) {
                addFloats(buffer, picks, first + from, rows, lines);
            } else {
                addInts(buffer, picks, first + from, rows, lines);
            }
        }

        /** Three rounds of a perfect shuffle put the eight words of each row side by side. */
        private static void interleave(Axes first, Axes second, int one, int from, int rows, MemorySegment buffer) {
            MemorySegment out = ColumnSpan.requireNative(buffer);
            MemorySegment p = ColumnSpan.requireNative(first.block);
            MemorySegment q = ColumnSpan.requireNative(second.block);
            IntVector a6 = IntVector.broadcast(INTS, one);
            IntVector a7 = a6;
            for (int row = 0; row < rows; row += LANES) {
                long at = 4L * (from + row);
                IntVector a0 = IntVector.fromMemorySegment(INTS, p, first.x + at, ORDER);
                IntVector a1 = IntVector.fromMemorySegment(INTS, p, first.y + at, ORDER);
                IntVector a2 = IntVector.fromMemorySegment(INTS, p, first.z + at, ORDER);
                IntVector a3 = IntVector.fromMemorySegment(INTS, q, second.x + at, ORDER);
                IntVector a4 = IntVector.fromMemorySegment(INTS, q, second.y + at, ORDER);
                IntVector a5 = IntVector.fromMemorySegment(INTS, q, second.z + at, ORDER);
                IntVector b0 = LOW.selectFrom(a0, a4);
                IntVector b1 = HIGH.selectFrom(a0, a4);
                IntVector b2 = LOW.selectFrom(a1, a5);
                IntVector b3 = HIGH.selectFrom(a1, a5);
                IntVector b4 = LOW.selectFrom(a2, a6);
                IntVector b5 = HIGH.selectFrom(a2, a6);
                IntVector b6 = LOW.selectFrom(a3, a7);
                IntVector b7 = HIGH.selectFrom(a3, a7);
                IntVector c0 = LOW.selectFrom(b0, b4);
                IntVector c1 = HIGH.selectFrom(b0, b4);
                IntVector c2 = LOW.selectFrom(b1, b5);
                IntVector c3 = HIGH.selectFrom(b1, b5);
                IntVector c4 = LOW.selectFrom(b2, b6);
                IntVector c5 = HIGH.selectFrom(b2, b6);
                IntVector c6 = LOW.selectFrom(b3, b7);
                IntVector c7 = HIGH.selectFrom(b3, b7);
                LOW.selectFrom(c0, c4).intoMemorySegment(out, 32L * row, ORDER);
                HIGH.selectFrom(c0, c4).intoMemorySegment(out, 32L * row + 64, ORDER);
                LOW.selectFrom(c1, c5).intoMemorySegment(out, 32L * row + 128, ORDER);
                HIGH.selectFrom(c1, c5).intoMemorySegment(out, 32L * row + 192, ORDER);
                LOW.selectFrom(c2, c6).intoMemorySegment(out, 32L * row + 256, ORDER);
                HIGH.selectFrom(c2, c6).intoMemorySegment(out, 32L * row + 320, ORDER);
                LOW.selectFrom(c3, c7).intoMemorySegment(out, 32L * row + 384, ORDER);
                HIGH.selectFrom(c3, c7).intoMemorySegment(out, 32L * row + 448, ORDER);
            }
        }

        private static void addFloats(MemorySegment buffer, int[] picks, int first, int rows, MemorySegment lines) {
            MemorySegment all = ColumnSpan.requireNative(lines);
            MemorySegment words = ColumnSpan.requireNative(buffer);
            for (int row = 0; row < rows; row++) {
                long at = 32L * picks[first + row];
                FloatVector.fromMemorySegment(FloatVector.SPECIES_256, all, at, ORDER)
                        .add(IntVector.fromMemorySegment(IntVector.SPECIES_256, words, 32L * row, ORDER)
                                .reinterpretAsFloats())
                        .intoMemorySegment(all, at, ORDER);
            }
        }

        private static void addInts(MemorySegment buffer, int[] picks, int first, int rows, MemorySegment lines) {
            MemorySegment all = ColumnSpan.requireNative(lines);
            MemorySegment words = ColumnSpan.requireNative(buffer);
            for (int row = 0; row < rows; row++) {
                long at = 64L * picks[first + row];
                LongVector.fromMemorySegment(LongVector.SPECIES_512, all, at, ORDER)
                        .add(IntVector.fromMemorySegment(IntVector.SPECIES_256, words, 32L * row, ORDER)
                                .convertShape(VectorOperators.I2L, LongVector.SPECIES_512, 0))
                        .intoMemorySegment(all, at, ORDER);
            }
        }
    }
}
