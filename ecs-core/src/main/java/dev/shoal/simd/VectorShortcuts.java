package dev.shoal.simd;

import dev.shoal.raw.Raw;
import java.nio.ByteOrder;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. Only loaded where that module is present.
 *
 * <p>Products and quotients go through doubles, in ranges where one IEEE rounding gives the exactly rounded integer.
 * Longs become doubles by way of {@link Raw#ROUNDER}, since AVX2 has no instruction for it. Each method keeps to six
 * accesses of memory: with more, C2 stops inlining and boxes the vectors.
 */
final class VectorShortcuts {
    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    static final int LANES = LONGS.length();

    /** Longs of this many bits and a sign convert both ways. */
    private static final int CONVERTIBLE_BITS = 50;
    /** A product of this many bits has not overflowed before its shift. */
    private static final int PRODUCT_BITS = 46;
    /** A dividend of this many bits has a quotient that rounding twice cannot move across a tie. */
    private static final int DIVIDEND_BITS = 34;

    private VectorShortcuts() {}

    static Shortcut of(Kernel kernel) {
        return switch (kernel) {
            case FILL -> (out, _, _, k, axis, from, to) -> fill(out, k, axis, from, to);
            case ADD -> (out, a, b, _, axis, from, to) -> add(out, a, b, axis, from, to);
            case SUBTRACT -> (out, a, b, _, axis, from, to) -> subtract(out, a, b, axis, from, to);
            case MULTIPLY -> (out, a, b, _, axis, from, to) -> multiply(out, a, b, axis, from, to);
            case DIVIDE -> (out, a, b, _, axis, from, to) -> divide(out, a, b, axis, from, to);
            case ADD_SCALED -> VectorShortcuts::addScaled;
            case MIN -> (out, a, b, _, axis, from, to) -> min(out, a, b, axis, from, to);
            case MAX -> (out, a, b, _, axis, from, to) -> max(out, a, b, axis, from, to);
            case LESS -> (out, a, b, _, axis, from, to) -> less(out, a, b, axis, from, to);
            case BLEND -> (out, a, b, _, axis, from, to) -> blend(out, a, b, axis, from, to);
            case LENGTH -> (out, a, _, _, _, from, to) -> a.axes() == 3 ? length3(out, a, from, to) : length2(out, a, from, to);
            case NORMALISE -> (out, a, _, _, _, from, to) -> a.axes() == 3 ? normalise3(out, a, from, to) : normalise2(out, a, from, to);
        };
    }

    private static int fill(Span out, long k, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            store(LongVector.broadcast(LONGS, k), out, axis, row);
        }
        return row;
    }

    private static int add(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector x = load(a, axis, row);
            LongVector y = load(b, axis, row);
            if (Raw.CHECKED && exceeds(biased(x, 61).or(biased(y, 61)), 61)) {
                break;
            }
            store(x.add(y), out, axis, row);
        }
        return row;
    }

    private static int subtract(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector x = load(a, axis, row);
            LongVector y = load(b, axis, row);
            if (Raw.CHECKED && exceeds(biased(x, 61).or(biased(y, 61)), 61)) {
                break;
            }
            store(x.sub(y), out, axis, row);
        }
        return row;
    }

    private static int multiply(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector x = load(a, axis, row);
            LongVector y = load(b, axis, row);
            LongVector product = product(toDoubles(x), toDoubles(y).mul(1.0 / Raw.ONE));
            if (exceeds(biased(x, PRODUCT_BITS).or(biased(y, PRODUCT_BITS)).or(biased(product, PRODUCT_BITS)), PRODUCT_BITS)) {
                break;
            }
            store(product, out, axis, row);
        }
        return row;
    }

    private static int addScaled(Span out, Span a, Span b, long k, int axis, int from, int to) {
        // With k known, one test of the other factor keeps the product in range.
        int bits = Math.min(CONVERTIBLE_BITS, Long.numberOfLeadingZeros(Math.abs(k)) - 2);
        if (bits < 12) {
            return from;
        }
        DoubleVector factor = DoubleVector.broadcast(DoubleVector.SPECIES_PREFERRED, (double) k / Raw.ONE);
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector x = load(a, axis, row);
            LongVector y = load(b, axis, row);
            if (exceeds(biased(y, bits), bits) || (Raw.CHECKED && exceeds(biased(x, 61), 61))) {
                break;
            }
            store(x.add(product(toDoubles(y), factor)), out, axis, row);
        }
        return row;
    }

    private static int divide(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector x = load(a, axis, row);
            LongVector y = load(b, axis, row);
            if (exceeds(biased(x, DIVIDEND_BITS).or(biased(y, DIVIDEND_BITS)), DIVIDEND_BITS)
                    || y.compare(VectorOperators.EQ, 0).anyTrue()) {
                break;
            }
            store(round(toDoubles(x).mul((double) Raw.ONE).div(toDoubles(y))), out, axis, row);
        }
        return row;
    }

    private static int min(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            store(load(a, axis, row).min(load(b, axis, row)), out, axis, row);
        }
        return row;
    }

    private static int max(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            store(load(a, axis, row).max(load(b, axis, row)), out, axis, row);
        }
        return row;
    }

    private static int less(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            store(LongVector.zero(LONGS).blend(-1, load(a, axis, row).lt(load(b, axis, row))), out, axis, row);
        }
        return row;
    }

    private static int blend(Span out, Span a, Span b, int axis, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            store(load(out, axis, row).bitwiseBlend(load(a, axis, row), load(b, axis, row)), out, axis, row);
        }
        return row;
    }

    private static int length2(Span out, Span a, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector rawX = load(a, 0, row);
            LongVector rawY = load(a, 1, row);
            if (exceeds(convertible(rawX).or(convertible(rawY)), CONVERTIBLE_BITS)) {
                break;
            }
            DoubleVector x = toDoubles(rawX);
            DoubleVector y = toDoubles(rawY);
            store(round(x.mul(x).add(y.mul(y)).sqrt()), out, 0, row);
        }
        return row;
    }

    private static int length3(Span out, Span a, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector rawX = load(a, 0, row);
            LongVector rawY = load(a, 1, row);
            LongVector rawZ = load(a, 2, row);
            if (exceeds(convertible(rawX).or(convertible(rawY)).or(convertible(rawZ)), CONVERTIBLE_BITS)) {
                break;
            }
            DoubleVector x = toDoubles(rawX);
            DoubleVector y = toDoubles(rawY);
            DoubleVector z = toDoubles(rawZ);
            store(round(x.mul(x).add(y.mul(y)).add(z.mul(z)).sqrt()), out, 0, row);
        }
        return row;
    }

    private static int normalise2(Span out, Span a, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector rawX = load(a, 0, row);
            LongVector rawY = load(a, 1, row);
            if (exceeds(convertible(rawX).or(convertible(rawY)), CONVERTIBLE_BITS)) {
                break;
            }
            DoubleVector x = toDoubles(rawX);
            DoubleVector y = toDoubles(rawY);
            DoubleVector factor = normaliser(x.mul(x).add(y.mul(y)));
            store(round(x.mul(factor)), out, 0, row);
            store(round(y.mul(factor)), out, 1, row);
        }
        return row;
    }

    private static int normalise3(Span out, Span a, int from, int to) {
        int row = from;
        for (; row < to - LANES + 1; row += LANES) {
            LongVector rawX = load(a, 0, row);
            LongVector rawY = load(a, 1, row);
            LongVector rawZ = load(a, 2, row);
            if (exceeds(convertible(rawX).or(convertible(rawY)).or(convertible(rawZ)), CONVERTIBLE_BITS)) {
                break;
            }
            DoubleVector x = toDoubles(rawX);
            DoubleVector y = toDoubles(rawY);
            DoubleVector z = toDoubles(rawZ);
            DoubleVector factor = normaliser(x.mul(x).add(y.mul(y)).add(z.mul(z)));
            store(round(x.mul(factor)), out, 0, row);
            store(round(y.mul(factor)), out, 1, row);
            store(round(z.mul(factor)), out, 2, row);
        }
        return row;
    }

    private static DoubleVector normaliser(DoubleVector squares) {
        return DoubleVector.broadcast(DoubleVector.SPECIES_PREFERRED, (double) Raw.ONE).div(squares.add(Raw.TINY).sqrt());
    }

    private static LongVector product(DoubleVector x, DoubleVector y) {
        DoubleVector rounder = DoubleVector.broadcast(DoubleVector.SPECIES_PREFERRED, Raw.ROUNDER);
        return x.fma(y, rounder).reinterpretAsLongs().sub(Raw.ROUNDER_BITS);
    }

    private static DoubleVector toDoubles(LongVector words) {
        return words.add(Raw.ROUNDER_BITS).reinterpretAsDoubles().sub(Raw.ROUNDER);
    }

    private static LongVector round(DoubleVector values) {
        return values.add(Raw.ROUNDER).reinterpretAsLongs().sub(Raw.ROUNDER_BITS);
    }

    private static LongVector convertible(LongVector words) {
        return biased(words, CONVERTIBLE_BITS);
    }

    /** Moves the range of so many bits and a sign up to start at zero, so that several can be tested in one. */
    private static LongVector biased(LongVector words, int bits) {
        return words.add(1L << bits);
    }

    private static boolean exceeds(LongVector biased, int bits) {
        return biased.and(-2L << bits).compare(VectorOperators.NE, 0).anyTrue();
    }

    private static LongVector load(Span span, int axis, int row) {
        return LongVector.fromMemorySegment(LONGS, span.memory(), span.start(axis) + 8L * row, ByteOrder.LITTLE_ENDIAN);
    }

    private static void store(LongVector words, Span span, int axis, int row) {
        words.intoMemorySegment(span.memory(), span.start(axis) + 8L * row, ByteOrder.LITTLE_ENDIAN);
    }
}
