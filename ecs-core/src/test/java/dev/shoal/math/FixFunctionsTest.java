package dev.shoal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FixFunctionsTest {
    @Test
    void constantsAreTheNearestValues() {
        assertThat(Exact.stepsApart(Fix.PI, Exact.PI)).isLessThan(0.5);
        assertThat(Exact.stepsApart(Fix.HALF_PI, Exact.PI.divide(BigDecimal.TWO)))
                .isLessThan(0.5);
        assertThat(Exact.stepsApart(Fix.TWO_PI, Exact.PI.multiply(BigDecimal.TWO)))
                .isLessThan(0.5);
    }

    @Test
    void sineAndCosineAreWithinAStepAndSymmetric() {
        for (Fix x : Exact.samples(31, 1000)) {
            assertWithinAStep(x, x.sin(), Exact.sin(Exact.of(x)));
            assertWithinAStep(x, x.cos(), Exact.cos(Exact.of(x)));
            assertThat(x.negate().sin()).isEqualTo(x.sin().negate());
            assertThat(x.negate().cos()).isEqualTo(x.cos());
        }
    }

    @Test
    void tangentIsWithinAStep() {
        for (Fix x : Exact.samples(10, 500)) {
            BigDecimal tangent = Exact.sin(Exact.of(x)).divide(Exact.cos(Exact.of(x)), Exact.DIGITS);
            if (tangent.abs().doubleValue() < 1024) {
                assertWithinAStep(x, x.tan(), tangent);
            }
        }
    }

    @Test
    void atan2IsWithinAStepInEveryQuadrant() {
        List<Fix> samples = Exact.samples(47, 100);
        for (int i = 0; i < samples.size(); i++) {
            Fix y = samples.get(i);
            assertWithinAStep(y, y.atan(), Exact.atan(Exact.of(y)));
            for (int j = i % 13; j < samples.size(); j += 13) {
                Fix x = samples.get(j);
                assertWithinAStep(List.of(y, x), Fix.atan2(y, x), Exact.atan2(Exact.of(y), Exact.of(x)));
            }
        }
        assertThat(Fix.atan2(Fix.ZERO, Fix.ZERO)).isEqualTo(Fix.ZERO);
    }

    @Test
    void arcSineAndArcCosineAreWithinAStep() {
        for (Fix x : Stream.concat(Exact.samples(0, 300).stream(), Stream.of(Fix.ONE))
                .toList()) {
            BigDecimal other = BigDecimal.ONE.subtract(Exact.of(x).pow(2)).sqrt(Exact.DIGITS);
            assertWithinAStep(x, x.asin(), Exact.atan2(Exact.of(x), other));
            assertWithinAStep(x, x.acos(), Exact.atan2(other, Exact.of(x)));
        }
        assertThatThrownBy(() -> Fix.ONE.plus(Fix.STEP).asin()).hasMessageContaining("asin");
    }

    @Test
    void anglesConvertWithinAStep() {
        BigDecimal radiansPerDegree = Exact.PI.divide(BigDecimal.valueOf(180), Exact.DIGITS);
        for (Fix x : Exact.samples(31, 300)) {
            assertWithinAStep(x, x.toRadians(), Exact.of(x).multiply(radiansPerDegree));
        }
        for (Fix x : Exact.samples(25, 300)) {
            assertWithinAStep(x, x.toDegrees(), Exact.of(x).divide(radiansPerDegree, Exact.DIGITS));
        }
    }

    @Test
    void expHoldsItsStatedError() {
        for (long raw = -12L << 16; raw < 32L << 16; raw += 4999) {
            Fix x = new Fix(raw);
            BigDecimal exact = Exact.exp(Exact.of(x));
            assertThat(Exact.stepsApart(x.exp(), exact)).isLessThan(Math.max(1, exact.doubleValue() * 0x1p-31));
        }
        assertThat(Fix.ZERO.exp()).isEqualTo(Fix.ONE);
        assertThat(Fix.MIN_VALUE.exp()).isEqualTo(Fix.ZERO);
        assertThatThrownBy(Fix.MAX_VALUE::exp).hasMessageContaining("overflow in exp");
    }

    @Test
    void logIsWithinAStepOverTheWholeRange() {
        for (Fix x : Exact.samples(47, 500)) {
            if (x.raw() > 0) {
                assertWithinAStep(x, x.log(), Exact.log(Exact.of(x)));
            } else {
                assertThatThrownBy(x::log).hasMessageContaining("not positive");
            }
        }
    }

    @Test
    void powHoldsItsStatedError() {
        for (Fix base : Exact.samples(20, 60).stream().filter(x -> x.raw() > 0).toList()) {
            BigDecimal log = Exact.log(Exact.of(base));
            for (Fix exponent : Exact.samples(6, 20)) {
                BigDecimal power = log.multiply(Exact.of(exponent));
                if (Math.abs(power.doubleValue()) < 32) {
                    BigDecimal exact = Exact.exp(power);
                    assertThat(Exact.stepsApart(base.pow(exponent), exact))
                            .isLessThan(Math.max(1, exact.doubleValue() * 0x1p-27));
                }
            }
        }
    }

    @Test
    void powHandlesZeroAndNegativeBases() {
        assertThat(Fix.of(-2).pow(Fix.of(3))).isEqualTo(Fix.of(-8));
        assertThat(Fix.of(-2).pow(Fix.of(-2))).isEqualTo(Fix.ratio(1, 4));
        assertThat(Fix.ZERO.pow(Fix.ZERO)).isEqualTo(Fix.ONE);
        assertThat(Fix.ZERO.pow(Fix.HALF)).isEqualTo(Fix.ZERO);
        assertThatThrownBy(() -> Fix.of(-2).pow(Fix.HALF)).hasMessageContaining("not defined");
        assertThatThrownBy(() -> Fix.ZERO.pow(Fix.of(-1))).hasMessageContaining("not defined");
    }

    private static void assertWithinAStep(Object argument, Fix actual, BigDecimal exact) {
        assertThat(Exact.stepsApart(actual, exact))
                .as("steps of error at %s", argument)
                .isLessThan(1);
    }
}
