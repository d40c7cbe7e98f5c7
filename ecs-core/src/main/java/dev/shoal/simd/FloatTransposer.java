package dev.shoal.simd;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** Moves floats between an array for each axis and <i>lines</i>, each of which has the bits of all the axes of one row. Vectors pay only if they have 512 bits. */
public final class FloatTransposer {
    public static final int LINE_FLOATS = 12;

    private static final int LANES = 16;
    private static final int FROM_LINES = 0;
    private static final int TO_LINES = 1;
    private static final int FROM_SUMS = 2;

    private final boolean usable;
    private final JitWarmUp warmUp;

    FloatTransposer(JitWarmUp.Machine machine, int laneCount) {
        usable = 2 * laneCount == LANES;
        warmUp = machine.shufflingWarmUpOf(FloatTransposer.class, 3, LANES);
    }

    /** The length of an array of so many lines, with room to load a vector at the last. */
    public static int lengthFor(int lines) {
        return LINE_FLOATS * lines + LANES;
    }

    /** Takes {@code count} axes, and a last one repeated up to {@link #LINE_FLOATS}. */
    public void toLines(float[][] axes, int count, int from, int to, int[] lines) {
        for (int probe; usable && (probe = warmUp.probeRows(TO_LINES, to - from)) > 0; ) {
            long began = warmUp.now();
            Vectors.toLines(axes, from, from + probe, lines);
            warmUp.probed(TO_LINES, probe, began);
        }
        int done = usable && warmUp.isWarm(TO_LINES) ? from + ((to - from) & -LANES) : from;
        if (done > from) {
            Vectors.toLines(axes, from, done, lines);
        }
        for (int axis = 0; axis < count; axis += 3) {
            scatterThree(axes[axis], axes[axis + 1], axes[axis + 2], done, to, lines, axis);
        }
    }

    /** Copies three neighbouring floats, from a place on, out of each of some lines of eight. Returns the row after the last that it did. */
    public int fromSums(MemorySegment sums, int place, int from, int to, float[] x, float[] y, float[] z) {
        for (int probe; usable && (probe = warmUp.probeRows(FROM_SUMS, to - from)) > 0; ) {
            long began = warmUp.now();
            Vectors.fromSums(sums, place, from, from + probe, x, y, z);
            warmUp.probed(FROM_SUMS, probe, began);
        }
        int done = usable && warmUp.isWarm(FROM_SUMS) ? from + ((to - from) & -LANES) : from;
        if (done > from) {
            Vectors.fromSums(sums, place, from, done, x, y, z);
        }
        return done;
    }

    /** Fills {@code count} axes from the picked lines, and may write to the other arrays of {@link #LINE_FLOATS}. */
    public void fromLines(int[] lines, int[] picks, int first, int rows, float[][] axes, int count) {
        for (int probe; usable && (probe = warmUp.probeRows(FROM_LINES, rows)) > 0; ) {
            long began = warmUp.now();
            Vectors.fromLines(lines, picks, first, probe, axes);
            warmUp.probed(FROM_LINES, probe, began);
        }
        int done = usable && warmUp.isWarm(FROM_LINES) ? rows & -LANES : 0;
        if (done > 0) {
            Vectors.fromLines(lines, picks, first, done, axes);
        }
        for (int axis = 0; axis < count && done < rows; axis += 6) {
            gatherSix(lines, picks, first, done, rows, axes, axis);
        }
    }

    private static void scatterThree(float[] x, float[] y, float[] z, int from, int to, int[] lines, int axis) {
        for (int row = from; row < to; row++) {
            lines[LINE_FLOATS * row + axis] = Float.floatToRawIntBits(x[row]);
            lines[LINE_FLOATS * row + axis + 1] = Float.floatToRawIntBits(y[row]);
            lines[LINE_FLOATS * row + axis + 2] = Float.floatToRawIntBits(z[row]);
        }
    }

    private static void gatherSix(int[] lines, int[] picks, int first, int from, int to, float[][] axes, int axis) {
        float[] a = axes[axis];
        float[] b = axes[axis + 1];
        float[] c = axes[axis + 2];
        float[] d = axes[axis + 3];
        float[] e = axes[axis + 4];
        float[] f = axes[axis + 5];
        for (int row = from; row < to; row++) {
            int at = LINE_FLOATS * picks[first + row] + axis;
            a[row] = Float.intBitsToFloat(lines[at]);
            b[row] = Float.intBitsToFloat(lines[at + 1]);
            c[row] = Float.intBitsToFloat(lines[at + 2]);
            d[row] = Float.intBitsToFloat(lines[at + 3]);
            e[row] = Float.intBitsToFloat(lines[at + 4]);
            f[row] = Float.intBitsToFloat(lines[at + 5]);
        }
    }

    /** Only loaded where the Vector API is present. Its constants pick lanes of two vectors, numbered from 0 to 31. */
    private static final class Vectors {
        private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_512;
        private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_512;

        /** Of the four runs of eight words in two vectors: each one's first quad; each one's second. */
        private static final IntVector FIRST_QUADS = vector(lane -> lane / 4 * 8 + lane % 4);

        private static final IntVector SECOND_QUADS = FIRST_QUADS.add(4);

        /** Of the eight quads in two vectors: their first floats and then their second ones; their third and then their fourth. */
        private static final IntVector FIRST_AND_SECOND = vector(lane -> lane % 8 * 4 + lane / 8);

        private static final IntVector THIRD_AND_FOURTH = FIRST_AND_SECOND.add(2);

        /** The lower halves of two vectors, and their upper ones. */
        private static final IntVector LOWERS = vector(lane -> lane + (lane & 8));

        private static final IntVector UPPERS = LOWERS.add(8);

        /** For each of four rows, its float of one vector and of the other, twice. */
        private static final IntVector PAIRS = vector(lane -> lane / 4 + lane % 2 * LANES);

        private static final VectorMask<Integer> SECOND_PAIR = VectorMask.fromLong(INTS, 0xCCCC);
        private static final IntVector FIRSTS_0 = firsts(0);
        private static final IntVector FIRSTS_1 = firsts(1);
        private static final IntVector FIRSTS_2 = firsts(2);
        private static final IntVector THIRDS_0 = thirds(0);
        private static final IntVector THIRDS_1 = thirds(1);
        private static final IntVector THIRDS_2 = thirds(2);

        private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

        /** Four rounds each halve the axes that a vector has of its rows, and double its rows. The body is near the largest that C1 compiles. */
        static void fromLines(int[] lines, int[] picks, int first, int rows, float[][] axes) {
            float[] out0 = axes[0];
            float[] out1 = axes[1];
            float[] out2 = axes[2];
            float[] out3 = axes[3];
            float[] out4 = axes[4];
            float[] out5 = axes[5];
            float[] out6 = axes[6];
            float[] out7 = axes[7];
            float[] out8 = axes[8];
            float[] out9 = axes[9];
            float[] out10 = axes[10];
            float[] out11 = axes[11];
            for (int row = 0; row < rows; row += LANES) {
                IntVector a0 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row]);
                IntVector a1 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 1]);
                IntVector a2 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 2]);
                IntVector a3 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 3]);
                IntVector a4 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 4]);
                IntVector a5 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 5]);
                IntVector a6 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 6]);
                IntVector a7 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 7]);
                IntVector a8 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 8]);
                IntVector a9 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 9]);
                IntVector a10 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 10]);
                IntVector a11 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 11]);
                IntVector a12 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 12]);
                IntVector a13 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 13]);
                IntVector a14 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 14]);
                IntVector a15 = IntVector.fromArray(INTS, lines, LINE_FLOATS * picks[first + row + 15]);
                IntVector l0 = LOWERS.selectFrom(a0, a1);
                IntVector h0 = UPPERS.selectFrom(a0, a1);
                IntVector l1 = LOWERS.selectFrom(a2, a3);
                IntVector h1 = UPPERS.selectFrom(a2, a3);
                IntVector l2 = LOWERS.selectFrom(a4, a5);
                IntVector h2 = UPPERS.selectFrom(a4, a5);
                IntVector l3 = LOWERS.selectFrom(a6, a7);
                IntVector h3 = UPPERS.selectFrom(a6, a7);
                IntVector l4 = LOWERS.selectFrom(a8, a9);
                IntVector h4 = UPPERS.selectFrom(a8, a9);
                IntVector l5 = LOWERS.selectFrom(a10, a11);
                IntVector h5 = UPPERS.selectFrom(a10, a11);
                IntVector l6 = LOWERS.selectFrom(a12, a13);
                IntVector h6 = UPPERS.selectFrom(a12, a13);
                IntVector l7 = LOWERS.selectFrom(a14, a15);
                IntVector h7 = UPPERS.selectFrom(a14, a15);
                IntVector q00 = FIRST_QUADS.selectFrom(l0, l1);
                IntVector q01 = FIRST_QUADS.selectFrom(l2, l3);
                IntVector q02 = FIRST_QUADS.selectFrom(l4, l5);
                IntVector q03 = FIRST_QUADS.selectFrom(l6, l7);
                IntVector e00 = FIRST_AND_SECOND.selectFrom(q00, q01);
                IntVector t00 = FIRST_AND_SECOND.selectFrom(q02, q03);
                LOWERS.selectFrom(e00, t00).reinterpretAsFloats().intoArray(out0, row);
                UPPERS.selectFrom(e00, t00).reinterpretAsFloats().intoArray(out1, row);
                IntVector e01 = THIRD_AND_FOURTH.selectFrom(q00, q01);
                IntVector t01 = THIRD_AND_FOURTH.selectFrom(q02, q03);
                LOWERS.selectFrom(e01, t01).reinterpretAsFloats().intoArray(out2, row);
                UPPERS.selectFrom(e01, t01).reinterpretAsFloats().intoArray(out3, row);
                IntVector q10 = SECOND_QUADS.selectFrom(l0, l1);
                IntVector q11 = SECOND_QUADS.selectFrom(l2, l3);
                IntVector q12 = SECOND_QUADS.selectFrom(l4, l5);
                IntVector q13 = SECOND_QUADS.selectFrom(l6, l7);
                IntVector e10 = FIRST_AND_SECOND.selectFrom(q10, q11);
                IntVector t10 = FIRST_AND_SECOND.selectFrom(q12, q13);
                LOWERS.selectFrom(e10, t10).reinterpretAsFloats().intoArray(out4, row);
                UPPERS.selectFrom(e10, t10).reinterpretAsFloats().intoArray(out5, row);
                IntVector e11 = THIRD_AND_FOURTH.selectFrom(q10, q11);
                IntVector t11 = THIRD_AND_FOURTH.selectFrom(q12, q13);
                LOWERS.selectFrom(e11, t11).reinterpretAsFloats().intoArray(out6, row);
                UPPERS.selectFrom(e11, t11).reinterpretAsFloats().intoArray(out7, row);
                IntVector q20 = FIRST_QUADS.selectFrom(h0, h1);
                IntVector q21 = FIRST_QUADS.selectFrom(h2, h3);
                IntVector q22 = FIRST_QUADS.selectFrom(h4, h5);
                IntVector q23 = FIRST_QUADS.selectFrom(h6, h7);
                IntVector e20 = FIRST_AND_SECOND.selectFrom(q20, q21);
                IntVector t20 = FIRST_AND_SECOND.selectFrom(q22, q23);
                LOWERS.selectFrom(e20, t20).reinterpretAsFloats().intoArray(out8, row);
                UPPERS.selectFrom(e20, t20).reinterpretAsFloats().intoArray(out9, row);
                IntVector e21 = THIRD_AND_FOURTH.selectFrom(q20, q21);
                IntVector t21 = THIRD_AND_FOURTH.selectFrom(q22, q23);
                LOWERS.selectFrom(e21, t21).reinterpretAsFloats().intoArray(out10, row);
                UPPERS.selectFrom(e21, t21).reinterpretAsFloats().intoArray(out11, row);
            }
        }

        /** Four rows at a time: each four axes become a quad of each row, and three vectors of quads become the rows' lines. */
        static void toLines(float[][] axes, int from, int to, int[] lines) {
            for (int row = from; row < to; row += LANES) {
                IntVector a0 = FloatVector.fromArray(FLOATS, axes[0], row).reinterpretAsInts();
                IntVector a1 = FloatVector.fromArray(FLOATS, axes[1], row).reinterpretAsInts();
                IntVector a2 = FloatVector.fromArray(FLOATS, axes[2], row).reinterpretAsInts();
                IntVector a3 = FloatVector.fromArray(FLOATS, axes[3], row).reinterpretAsInts();
                IntVector a4 = FloatVector.fromArray(FLOATS, axes[4], row).reinterpretAsInts();
                IntVector a5 = FloatVector.fromArray(FLOATS, axes[5], row).reinterpretAsInts();
                IntVector a6 = FloatVector.fromArray(FLOATS, axes[6], row).reinterpretAsInts();
                IntVector a7 = FloatVector.fromArray(FLOATS, axes[7], row).reinterpretAsInts();
                IntVector a8 = FloatVector.fromArray(FLOATS, axes[8], row).reinterpretAsInts();
                IntVector a9 = FloatVector.fromArray(FLOATS, axes[9], row).reinterpretAsInts();
                IntVector a10 = FloatVector.fromArray(FLOATS, axes[10], row).reinterpretAsInts();
                IntVector a11 = FloatVector.fromArray(FLOATS, axes[11], row).reinterpretAsInts();

                for (int part = 0; part < LANES; part += 4) {
                    IntVector pairs = PAIRS.add(part);
                    IntVector first = pairs.selectFrom(a0, a1).blend(pairs.selectFrom(a2, a3), SECOND_PAIR);
                    IntVector second = pairs.selectFrom(a4, a5).blend(pairs.selectFrom(a6, a7), SECOND_PAIR);
                    IntVector third = pairs.selectFrom(a8, a9).blend(pairs.selectFrom(a10, a11), SECOND_PAIR);
                    int at = LINE_FLOATS * (row + part);
                    THIRDS_0.selectFrom(FIRSTS_0.selectFrom(first, second), third)
                            .intoArray(lines, at);
                    THIRDS_1.selectFrom(FIRSTS_1.selectFrom(first, second), third)
                            .intoArray(lines, at + LANES);
                    THIRDS_2.selectFrom(FIRSTS_2.selectFrom(first, second), third)
                            .intoArray(lines, at + 2 * LANES);
                }
            }
        }

        static void fromSums(MemorySegment sums, int place, int from, int to, float[] x, float[] y, float[] z) {
            MemorySegment all = ColumnSpan.requireNative(sums);
            IntVector quads = FIRST_QUADS.add(place);
            for (int row = from; row < to; row += LANES) {
                long at = 32L * row;
                IntVector b0 = quads.selectFrom(
                        IntVector.fromMemorySegment(INTS, all, at, ORDER),
                        IntVector.fromMemorySegment(INTS, all, at + 64, ORDER));
                IntVector b1 = quads.selectFrom(
                        IntVector.fromMemorySegment(INTS, all, at + 128, ORDER),
                        IntVector.fromMemorySegment(INTS, all, at + 192, ORDER));
                IntVector b2 = quads.selectFrom(
                        IntVector.fromMemorySegment(INTS, all, at + 256, ORDER),
                        IntVector.fromMemorySegment(INTS, all, at + 320, ORDER));
                IntVector b3 = quads.selectFrom(
                        IntVector.fromMemorySegment(INTS, all, at + 384, ORDER),
                        IntVector.fromMemorySegment(INTS, all, at + 448, ORDER));

                IntVector early = FIRST_AND_SECOND.selectFrom(b0, b1);
                IntVector late = FIRST_AND_SECOND.selectFrom(b2, b3);
                LOWERS.selectFrom(THIRD_AND_FOURTH.selectFrom(b0, b1), THIRD_AND_FOURTH.selectFrom(b2, b3))
                        .reinterpretAsFloats()
                        .intoArray(z, row);
                UPPERS.selectFrom(early, late).reinterpretAsFloats().intoArray(y, row);
                LOWERS.selectFrom(early, late).reinterpretAsFloats().intoArray(x, row);
            }
        }

        /** For one of the three vectors of four lines: the lanes that come from the first two quads. */
        private static IntVector firsts(int third) {
            return vector(lane -> {
                int at = LANES * third + lane;
                return (at % LINE_FLOATS / 4 % 2) * LANES + at / LINE_FLOATS * 4 + at % 4;
            });
        }

        /** It keeps those lanes, and takes the others from the third quad. */
        private static IntVector thirds(int third) {
            return vector(lane -> {
                int at = LANES * third + lane;
                return at % LINE_FLOATS < 8 ? lane : LANES + at / LINE_FLOATS * 4 + at % 4;
            });
        }

        private static IntVector vector(IntUnaryOperator pick) {
            return IntVector.fromArray(INTS, IntStream.range(0, LANES).map(pick).toArray(), 0);
        }
    }
}
