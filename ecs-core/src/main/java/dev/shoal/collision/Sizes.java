package dev.shoal.collision;

import dev.shoal.math.Fix;
import dev.shoal.raw.Raw;

/** The bound on a shape's measures. */
final class Sizes {
    private Sizes() {}

    static long require(String measure, long raw) {
        if (raw < 0 || raw > Shape.MAX_SIZE * Raw.ONE) {
            throw refusal(measure, raw);
        }
        return raw;
    }

    private static IllegalArgumentException refusal(String measure, long raw) {
        return new IllegalArgumentException(
                "A shape's " + measure + " is from 0 to " + Shape.MAX_SIZE + ", not " + new Fix(raw));
    }
}
