package dev.dicelab.lab.stats;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.Moments;

/** The interval of one cell's figure. */
public final class Intervals {
    /** With fewer wins or losses than this, Wilson's interval covers too seldom. */
    private static final int FEW = 30;

    private Intervals() {}

    /** With the luck of training, if the cell's policy learns. */
    public static Estimate of(Metric metric, CellTally cell) {
        return TrainingLuck.of(metric, cell).widen(of(metric, cell.moments(metric)));
    }

    /** For the luck of the games alone. */
    public static Estimate of(Metric metric, Moments moments) {
        if (metric.method() == Metric.Method.RATE) {
            return rate(moments.sum(0), (double) moments.count());
        }
        // The delta method would give a rate among some games no spread at all at 0% and at 100%.
        if (metric.amongSome() && moments.sum(1) > 0) {
            return rate(moments.sum(0), moments.sum(1));
        }
        Estimate usual = symmetric(metric, moments);
        if (metric.isInPoints() && metric.range().equals(Range.CHANGE_OF_SHARE)) {
            return padded(usual, moments.sum(1)).within(metric.range());
        }
        return fitted(usual, usual.halfWidth() / Quantiles.t((long) telling(metric, moments) - 1), moments.range());
    }

    /**
     * For a difference of shares among n cases. If few of them differ, their spread says too little, so z² / n is added to
     * the arm in quadrature. With none it is then about that of the score interval of a count of 0.
     */
    private static Estimate padded(Estimate usual, double cases) {
        double arm = Double.isNaN(usual.halfWidth())
                ? 2
                : StrictMath.hypot(usual.halfWidth(), Quantiles.Z * Quantiles.Z / cases);
        return Estimate.around(usual.value(), cases == 0 ? Double.NaN : arm, usual.method() + "-padded");
    }

    /** Of a mean or a ratio, with no regard to its range. */
    static Estimate symmetric(Metric metric, Moments moments) {
        return metric.method() == Metric.Method.MEAN ? mean(moments) : ratio(metric, moments);
    }

    /**
     * Fits a symmetric interval to what the figure can come to. One that k games lift off an end of its range stands √k
     * errors from it, and is skewed as a count of k is, so if they are few the arm that points away is that of a count.
     */
    static Estimate fitted(Estimate usual, double error, Range range) {
        double value = usual.value();
        double low = value - armAway(range.most() - value, error);
        double high = value + armAway(value - range.least(), error);
        return (low < usual.low() || high > usual.high()
                        ? new Estimate(
                                value,
                                Math.min(low, usual.low()),
                                Math.max(high, usual.high()),
                                usual.method() + "-score")
                        : usual)
                .within(range);
    }

    private static double armAway(double fromEnd, double error) {
        double k = fromEnd * fromEnd / (error * error);
        return k < FEW ? countArm(Quantiles.Z, k) * error : 0;
    }

    /** The upper arm of the score interval of a count k, in errors: t √(1 + t² / 4k) + t² / 2√k, which tends to t. */
    static double countArm(double t, double count) {
        double k = Math.max(1, count);
        return t * Math.sqrt(1 + t * t / (4 * k)) + t * t / (2 * Math.sqrt(k));
    }

    /** Wilson's score interval, or Clopper-Pearson where either count is small. The counts need not be whole. */
    public static Estimate rate(double hits, double games) {
        double rate = hits / games;
        double misses = games - hits;
        if (Math.min(hits, misses) < FEW) {
            double tail = Quantiles.ALPHA / 2;
            double low = hits <= 0 ? 0 : Quantiles.beta(tail, hits, misses + 1);
            double high = misses <= 0 ? 1 : Quantiles.beta(1 - tail, hits + 1, misses);
            return new Estimate(rate, low, high, "clopper-pearson");
        }
        double z2 = Quantiles.Z * Quantiles.Z;
        double centre = (hits + z2 / 2) / (games + z2);
        double half = Quantiles.Z * Math.sqrt(hits * misses / games + z2 / 4) / (games + z2);
        return new Estimate(rate, centre - half, centre + half, "wilson");
    }

    /** Student's t: the mean, give or take t × s / √n. */
    private static Estimate mean(Moments moments) {
        return Estimate.around(
                moments.sum(0) / (double) moments.count(),
                Quantiles.t(moments.count() - 1) * Math.sqrt(moments.variance(1) / (double) moments.count()),
                "t");
    }

    private static Estimate ratio(Metric metric, Moments moments) {
        if (moments.sum(1) == 0) {
            return Estimate.around(Double.NaN, Double.NaN, "delta");
        }
        double ratio = moments.sum(0) / moments.sum(1);
        double telling = telling(metric, moments);
        double variance = moments.variance(weights(metric, moments)) * smallSample(telling, moments.count());
        return Estimate.around(
                ratio, Quantiles.t((long) telling - 1) * Math.sqrt(variance / (double) moments.count()), "delta");
    }

    /**
     * The weighted sum of the columns whose mean varies as one cell's figure does, or as a pair's difference. By the
     * delta method, R = Σx / Σy varies as the mean of (x - R y) / ȳ.
     */
    static double[] weights(Metric metric, Moments moments) {
        double[] weights = new double[moments.size()];
        boolean ratio = metric.method() == Metric.Method.RATIO;
        for (int top = 0; top < weights.length; top += ratio ? 2 : 1) {
            weights[top] = top == 0 ? 1 : -1;
            if (ratio) {
                weights[top] *= (double) moments.count() / moments.sum(top + 1);
                weights[top + 1] = -weights[top] * (moments.sum(top) / moments.sum(top + 1));
            }
        }
        return weights;
    }

    /** How many games one cell's figure rests on, or the fewer of a pair's two. */
    static double telling(Metric metric, Moments moments) {
        return metric.method() == Metric.Method.RATIO
                ? Math.min(telling(moments, 1), telling(moments, moments.size() - 1))
                : (double) moments.count();
    }

    /**
     * How many games a ratio really rests on: Kish's (Σy)² / Σy² of the column below the line, which for a figure among
     * some games is their number. Where that is most of the games, it is all of them.
     */
    private static double telling(Moments moments, int column) {
        double games = (double) moments.count();
        double[] only = new double[column + 1];
        only[column] = 1;
        double square = moments.sum(column) * moments.sum(column);
        double effective = games < 2 ? games : square / (moments.variance(only) * (games - 1) + square / games);
        return effective > games / 2 ? games : Math.rint(effective);
    }

    /** Turns the variance's correction for all n games, n / (n - 1), into that for the k that tell. */
    static double smallSample(double telling, long games) {
        return telling == (double) games ? 1 : telling / (telling - 1) * (double) (games - 1) / (double) games;
    }
}
