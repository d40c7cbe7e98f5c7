package dev.shoal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixArithmeticTest {
    private static final List<Fix> SAMPLES = Exact.samples(47, 60);

    @Test
    void sumsAndDifferencesAreExactOrNameTheOverflow() {
        forAllPairs((a, b) -> {
            assertNearestOrOverflow("plus", () -> a.plus(b), Exact.of(a).add(Exact.of(b)));
            assertNearestOrOverflow("minus", () -> a.minus(b), Exact.of(a).subtract(Exact.of(b)));
        });
    }

    @Test
    void productsBelowTwoToThe31AreCorrectlyRoundedAndLargerOnesOverflow() {
        forAllPairs((a, b) -> {
            BigInteger product = BigInteger.valueOf(a.raw()).multiply(BigInteger.valueOf(b.raw()));
            boolean roundsUpToTheLimit = product.compareTo(BigInteger.valueOf(Long.MAX_VALUE - 0x8000)) > 0;
            if (product.bitLength() <= 63 && !roundsUpToTheLimit) {
                assertNearestOrOverflow("times", () -> a.times(b), Exact.of(a).multiply(Exact.of(b)));
            } else {
                assertThatThrownBy(() -> a.times(b)).hasMessageContaining("overflow in times");
            }
            assertNearestOrOverflow("times", () -> a.times(b.raw()), Exact.of(a).multiply(new BigDecimal(b.raw())));
        });
    }

    @Test
    void quotientsAreCorrectlyRoundedOverTheWholeRange() {
        forAllPairs((a, b) -> {
            if (b.raw() == 0) {
                assertThatThrownBy(() -> a.dividedBy(b)).hasMessageContaining("division by zero");
                return;
            }
            assertNearestOrOverflow(
                    "dividedBy", () -> a.dividedBy(b), Exact.of(a).divide(Exact.of(b), Exact.DIGITS));
            assertNearestOrOverflow(
                    "negate", () -> a.dividedBy(b.raw()), Exact.of(a).divide(new BigDecimal(b.raw()), Exact.DIGITS));
        });
    }

    @Test
    void squareRootsAreCorrectlyRoundedNearTiesToo() {
        SplittableRandom random = new SplittableRandom(1);
        Stream<Fix> nearTies = random.longs(2000, 1, 1L << 31)
                .map(k -> BigInteger.valueOf(k << 8)
                        .multiply(BigInteger.valueOf((k << 8) + 1))
                        .shiftRight(16)
                        .longValue())
                .flatMap(raw -> LongStream.of(raw, raw + 1))
                .mapToObj(Fix::new);
        Stream.concat(Exact.samples(47, 2000).stream(), nearTies)
                .filter(x -> x.raw() >= 0)
                .forEach(x ->
                        assertNearestOrOverflow("sqrt", x::sqrt, Exact.of(x).sqrt(Exact.DIGITS)));
        assertThatThrownBy(() -> Fix.STEP.negate().sqrt()).hasMessageContaining("negative");
    }

    @Test
    void wholePartsAndSignsAreExact() {
        for (Fix x : SAMPLES) {
            assertThat(x.floor())
                    .isEqualTo(Exact.of(x).setScale(0, RoundingMode.FLOOR).longValue());
            assertThat(x.ceil())
                    .isEqualTo(Exact.of(x).setScale(0, RoundingMode.CEILING).longValue());
            assertThat(x.round())
                    .isEqualTo(Exact.of(x).setScale(0, RoundingMode.HALF_EVEN).longValue());
            assertThat(x.toFloat()).isEqualTo(Exact.of(x).floatValue());
            assertNearestOrOverflow("negate", x::negate, Exact.of(x).negate());
            assertNearestOrOverflow("negate", x::abs, Exact.of(x).abs());
        }
        assertThat(Fix.of(-1).mod(Fix.of(3))).isEqualTo(Fix.TWO);
    }

    @Test
    void comparisonsAgreeWithTheExactValues() {
        forAllPairs((a, b) -> {
            int order = Exact.of(a).compareTo(Exact.of(b));
            assertThat(List.of(a.isLessThan(b), a.isAtMost(b), a.isAtLeast(b), a.isGreaterThan(b)))
                    .isEqualTo(List.of(order < 0, order <= 0, order >= 0, order > 0));
            assertThat(a.min(b)).isEqualTo(order < 0 ? a : b);
            assertThat(a.max(b)).isEqualTo(order < 0 ? b : a);
        });
    }

    @Test
    void lerpRunsFromTheFirstValueToTheSecond() {
        assertThat(Fix.of(10).lerp(Fix.of(20), Fix.ZERO)).isEqualTo(Fix.of(10));
        assertThat(Fix.of(10).lerp(Fix.of(20), Fix.ratio(1, 4))).isEqualTo(Fix.parse("12.5"));
        assertThat(Fix.of(10).lerp(Fix.of(-20), Fix.ONE)).isEqualTo(Fix.of(-20));
    }

    @Test
    void clampKeepsToItsBoundsAndRefusesReversedOnes() {
        assertThat(Stream.of(-5, 1, 5).map(x -> Fix.of(x).clamp(Fix.ZERO, Fix.TWO)))
                .containsExactly(Fix.ZERO, Fix.ONE, Fix.TWO);
        assertThatThrownBy(() -> Fix.ONE.clamp(Fix.TWO, Fix.ZERO)).hasMessageContaining("low bound 2");
    }

    @Property(seed = "1")
    void textReadsBackAsTheSameValue(@ForAll long raw) {
        Fix x = new Fix(raw);
        assertThat(Fix.parse(x.toString())).isEqualTo(x);
        assertThat(new BigDecimal(x.toExactString())).isEqualByComparingTo(Exact.of(x));
    }

    @ParameterizedTest
    @CsvSource({
        "0.1, 0.1",
        "-12.50, -12.5",
        "1e3, 1000",
        ".5, 0.5",
        "+7., 7",
        "0.00000762939453125, 0",
        "-1e-999, 0",
        "0.00000762939453126, 0.00002"
    })
    void decimalsParseToTheNearestValueAndPrintShort(String text, String printed) {
        assertThat(Fix.parse(text)).hasToString(printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1,5", "NaN", " 1", "1e999", "1e999999999", "140737488355328", "0x10", "\u0661"})
    void otherTextIsRefusedAndQuoted(String text) {
        assertThatThrownBy(() -> Fix.parse(text))
                .isInstanceOf(NumberFormatException.class)
                .hasMessageContaining(text);
    }

    private static void forAllPairs(BiConsumer<Fix, Fix> check) {
        SAMPLES.forEach(a -> SAMPLES.forEach(b -> check.accept(a, b)));
    }

    private static void assertNearestOrOverflow(String operation, Supplier<Fix> actual, BigDecimal exact) {
        BigInteger expected = Exact.nearestRaw(exact);
        if (expected.bitLength() > 63) {
            assertThatThrownBy(actual::get).hasMessageContaining("overflow in " + operation);
        } else {
            assertThat(actual.get().raw()).as(() -> operation + " = " + exact).isEqualTo(expected.longValue());
        }
    }
}
