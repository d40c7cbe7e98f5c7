package dev.shoal.math;

import dev.shoal.raw.Raw;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Converts between raw values and decimal text, exactly. */
final class Decimals {
    private static final int MAX_LENGTH = 1000;
    private static final Pattern SYNTAX = Pattern.compile("[+-]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][+-]?[0-9]{1,3})?");
    private static final BigDecimal SCALE = BigDecimal.valueOf(Raw.ONE);

    private Decimals() {}

    static long parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new NumberFormatException(
                    "A decimal has at most " + MAX_LENGTH + " characters, not " + text.length());
        }
        if (!SYNTAX.matcher(text).matches()) {
            throw new NumberFormatException("Not a decimal such as -12.5: \"" + text + "\"");
        }
        BigInteger raw = nearestRaw(new BigDecimal(text));
        if (raw.bitLength() > 63) {
            throw new NumberFormatException("Outside the range of Fix, -2^47 to 2^47: " + text);
        }
        return raw.longValue();
    }

    /** Five places always suffice, since 10^-5 is less than a step. */
    static String shortest(long raw) {
        for (int places = 0; ; places++) {
            BigDecimal candidate = BigDecimal.valueOf(raw).divide(SCALE, places, RoundingMode.HALF_EVEN);
            if (nearestRaw(candidate).equals(BigInteger.valueOf(raw))) {
                return candidate.toPlainString();
            }
        }
    }

    private static BigInteger nearestRaw(BigDecimal value) {
        return value.multiply(SCALE).setScale(0, RoundingMode.HALF_EVEN).toBigInteger();
    }
}
