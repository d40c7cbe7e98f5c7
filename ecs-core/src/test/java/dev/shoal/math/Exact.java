package dev.shoal.math;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The functions under test, to 60 digits. */
final class Exact {
    static final MathContext DIGITS = new MathContext(60);
    static final BigDecimal STEPS = BigDecimal.valueOf(65_536);
    static final BigDecimal PI = atan(BigDecimal.ONE).multiply(BigDecimal.valueOf(4));

    private Exact() {}

    /** Zero, one step, a half, one, the limits of every fast path and the extremes, with neighbours and both signs. */
    static List<Fix> edges() {
        return IntStream.of(0, 1, 8, 15, 16, 17, 31, 32, 36, 46, 47, 48, 51, 52, 53, 62, 63)
                .mapToLong(bit -> 1L << bit)
                .flatMap(raw -> LongStream.of(raw - 1, raw, raw + 1, raw + raw / 2))
                .flatMap(raw -> LongStream.of(raw, -raw))
                .distinct()
                .mapToObj(Fix::new)
                .toList();
    }

    /** The edges and seeded values of every magnitude, below 2^bits. */
    static List<Fix> samples(int bits, int count) {
        SplittableRandom random = new SplittableRandom(bits);
        Stream<Fix> spread = Stream.generate(() -> new Fix(random.nextLong() >> random.nextInt(47 - bits, 63)))
                .limit(count);
        return Stream.concat(edges().stream().filter(x -> x.floor() >> bits == x.floor() >> 63), spread)
                .toList();
    }

    static BigDecimal of(Fix x) {
        return BigDecimal.valueOf(x.raw()).divide(STEPS);
    }

    static BigInteger nearestRaw(BigDecimal value) {
        return value.multiply(STEPS).setScale(0, RoundingMode.HALF_EVEN).toBigInteger();
    }

    static double stepsApart(Fix actual, BigDecimal expected) {
        return of(actual).subtract(expected).multiply(STEPS).abs().doubleValue();
    }

    static BigDecimal sin(BigDecimal angle) {
        BigDecimal x = angle.remainder(PI.multiply(BigDecimal.TWO));
        BigDecimal term = x;
        BigDecimal sum = x;
        for (long n = 2; n < 90; n += 2) {
            term = term.multiply(x).multiply(x).divide(BigDecimal.valueOf(-n * (n + 1)), DIGITS);
            sum = sum.add(term, DIGITS);
        }
        return sum;
    }

    static BigDecimal cos(BigDecimal angle) {
        return sin(angle.add(PI.divide(BigDecimal.TWO)));
    }

    static BigDecimal atan(BigDecimal x) {
        if (x.abs().doubleValue() > 0.1) {
            BigDecimal secant = x.multiply(x).add(BigDecimal.ONE).sqrt(DIGITS);
            return atan(x.divide(secant.add(BigDecimal.ONE), DIGITS)).multiply(BigDecimal.TWO);
        }
        BigDecimal power = x;
        BigDecimal sum = x;
        for (int n = 3; n < 60; n += 2) {
            power = power.multiply(x).multiply(x, DIGITS).negate();
            sum = sum.add(power.divide(BigDecimal.valueOf(n), DIGITS), DIGITS);
        }
        return sum;
    }

    static BigDecimal atan2(BigDecimal y, BigDecimal x) {
        if (x.signum() == 0) {
            return PI.divide(BigDecimal.TWO).multiply(BigDecimal.valueOf(y.signum()));
        }
        BigDecimal angle = atan(y.divide(x, DIGITS));
        return x.signum() > 0 ? angle : y.signum() < 0 ? angle.subtract(PI) : angle.add(PI);
    }

    static BigDecimal exp(BigDecimal x) {
        BigDecimal small = x.divide(BigDecimal.valueOf(1024));
        BigDecimal term = BigDecimal.ONE;
        BigDecimal sum = BigDecimal.ONE;
        for (int n = 1; n < 30; n++) {
            term = term.multiply(small).divide(BigDecimal.valueOf(n), DIGITS);
            sum = sum.add(term, DIGITS);
        }
        return sum.pow(1024, DIGITS);
    }

    /** Newton's method on {@link #exp}. */
    static BigDecimal log(BigDecimal x) {
        BigDecimal guess = BigDecimal.valueOf(Math.log(x.doubleValue()));
        return guess.add(x.divide(exp(guess), DIGITS)).subtract(BigDecimal.ONE);
    }

    static BigDecimal length(Fix... coordinates) {
        return Stream.of(coordinates)
                .map(x -> of(x).pow(2))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .sqrt(DIGITS);
    }
}
