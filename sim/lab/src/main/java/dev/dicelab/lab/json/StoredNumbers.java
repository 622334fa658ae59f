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

    /**
     * A figure as it is read back from a file. What is shown is rounded from this, so that a report is the same whether it
     * comes from the games or from their results, and 51.25% and 48.75% still add up to 100.
     */
    public static BigDecimal decimal(double value) {
        return new BigDecimal(figure(value, false));
    }

    /** The same as a double, for ordering figures as they will be when they are read back. */
    public static double comparable(double value) {
        return Double.isFinite(value) ? decimal(value).doubleValue() : Double.NEGATIVE_INFINITY;
    }

    /** A figure that was worked out and not sampled. It may be far too small to write without an exponent. */
    public static String figure(double value, boolean exact) {
        BigDecimal rounded = new BigDecimal(value)
                .round(new MathContext(exact || Math.abs(value) >= 1e7 ? EXACT_DIGITS : DIGITS, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
        return Math.abs(value) < 1 ? rounded.toString() : rounded.toPlainString();
    }
}
