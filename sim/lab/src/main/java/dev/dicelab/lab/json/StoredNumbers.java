package dev.dicelab.lab.json;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** How numbers are written in JSON and CSV. */
public final class StoredNumbers {
    /** Far more than any estimate is good for, and few enough to hide the last bits of a double. */
    public static final int DIGITS = 10;

    /** All that a double is good for. */
    private static final int EXACT_DIGITS = 16;

    private StoredNumbers() {}

    /** A figure that was worked out and not sampled. It may be far too small to write without an exponent. */
    public static String figure(double value, boolean exact) {
        BigDecimal rounded = new BigDecimal(value)
                .round(new MathContext(exact || Math.abs(value) >= 1e7 ? EXACT_DIGITS : DIGITS, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
        return Math.abs(value) < 1 ? rounded.toString() : rounded.toPlainString();
    }
}
