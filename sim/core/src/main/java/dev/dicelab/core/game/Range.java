package dev.dicelab.core.game;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/**
 * Two values that a figure can never lie outside, though it need not reach them. An open end is infinite. The operations
 * are those of interval arithmetic.
 */
public record Range(double least, double most) {
    public static final Range ANY = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    public static final Range NOT_NEGATIVE = new Range(0, Double.POSITIVE_INFINITY);
    public static final Range SHARE = new Range(0, 1);
    public static final Range CHANGE_OF_SHARE = new Range(-1, 1);

    public Range {
        // An end that has overflowed says nothing. Adding 0 turns -0 into 0.
        least = Double.isFinite(least) ? least + 0.0 : Double.NEGATIVE_INFINITY;
        most = Double.isFinite(most) ? most + 0.0 : Double.POSITIVE_INFINITY;
    }

    public static Range only(double value) {
        return new Range(value, value);
    }

    /** The shortest that holds both. */
    public Range span(Range other) {
        return new Range(Math.min(least, other.least), Math.max(most, other.most));
    }

    public Range negated() {
        return new Range(-most, -least);
    }

    public Range plus(Range other) {
        return new Range(least + other.least, most + other.most);
    }

    public Range minus(Range other) {
        return plus(other.negated());
    }

    public Range times(Range other) {
        DoubleSummaryStatistics corners = DoubleStream.of(least, most)
                .flatMap(a -> DoubleStream.of(other.least, other.most).map(b -> a == 0 || b == 0 ? 0 : a * b))
                .summaryStatistics();
        return new Range(corners.getMin(), corners.getMax());
    }

    /** A divisor may come as near to 0 as it likes, but is never 0. */
    public Range over(Range divisor) {
        if (divisor.least >= 0) {
            return times(new Range(1 / divisor.most, 1 / divisor.least));
        }
        return divisor.most <= 0 ? negated().over(divisor.negated()) : ANY;
    }
}
