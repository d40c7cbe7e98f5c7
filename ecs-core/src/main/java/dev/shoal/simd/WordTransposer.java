package dev.shoal.simd;

import dev.shoal.raw.Bytes;
import dev.shoal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Moves the axes of a fixed-point column to and from <i>lines</i> of 64 bytes, one for each row. Where a column has fewer than
 * three axes, the loops write its last one again, in an order that leaves the right value. Vectors pay only if they have 512 bits.
 */
public final class WordTransposer {
    private static final long LINE_BYTES = 64;
    private static final int LANES = 8;
    private static final int GATHER = 0;
    private static final int FROM_LONGS = 1;
    private static final int TO_INTS = 2;

    private final boolean usable;
    private final JitWarmUp warmUp;

    WordTransposer(JitWarmUp.Machine machine, int laneCount) {
        usable = laneCount == LANES;
        warmUp = machine.shufflingWarmUpOf(WordTransposer.class, 3, LANES);
    }

    /** Fills an array for each axis from the ints of the picked lines, from {@code place} on. */
    public void gather(
            MemorySegment lines, int place, int[] picks, int first, int rows, double[] x, double[] y, double[] z) {
        for (int probe; usable && (probe = warmUp.probeRows(GATHER, rows)) > 0; ) {
            long began = warmUp.now();
            Vectors.gather(lines, place, picks, first, probe, x, y, z);
            warmUp.probed(GATHER, probe, began);
        }
        int done = vectorRows(GATHER, rows);
        if (done > 0) {
            Vectors.gather(lines, place, picks, first, done, x, y, z);
        }
        if (done < rows) {
            gatherScalar(lines, place, picks, first, done, rows, x, y, z);
        }
    }

    /**
     * Writes the low halves of some rows' words to the ints of their lines from {@code place} on. Returns a bound: no
     * word's magnitude exceeds the result plus one.
     */
    public long toInts(ColumnSpan column, int from, int rows, MemorySegment lines, int place) {
        for (int probe; usable && (probe = warmUp.probeRows(TO_INTS, rows)) > 0; ) {
            long began = warmUp.now();
            long _ = Vectors.toInts(column, from, probe, lines, place);
            warmUp.probed(TO_INTS, probe, began);
        }
        int done = vectorRows(TO_INTS, rows);
        long bound = done == 0 ? 0 : Vectors.toInts(column, from, done, lines, place);
        return done == rows ? bound : bound | toIntsScalar(column, from + done, rows - done, lines, place);
    }

    /** Fills a column from the longs of the first lines, from {@code place} on. */
    public void fromLongs(MemorySegment lines, int place, int rows, ColumnSpan column) {
        for (int probe; usable && (probe = warmUp.probeRows(FROM_LONGS, rows)) > 0; ) {
            long began = warmUp.now();
            Vectors.fromLongs(lines, place, probe, column);
            warmUp.probed(FROM_LONGS, probe, began);
        }
        int done = vectorRows(FROM_LONGS, rows);
        if (done > 0) {
            Vectors.fromLongs(lines, place, done, column);
        }
        fromLongsScalar(lines, place, done, rows - done, column);
    }

    private int vectorRows(int routine, int rows) {
        return usable && warmUp.isWarm(routine) ? rows & -LANES : 0;
    }

    private static void gatherScalar(
            MemorySegment lines,
            int place,
            int[] picks,
            int first,
            int from,
            int to,
            double[] x,
            double[] y,
            double[] z) {
        for (int row = from; row < to; row++) {
            // A slice has its bounds checked once, and not for each word.
            MemorySegment ints = lines.asSlice(LINE_BYTES * picks[first + row] + 4L * place, 12);
            z[row] = ints.get(Bytes.INT, 8);
            y[row] = ints.get(Bytes.INT, 4);
            x[row] = ints.get(Bytes.INT, 0);
        }
    }

    private static long toIntsScalar(ColumnSpan column, int from, int rows, MemorySegment lines, int place) {
        int second = Math.min(1, column.axes() - 1);
        int third = column.axes() - 1;
        MemorySegment words = column.memory();
        long x = column.start(0, from);
        long y = column.start(second, from);
        long z = column.start(third, from);
        long xAt = LINE_BYTES * from + 4L * place;
        long yAt = xAt + 4L * second;
        long zAt = xAt + 4L * third;
        for (int row = 0; row < rows; row++) {
            lines.set(Bytes.INT, xAt + LINE_BYTES * row, words.get(Bytes.INT, x + 8L * row));
            lines.set(Bytes.INT, yAt + LINE_BYTES * row, words.get(Bytes.INT, y + 8L * row));
            lines.set(Bytes.INT, zAt + LINE_BYTES * row, words.get(Bytes.INT, z + 8L * row));
        }
        return magnitudeBits(words, x, rows) | magnitudeBits(words, y, rows) | magnitudeBits(words, z, rows);
    }

    private static long magnitudeBits(MemorySegment words, long start, int rows) {
        long bound = 0;
        for (int row = 0; row < rows; row++) {
            long word = words.get(Bytes.LONG, start + 8L * row);
            bound |= word ^ word >> 63;
        }
        return bound;
    }

    private static void fromLongsScalar(MemorySegment lines, int place, int from, int rows, ColumnSpan column) {
        MemorySegment words = column.memory();
        long x = column.start(0, from);
        long y = column.start(Math.min(1, column.axes() - 1), from);
        long z = column.start(column.axes() - 1, from);
        long at = LINE_BYTES * from + 8L * place;
        for (int row = 0; row < rows; row++) {
            MemorySegment longs = lines.asSlice(at + LINE_BYTES * row, 24);
            words.set(Bytes.LONG, z + 8L * row, longs.get(Bytes.LONG, 16));
            words.set(Bytes.LONG, y + 8L * row, longs.get(Bytes.LONG, 8));
            words.set(Bytes.LONG, x + 8L * row, longs.get(Bytes.LONG, 0));
        }
    }

    /**
     * Only loaded where the Vector API is present. Its constants pick lanes of two vectors, the second's numbered after
     * the first's. It calls no helpers, as {@link RoundingVectorKernel} explains.
     */
    private static final class Vectors {
        private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_512;
        private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_512;
        private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

        /** The first four ints of one vector and of the other, twice. */
        private static final IntVector INT_QUADS = ints(lane -> lane % 4 + lane / 4 % 2 * 16);

        private static final VectorMask<Integer> UPPER_HALF = VectorMask.fromLong(INTS, 0xFF00);

        /** Of the eight quads in two vectors: each one's first int, in the low half of a long; its second; its third. */
        private static final IntVector FIRSTS = ints(lane -> lane / 2 * 4);

        private static final IntVector SECONDS = FIRSTS.add(1);
        private static final IntVector THIRDS = FIRSTS.add(2);

        /** The first four longs of one vector and of the other. */
        private static final LongVector LONG_QUADS = longs(lane -> lane % 4 + lane / 4 * 8);

        private static final LongVector EVEN = longs(lane -> 2 * lane);
        private static final LongVector ODD = EVEN.add(1);

        /** The low halves of the longs of two vectors, in pairs. */
        private static final IntVector PAIRS = ints(lane -> lane - lane % 2 + lane % 2 * 16);

        private static final IntVector LANE_NUMBERS = ints(lane -> lane);

        /** An int whose sign bit is flipped is 2^31 more and not negative, and so can be the low half of the rounder. */
        private static final long FLIPPED_ROUNDER_BITS = Raw.ROUNDER_BITS | 0x8000_0000L;

        private static final double FLIPPED_ROUNDER = Raw.ROUNDER + 0x1p31;

        static void gather(
                MemorySegment lines, int place, int[] picks, int first, int rows, double[] x, double[] y, double[] z) {
            MemorySegment all = ColumnSpan.requireNative(lines);
            IntVector quads = INT_QUADS.add(place);
            for (int row = 0; row < rows; row += LANES) {
                IntVector a0 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row], ORDER);
                IntVector a1 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row + 1], ORDER);
                IntVector a2 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row + 2], ORDER);
                IntVector a3 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row + 3], ORDER);
                IntVector a4 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row + 4], ORDER);
                IntVector a5 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row + 5], ORDER);
                IntVector a6 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row + 6], ORDER);
                IntVector a7 = IntVector.fromMemorySegment(INTS, all, LINE_BYTES * picks[first + row + 7], ORDER);
                IntVector low = quads.selectFrom(a0, a1).blend(quads.selectFrom(a2, a3), UPPER_HALF);
                IntVector high = quads.selectFrom(a4, a5).blend(quads.selectFrom(a6, a7), UPPER_HALF);
                THIRDS.selectFrom(low, high)
                        .reinterpretAsLongs()
                        .and(0xFFFF_FFFFL)
                        .lanewise(VectorOperators.XOR, FLIPPED_ROUNDER_BITS)
                        .reinterpretAsDoubles()
                        .sub(FLIPPED_ROUNDER)
                        .intoArray(z, row);
                SECONDS.selectFrom(low, high)
                        .reinterpretAsLongs()
                        .and(0xFFFF_FFFFL)
                        .lanewise(VectorOperators.XOR, FLIPPED_ROUNDER_BITS)
                        .reinterpretAsDoubles()
                        .sub(FLIPPED_ROUNDER)
                        .intoArray(y, row);
                FIRSTS.selectFrom(low, high)
                        .reinterpretAsLongs()
                        .and(0xFFFF_FFFFL)
                        .lanewise(VectorOperators.XOR, FLIPPED_ROUNDER_BITS)
                        .reinterpretAsDoubles()
                        .sub(FLIPPED_ROUNDER)
                        .intoArray(x, row);
            }
        }

        /** A row's pair of x and y, and its z, move to their lanes of its line. A masked store would spare the other lanes too, but is slower than a blend. */
        static long toInts(ColumnSpan column, int from, int rows, MemorySegment lines, int place) {
            MemorySegment all = ColumnSpan.requireNative(lines);
            MemorySegment words = column.memory();
            long xAt = column.start(0, from);
            long yAt = column.start(Math.min(1, column.axes() - 1), from);
            long zAt = column.start(column.axes() - 1, from);
            VectorMask<Integer> used = VectorMask.fromLong(INTS, ((1L << column.axes()) - 1) << place);
            IntVector picks = LANE_NUMBERS.sub(place).and(1).blend(16, LANE_NUMBERS.eq(place + 2));
            LongVector bits = LongVector.zero(LONGS);
            for (int row = 0; row < rows; row += LANES) {
                LongVector x = LongVector.fromMemorySegment(LONGS, words, xAt + 8L * row, ORDER);
                LongVector y = LongVector.fromMemorySegment(LONGS, words, yAt + 8L * row, ORDER);
                LongVector z = LongVector.fromMemorySegment(LONGS, words, zAt + 8L * row, ORDER);
                bits = bits.or(x.lanewise(VectorOperators.XOR, x.lanewise(VectorOperators.ASHR, 63)))
                        .or(y.lanewise(VectorOperators.XOR, y.lanewise(VectorOperators.ASHR, 63)))
                        .or(z.lanewise(VectorOperators.XOR, z.lanewise(VectorOperators.ASHR, 63)));
                IntVector pairs = PAIRS.selectFrom(x.reinterpretAsInts(), y.reinterpretAsInts());
                IntVector thirds = z.reinterpretAsInts();
                long at = LINE_BYTES * (from + row);
                for (int line = 0; line < LANES; line++) {
                    IntVector.fromMemorySegment(INTS, all, at + LINE_BYTES * line, ORDER)
                            .blend(picks.add(2 * line).selectFrom(pairs, thirds), used)
                            .intoMemorySegment(all, at + LINE_BYTES * line, ORDER);
                }
            }
            return bits.reduceLanes(VectorOperators.OR);
        }

        /** After the quads are picked, each of two rounds parts the even longs of two vectors from the odd ones. */
        static void fromLongs(MemorySegment lines, int place, int rows, ColumnSpan column) {
            MemorySegment all = ColumnSpan.requireNative(lines);
            MemorySegment words = column.memory();
            long x = column.start(0);
            long y = column.start(Math.min(1, column.axes() - 1));
            long z = column.start(column.axes() - 1);
            LongVector quads = LONG_QUADS.add(place);
            for (int row = 0; row < rows; row += LANES) {
                long at = LINE_BYTES * row;
                LongVector a0 = quads.selectFrom(
                        LongVector.fromMemorySegment(LONGS, all, at, ORDER),
                        LongVector.fromMemorySegment(LONGS, all, at + 64, ORDER));
                LongVector a1 = quads.selectFrom(
                        LongVector.fromMemorySegment(LONGS, all, at + 128, ORDER),
                        LongVector.fromMemorySegment(LONGS, all, at + 192, ORDER));
                LongVector a2 = quads.selectFrom(
                        LongVector.fromMemorySegment(LONGS, all, at + 256, ORDER),
                        LongVector.fromMemorySegment(LONGS, all, at + 320, ORDER));
                LongVector a3 = quads.selectFrom(
                        LongVector.fromMemorySegment(LONGS, all, at + 384, ORDER),
                        LongVector.fromMemorySegment(LONGS, all, at + 448, ORDER));
                LongVector low = EVEN.selectFrom(a0, a1);
                LongVector high = EVEN.selectFrom(a2, a3);
                ODD.selectFrom(low, high).intoMemorySegment(words, z + 8L * row, ORDER);
                EVEN.selectFrom(ODD.selectFrom(a0, a1), ODD.selectFrom(a2, a3))
                        .intoMemorySegment(words, y + 8L * row, ORDER);
                EVEN.selectFrom(low, high).intoMemorySegment(words, x + 8L * row, ORDER);
            }
        }

        private static IntVector ints(IntUnaryOperator pick) {
            return IntVector.fromArray(
                    INTS, IntStream.range(0, 2 * LANES).map(pick).toArray(), 0);
        }

        private static LongVector longs(IntUnaryOperator pick) {
            return LongVector.fromArray(
                    LONGS, IntStream.range(0, LANES).map(pick).asLongStream().toArray(), 0);
        }
    }
}
