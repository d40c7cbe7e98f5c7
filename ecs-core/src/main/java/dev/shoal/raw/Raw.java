package dev.shoal.raw;

import java.math.BigDecimal;

/** Q48.16 arithmetic on raw longs. Every rounding is to nearest, with ties to even. */
public final class Raw {
    public static final int FRACTION_BITS = 16;
    public static final long ONE = 1L << FRACTION_BITS;

    /** Whether overflow throws. A constant, so the JIT drops the checks when it is off. */
    public static final boolean CHECKED = Boolean.getBoolean("shoal.checked");

    /** For tests: whether every fast path is tried, also where it would not pay. */
    public static final boolean EAGER = CHECKED || Boolean.getBoolean("shoal.eager");

    /** Adding this to a double below 2^51 rounds it to an integer, which is then its low bits. */
    public static final double ROUNDER = 0x1.8p52;

    public static final long ROUNDER_BITS = Double.doubleToRawLongBits(ROUNDER);

    /** Added to a squared length: too small to change any but zero, which it saves from a division by zero. */
    public static final double TINY = 0x1p-80;

    /** For operands below this magnitude, division in doubles rounds as exact division does, and is faster. */
    private static final long SMALL = 1L << 34;

    private Raw() {}

    public static long add(long a, long b) {
        long sum = a + b;
        if (CHECKED && ((a ^ sum) & (b ^ sum)) < 0) {
            throw overflow("plus", a, b);
        }
        return sum;
    }

    public static long subtract(long a, long b) {
        long difference = a - b;
        if (CHECKED && ((a ^ b) & (a ^ difference)) < 0) {
            throw overflow("minus", a, b);
        }
        return difference;
    }

    public static long negate(long a) {
        if (CHECKED && a == Long.MIN_VALUE) {
            throw overflow("negate", a);
        }
        return -a;
    }

    public static long multiply(long a, long b) {
        long product = a * b;
        long rounded = product + 0x7FFF + (product >> FRACTION_BITS & 1);
        if (CHECKED && (Math.multiplyHigh(a, b) != product >> 63 || rounded < product)) {
            throw overflow("times", a, b);
        }
        return rounded >> FRACTION_BITS;
    }

    /** Multiplies by a plain integer, over the whole range. */
    public static long multiplyWhole(long a, long factor) {
        long product = a * factor;
        if (CHECKED && Math.multiplyHigh(a, factor) != product >> 63) {
            throw new ArithmeticException("Fix overflow in times(" + print(a) + ", " + factor + ")");
        }
        return product;
    }

    public static long divide(long a, long b) {
        if (b == 0) {
            throw divisionByZero(a);
        }
        long scaled = a << FRACTION_BITS;
        if ((a + SMALL | b + SMALL) >>> 1 < SMALL) {
            return round((double) scaled / (double) b);
        }
        return scaled >> FRACTION_BITS == a && scaled != Long.MIN_VALUE ? quotient(scaled, b) : divideWide(a, b);
    }

    /** Divides by a plain integer. */
    public static long divideWhole(long a, long divisor) {
        if (divisor == 0) {
            throw divisionByZero(a);
        }
        return divisor == -1 ? negate(a) : quotient(a, divisor);
    }

    private static long quotient(long a, long b) {
        long truncated = a / b;
        long twiceRest = Math.abs(a - truncated * b) << 1;
        boolean away = Long.compareUnsigned(twiceRest + (truncated & 1), Math.abs(b)) > 0;
        return away ? truncated + ((a ^ b) >> 63 | 1) : truncated;
    }

    private static long divideWide(long a, long b) {
        long divisor = Math.abs(b);
        long result = Long.divideUnsigned(Math.abs(a), divisor);
        long rest = Long.remainderUnsigned(Math.abs(a), divisor);
        boolean lostBits = result >>> (64 - FRACTION_BITS) != 0;
        for (int bit = 0; bit < FRACTION_BITS; bit++) {
            rest <<= 1;
            result <<= 1;
            if (Long.compareUnsigned(rest, divisor) >= 0) {
                rest -= divisor;
                result++;
            }
        }
        if (Long.compareUnsigned((rest << 1) + (result & 1), divisor) > 0) {
            lostBits |= ++result == 0;
        }
        boolean negative = (a ^ b) < 0;
        if (CHECKED && (lostBits || (result < 0 && !(negative && result == Long.MIN_VALUE)))) {
            throw overflow("dividedBy", a, b);
        }
        return negative ? -result : result;
    }

    public static long sqrt(long a) {
        if (a < 0) {
            throw new ArithmeticException("sqrt of a negative number: " + print(a));
        }
        long root = round(Math.sqrt((double) a) * 256);
        // The estimate is off by one at most, so the error fits a long even where both terms wrap.
        long error = (a << FRACTION_BITS) - root * root;
        return error > root ? root + 1 : error <= -root && root > 0 ? root - 1 : root;
    }

    /** The length of a vector, given the sum of the squares of its raw coordinates. */
    public static long length(double squares) {
        double length = Math.sqrt(squares);
        if (CHECKED && length >= 0x1p63) {
            throw new ArithmeticException("Fix overflow in length");
        }
        return (long) Math.rint(length);
    }

    /** The least whole sum of squares whose {@link #length} is at least the given whole number. */
    public static double squaresToReach(double length) {
        if (length <= 0) {
            return 0;
        }
        // The search starts a few steps below the answer.
        double squares = Math.floor((length - 0.5) * (length - 0.5) * (1 - 0x1p-50));
        while (Math.rint(Math.sqrt(squares)) < length) {
            squares += Math.max(1, Math.ulp(squares));
        }
        return squares;
    }

    /** The factor that takes raw coordinates with this sum of squares to length one. */
    public static double normaliser(double squares) {
        return ONE / Math.sqrt(squares + TINY);
    }

    public static double squares(double x, double y) {
        return x * x + y * y;
    }

    public static double squares(double x, double y, double z) {
        return x * x + y * y + z * z;
    }

    /** Rounds a double whose magnitude is below 2^51. */
    public static long round(double value) {
        return Double.doubleToRawLongBits(value + ROUNDER) - ROUNDER_BITS;
    }

    /** Returns the value, or throws unless it fits the 32 bits of a narrow field. */
    public static long narrow(long a, String field) {
        if ((int) a != a) {
            throw tooWide(a, field);
        }
        return a;
    }

    /** The exact decimal value. */
    public static String print(long a) {
        return new BigDecimal(a).divide(BigDecimal.valueOf(ONE)).toPlainString();
    }

    public static ArithmeticException overflow(String operation, long a) {
        return new ArithmeticException("Fix overflow in " + operation + "(" + print(a) + ")");
    }

    public static ArithmeticException overflow(String operation, long a, long b) {
        return new ArithmeticException("Fix overflow in " + operation + "(" + print(a) + ", " + print(b) + ")");
    }

    private static ArithmeticException divisionByZero(long a) {
        return new ArithmeticException("Fix division by zero: " + print(a) + " / 0");
    }

    private static ArithmeticException tooWide(long a, String field) {
        return new ArithmeticException(
                field + " is @Narrow, so it holds -32768 to just under 32768, and not " + print(a));
    }
}
