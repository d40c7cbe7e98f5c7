package dev.shoal.simd;

import dev.shoal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector kernels that round. This class is only loaded where the Vector API's module is present.
 *
 * <p>They compute in doubles, and test that the values lie in a range where the result has the bits of the scalar
 * definition. 64-bit integer multiplies would need no range test, but AVX2 lacks them. AVX2 also cannot convert between
 * longs and doubles, so both conversions add the magic number {@link Raw#ROUNDER} and reinterpret the bits. A long that
 * is too large for that becomes NaN or a double of magnitude at least 2^51.
 *
 * <p>The loops call no helpers. In methods of this size C2 inlines only the JDK's own code, and a vector that is passed
 * to any other method is boxed.
 */
enum RoundingVectorKernel implements VectorKernel {
    MULTIPLY(Kernel.MULTIPLY) {
        @Override
        public int run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            MemorySegment outs = out.memory();
            MemorySegment lefts = a.memory();
            MemorySegment rights = b.memory();
            long outAt = out.start(axis, from);
            long leftAt = a.start(axis, from);
            long rightAt = b.start(axis, from);
            int row = 0;
            for (; row < rows - LANES + 1; row += LANES) {
                LongVector x = LongVector.fromMemorySegment(LONGS, lefts, leftAt + 8L * row, ORDER);
                LongVector y = LongVector.fromMemorySegment(LONGS, rights, rightAt + 8L * row, ORDER);
                DoubleVector scaled =
                        y.add(MAGIC_BITS).reinterpretAsDoubles().sub(MAGIC).mul(1.0 / Raw.ONE);
                LongVector product = x.add(MAGIC_BITS)
                        .reinterpretAsDoubles()
                        .sub(MAGIC)
                        .fma(scaled, MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS);
                if (x.add(PRODUCT_LIMIT)
                        .or(y.add(PRODUCT_LIMIT))
                        .or(product.add(PRODUCT_LIMIT))
                        .and(-2 * PRODUCT_LIMIT)
                        .compare(VectorOperators.NE, 0)
                        .anyTrue()) {
                    break;
                }
                product.intoMemorySegment(outs, outAt + 8L * row, ORDER);
            }
            return row;
        }
    },
    DIVIDE(Kernel.DIVIDE) {
        @Override
        public int run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            MemorySegment outs = out.memory();
            MemorySegment lefts = a.memory();
            MemorySegment rights = b.memory();
            long outAt = out.start(axis, from);
            long leftAt = a.start(axis, from);
            long rightAt = b.start(axis, from);
            int row = 0;
            for (; row < rows - LANES + 1; row += LANES) {
                LongVector x = LongVector.fromMemorySegment(LONGS, lefts, leftAt + 8L * row, ORDER);
                LongVector y = LongVector.fromMemorySegment(LONGS, rights, rightAt + 8L * row, ORDER);
                if (x.add(DIVIDEND_LIMIT)
                                .or(y.add(DIVIDEND_LIMIT))
                                .and(-2 * DIVIDEND_LIMIT)
                                .compare(VectorOperators.NE, 0)
                                .anyTrue()
                        || y.compare(VectorOperators.EQ, 0).anyTrue()) {
                    break;
                }
                DoubleVector quotient = x.add(MAGIC_BITS)
                        .reinterpretAsDoubles()
                        .sub(MAGIC)
                        .mul((double) Raw.ONE)
                        .div(y.add(MAGIC_BITS).reinterpretAsDoubles().sub(MAGIC));
                quotient.add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outAt + 8L * row, ORDER);
            }
            return row;
        }
    },
    ADD_SCALED(Kernel.ADD_SCALED) {
        @Override
        public int run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            // With k known, one test of the other factor keeps the product in range.
            int bits = Math.min(50, Long.numberOfLeadingZeros(Math.abs(k)) - 2);
            if (bits < 12) {
                return 0;
            }
            double factor = (double) k / Raw.ONE;
            MemorySegment outs = out.memory();
            MemorySegment lefts = a.memory();
            MemorySegment rights = b.memory();
            long outAt = out.start(axis, from);
            long leftAt = a.start(axis, from);
            long rightAt = b.start(axis, from);
            int row = 0;
            for (; row < rows - LANES + 1; row += LANES) {
                LongVector x = LongVector.fromMemorySegment(LONGS, lefts, leftAt + 8L * row, ORDER);
                LongVector y = LongVector.fromMemorySegment(LONGS, rights, rightAt + 8L * row, ORDER);
                if (y.add(1L << bits)
                                .and(-2L << bits)
                                .compare(VectorOperators.NE, 0)
                                .anyTrue()
                        || (Raw.CHECKED
                                && x.add(1L << 62)
                                        .compare(VectorOperators.LT, 0)
                                        .anyTrue())) {
                    break;
                }
                DoubleVector product =
                        y.add(MAGIC_BITS).reinterpretAsDoubles().sub(MAGIC).fma(MAGIC.broadcast(factor), MAGIC);
                product.reinterpretAsLongs().sub(MAGIC_BITS).add(x).intoMemorySegment(outs, outAt + 8L * row, ORDER);
            }
            return row;
        }
    },
    DISTANCE_2(Kernel.DISTANCE_2) {
        @Override
        public int run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            if (isFar(b)) {
                return 0;
            }
            MemorySegment outs = out.memory();
            MemorySegment ins = a.memory();
            long xAt = a.start(0, from);
            long yAt = a.start(1, from);
            long outAt = out.start(0, from);
            long xBias = Raw.ROUNDER_BITS - b.word(0, 0);
            long yBias = Raw.ROUNDER_BITS - b.word(1, 0);
            int row = 0;
            for (; row < rows - LANES + 1; row += LANES) {
                DoubleVector x = LongVector.fromMemorySegment(LONGS, ins, xAt + 8L * row, ORDER)
                        .add(xBias)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector y = LongVector.fromMemorySegment(LONGS, ins, yAt + 8L * row, ORDER)
                        .add(yBias)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector squares = x.mul(x).add(y.mul(y));
                if (!squares.lt(SQUARES_LIMIT).allTrue()) {
                    break;
                }
                squares.sqrt()
                        .add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outAt + 8L * row, ORDER);
            }
            return row;
        }
    },
    DISTANCE_3(Kernel.DISTANCE_3) {
        @Override
        public int run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            if (isFar(b)) {
                return 0;
            }
            MemorySegment outs = out.memory();
            MemorySegment ins = a.memory();
            long xAt = a.start(0, from);
            long yAt = a.start(1, from);
            long zAt = a.start(2, from);
            long outAt = out.start(0, from);
            long xBias = Raw.ROUNDER_BITS - b.word(0, 0);
            long yBias = Raw.ROUNDER_BITS - b.word(1, 0);
            long zBias = Raw.ROUNDER_BITS - b.word(2, 0);
            int row = 0;
            for (; row < rows - LANES + 1; row += LANES) {
                DoubleVector x = LongVector.fromMemorySegment(LONGS, ins, xAt + 8L * row, ORDER)
                        .add(xBias)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector y = LongVector.fromMemorySegment(LONGS, ins, yAt + 8L * row, ORDER)
                        .add(yBias)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector z = LongVector.fromMemorySegment(LONGS, ins, zAt + 8L * row, ORDER)
                        .add(zBias)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector squares = x.mul(x).add(y.mul(y)).add(z.mul(z));
                if (!squares.lt(SQUARES_LIMIT).allTrue()) {
                    break;
                }
                squares.sqrt()
                        .add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outAt + 8L * row, ORDER);
            }
            return row;
        }
    },
    NORMALISE_2(Kernel.NORMALISE_2) {
        @Override
        public int run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            MemorySegment outs = out.memory();
            MemorySegment ins = a.memory();
            long xAt = a.start(0, from);
            long yAt = a.start(1, from);
            long outX = out.start(0, from);
            long outY = out.start(1, from);
            int row = 0;
            for (; row < rows - LANES + 1; row += LANES) {
                DoubleVector x = LongVector.fromMemorySegment(LONGS, ins, xAt + 8L * row, ORDER)
                        .add(MAGIC_BITS)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector y = LongVector.fromMemorySegment(LONGS, ins, yAt + 8L * row, ORDER)
                        .add(MAGIC_BITS)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector squares = x.mul(x).add(y.mul(y));
                if (!squares.lt(SQUARES_LIMIT).allTrue()) {
                    break;
                }
                DoubleVector factor = ONE.div(squares.add(Raw.TINY).sqrt());
                x.mul(factor)
                        .add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outX + 8L * row, ORDER);
                y.mul(factor)
                        .add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outY + 8L * row, ORDER);
            }
            return row;
        }
    },
    NORMALISE_3(Kernel.NORMALISE_3) {
        @Override
        public int run(ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
            MemorySegment outs = out.memory();
            MemorySegment ins = a.memory();
            long xAt = a.start(0, from);
            long yAt = a.start(1, from);
            long zAt = a.start(2, from);
            long outX = out.start(0, from);
            long outY = out.start(1, from);
            long outZ = out.start(2, from);
            int row = 0;
            for (; row < rows - LANES + 1; row += LANES) {
                DoubleVector x = LongVector.fromMemorySegment(LONGS, ins, xAt + 8L * row, ORDER)
                        .add(MAGIC_BITS)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector y = LongVector.fromMemorySegment(LONGS, ins, yAt + 8L * row, ORDER)
                        .add(MAGIC_BITS)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector z = LongVector.fromMemorySegment(LONGS, ins, zAt + 8L * row, ORDER)
                        .add(MAGIC_BITS)
                        .reinterpretAsDoubles()
                        .sub(MAGIC);
                DoubleVector squares = x.mul(x).add(y.mul(y)).add(z.mul(z));
                if (!squares.lt(SQUARES_LIMIT).allTrue()) {
                    break;
                }
                DoubleVector factor = ONE.div(squares.add(Raw.TINY).sqrt());
                x.mul(factor)
                        .add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outX + 8L * row, ORDER);
                y.mul(factor)
                        .add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outY + 8L * row, ORDER);
                z.mul(factor)
                        .add(MAGIC)
                        .reinterpretAsLongs()
                        .sub(MAGIC_BITS)
                        .intoMemorySegment(outs, outZ + 8L * row, ORDER);
            }
            return row;
        }
    };

    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    private static final int LANES = LONGS.length();
    private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;
    private static final DoubleVector MAGIC = DoubleVector.broadcast(DoubleVector.SPECIES_PREFERRED, Raw.ROUNDER);
    private static final LongVector MAGIC_BITS = MAGIC.reinterpretAsLongs();
    private static final DoubleVector ONE = MAGIC.broadcast((double) Raw.ONE);

    /** A product below this had not overflowed before its shift. */
    private static final long PRODUCT_LIMIT = 1L << 46;
    /** A dividend below this has a quotient that rounding twice cannot move across a tie. */
    private static final long DIVIDEND_LIMIT = 1L << 34;
    /** Below this, every coordinate has converted exactly. */
    private static final double SQUARES_LIMIT = 0x1p100;

    private final Kernel definition;

    RoundingVectorKernel(Kernel definition) {
        this.definition = definition;
    }

    @Override
    public Kernel definition() {
        return definition;
    }

    /** Whether a difference from the point could overflow and still look small. */
    private static boolean isFar(ColumnSpan point) {
        long bits = 0;
        for (int axis = 0; axis < point.axes(); axis++) {
            bits |= point.word(axis, 0) + (1L << 61);
        }
        return bits >>> 62 != 0;
    }
}
