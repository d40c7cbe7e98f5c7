package dev.shoal.simd;

import dev.shoal.raw.Bytes;
import dev.shoal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.nio.ByteOrder;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Turns a column of whole numbers into an array of doubles, and back. */
public final class Converter {
    private static final int LOAD = 0;
    private static final int STORE = 1;
    private static final int STORE_INTS = 2;
    private static final int MEASURE_INTS = 3;

    private static final MethodType LOAD_ROWS =
            MethodType.methodType(long.class, MemorySegment.class, long.class, double[].class, int.class);

    private final MethodHandle loadEntry = UninlinedCalls.of(Converter.class, "loadRows", LOAD_ROWS);
    private final MethodHandle storeEntry =
            UninlinedCalls.of(Converter.class, "storeRows", LOAD_ROWS.changeReturnType(void.class));
    private final boolean lanes;
    private final JitWarmUp warmUp;

    /** With a {@code laneCount} of zero, it does not use the Vector API. */
    Converter(JitWarmUp.Machine machine, int laneCount) {
        lanes = laneCount > 0;
        warmUp = machine.warmUpOf(Converter.class, 4, laneCount);
    }

    /**
     * Converts words to doubles, and returns a bound: no word's magnitude exceeds the result plus one. The double of a
     * word of magnitude 2^51 or more is meaningless.
     */
    public long load(MemorySegment block, long start, double[] out, int rows) {
        try {
            return (long) loadEntry.invokeExact(this, block, start, out, rows);
        } catch (Throwable thrown) {
            throw UninlinedCalls.unchecked(thrown);
        }
    }

    /** Converts doubles to words. The values must be whole, and of magnitude below 2^51. */
    public void store(MemorySegment block, long start, double[] values, int rows) {
        try {
            storeEntry.invokeExact(this, block, start, values, rows);
        } catch (Throwable thrown) {
            throw UninlinedCalls.unchecked(thrown);
        }
    }

    /** Converts whole doubles to ints, which they must fit. Returns how many of the first rows it did, which may be none. */
    public int storeInts(MemorySegment block, long start, double[] values, int rows) {
        for (int probe; lanes && (probe = warmUp.probeRows(STORE_INTS, rows)) > 0; ) {
            long began = warmUp.now();
            Vectors.storeInts(block, start, values, probe);
            warmUp.probed(STORE_INTS, probe, began);
        }
        return lanes && warmUp.isWarm(STORE_INTS) ? Vectors.storeInts(block, start, values, rows) : 0;
    }

    /** No int of a column has a magnitude above the result plus one. */
    public int magnitudeBits(MemorySegment block, long start, int rows) {
        for (int probe; lanes && (probe = warmUp.probeRows(MEASURE_INTS, rows)) > 0; ) {
            long began = warmUp.now();
            int _ = Vectors.magnitudeBits(block, start, probe);
            warmUp.probed(MEASURE_INTS, probe, began);
        }
        int done = lanes && warmUp.isWarm(MEASURE_INTS) ? rows & -(2 * Vectors.LANES) : 0;
        int bits = done == 0 ? 0 : Vectors.magnitudeBits(block, start, done);
        return done == rows ? bits : bits | magnitudeBitsScalar(block, start + 4L * done, rows - done);
    }

    long loadRows(MemorySegment block, long start, double[] out, int rows) {
        int row = 0;
        long bits = 0;
        for (int probe; lanes && (probe = warmUp.probeRows(LOAD, rows - row)) > 0; row += probe) {
            long began = warmUp.now();
            bits |= Vectors.load(block, start, out, row, probe);
            warmUp.probed(LOAD, probe, began);
        }
        if (lanes && warmUp.isWarm(LOAD)) {
            int whole = (rows - row) & -Vectors.LANES;
            bits |= Vectors.load(block, start, out, row, whole);
            row += whole;
        }
        return row == rows ? bits : bits | loadScalar(block, start + 8L * row, out, row, rows - row);
    }

    void storeRows(MemorySegment block, long start, double[] values, int rows) {
        int row = 0;
        for (int probe; lanes && (probe = warmUp.probeRows(STORE, rows - row)) > 0; row += probe) {
            long began = warmUp.now();
            Vectors.store(block, start, values, row, probe);
            warmUp.probed(STORE, probe, began);
        }
        if (lanes && warmUp.isWarm(STORE)) {
            int whole = (rows - row) & -Vectors.LANES;
            Vectors.store(block, start, values, row, whole);
            row += whole;
        }
        if (row < rows) {
            storeScalar(block, start + 8L * row, values, row, rows - row);
        }
    }

    /** The JIT vectorises these loops, but on AVX2 only the one that converts from ints. */
    private static long loadScalar(MemorySegment block, long start, double[] out, int first, int rows) {
        long changes = 0;
        for (int row = 0; row < rows; row++) {
            long word = block.get(Bytes.LONG, start + 8L * row);
            changes |= word ^ word << 1;
        }
        if (changes >>> Integer.SIZE == 0) {
            for (int row = 0; row < rows; row++) {
                out[first + row] = (int) block.get(Bytes.LONG, start + 8L * row);
            }
        } else {
            for (int row = 0; row < rows; row++) {
                out[first + row] = (double) block.get(Bytes.LONG, start + 8L * row);
            }
        }
        return cover(changes);
    }

    /** A word's highest bit that differs from the one below is one above the highest bit of its size. */
    private static long cover(long changes) {
        return changes >>> 1 == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(changes >>> 1);
    }

    private static int magnitudeBitsScalar(MemorySegment block, long start, int rows) {
        int bits = 0;
        for (int row = 0; row < rows; row++) {
            int word = block.get(Bytes.INT, start + 4L * row);
            bits |= word ^ word >> 31;
        }
        return bits;
    }

    private static void storeScalar(MemorySegment block, long start, double[] values, int first, int rows) {
        for (int row = 0; row < rows; row++) {
            block.set(Bytes.LONG, start + 8L * row, (long) values[first + row]);
        }
    }

    /** Only loaded where the Vector API is present. It converts as {@link RoundingVectorKernel} does. */
    private static final class Vectors {
        private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
        private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
        static final int LANES = LONGS.length();
        private static final VectorSpecies<Integer> INTS = LONGS.withLanes(int.class);
        private static final IntVector EVEN = IntVector.zero(INTS).addIndex(2);

        static long load(MemorySegment block, long start, double[] out, int first, int rows) {
            MemorySegment memory = ColumnSpan.requireNative(block);
            long from = start + 8L * first;
            LongVector bits = LongVector.zero(LONGS);
            for (int row = 0; row < rows; row += LANES) {
                LongVector words =
                        LongVector.fromMemorySegment(LONGS, memory, from + 8L * row, ByteOrder.LITTLE_ENDIAN);
                bits = bits.or(words.lanewise(VectorOperators.XOR, words.lanewise(VectorOperators.LSHL, 1)));
                words.add(Raw.ROUNDER_BITS)
                        .reinterpretAsDoubles()
                        .sub(Raw.ROUNDER)
                        .intoArray(out, first + row);
            }
            return cover(bits.reduceLanes(VectorOperators.OR));
        }

        /** It leaves out the last rows that do not fill a vector of ints. */
        static int magnitudeBits(MemorySegment block, long start, int rows) {
            MemorySegment memory = ColumnSpan.requireNative(block);
            IntVector bits = IntVector.zero(INTS);
            for (int row = 0; row <= rows - 2 * LANES; row += 2 * LANES) {
                IntVector words = IntVector.fromMemorySegment(INTS, memory, start + 4L * row, ByteOrder.LITTLE_ENDIAN);
                bits = bits.or(words.lanewise(VectorOperators.XOR, words.lanewise(VectorOperators.ASHR, 31)));
            }
            return bits.reduceLanes(VectorOperators.OR);
        }

        /** After the rounder is added, the low half of each double is its int. */
        static int storeInts(MemorySegment block, long start, double[] values, int rows) {
            MemorySegment memory = ColumnSpan.requireNative(block);
            int end = rows & -(2 * LANES);
            for (int row = 0; row < end; row += 2 * LANES) {
                EVEN.selectFrom(
                                DoubleVector.fromArray(DOUBLES, values, row)
                                        .add(Raw.ROUNDER)
                                        .reinterpretAsInts(),
                                DoubleVector.fromArray(DOUBLES, values, row + LANES)
                                        .add(Raw.ROUNDER)
                                        .reinterpretAsInts())
                        .intoMemorySegment(memory, start + 4L * row, ByteOrder.LITTLE_ENDIAN);
            }
            return end;
        }

        static void store(MemorySegment block, long start, double[] values, int first, int rows) {
            MemorySegment memory = ColumnSpan.requireNative(block);
            long from = start + 8L * first;
            for (int row = 0; row < rows; row += LANES) {
                DoubleVector.fromArray(DOUBLES, values, first + row)
                        .add(Raw.ROUNDER)
                        .reinterpretAsLongs()
                        .sub(Raw.ROUNDER_BITS)
                        .intoMemorySegment(memory, from + 8L * row, ByteOrder.LITTLE_ENDIAN);
            }
        }
    }
}
