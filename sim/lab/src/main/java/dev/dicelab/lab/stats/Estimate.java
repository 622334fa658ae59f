package dev.dicelab.lab.stats;

/**
 * A figure with its 95% interval. What is undefined, such as the spread of one game, is NaN.
 *
 * @param method how the interval was made
 */
public record Estimate(double value, double low, double high, String method) {
    public static Estimate exact(double value) {
        return new Estimate(value, value, value, "exact");
    }

    static Estimate around(double value, double halfWidth, String method) {
        return new Estimate(value, value - halfWidth, value + halfWidth, method);
    }

    /** The longer arm of the interval. */
    public double halfWidth() {
        return Math.max(value - low, high - value);
    }

    Estimate within(double min, double max) {
        return new Estimate(value, Math.max(min, low), Math.min(max, high), method);
    }
}
