package dev.dicelab.lab.stats;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.Moments;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.moment.Variance;

/**
 * Intervals for figures that span many cells, whose games are paired and so not independent. The figure is worked out
 * again with each group of games left out of every cell, and the spread of those values gives its error.
 */
public final class Jackknife {
    /** In place of a group, to leave none out. */
    private static final int NONE = -1;

    private static final String METHOD = "jackknife";

    private Jackknife() {}

    /** The least-squares slope of a metric on a number that each cell has. */
    public static Estimate slope(Metric metric, List<CellTally> cells, double[] xs) {
        double mean = DoubleStream.of(xs).sum() / xs.length;
        double squares = DoubleStream.of(xs).map(x -> (x - mean) * (x - mean)).sum();
        IntToDoubleFunction slope = without -> {
            // The weights add up to 0, so any level may be taken off; this one makes a flat line's slope exactly 0.
            double level = value(metric, cells.subList(0, 1), without);
            double sum = 0;
            for (int i = 0; i < xs.length; i++) {
                sum += (xs[i] - mean) * (value(metric, cells.subList(i, i + 1), without) - level);
            }
            return sum / squares;
        };
        double games = (double) cells.get(0).games();
        // Two imagined wins in each cell, so that a rate stuck at 0 does not get a slope of exactly 0, give or take 0.
        double floor = metric.method() == Metric.Method.RATE ? 2 / (games * games * squares) : 0;
        return TrainingLuck.of(metric, cells, cell -> (xs[cell] - mean) / squares, Range.ANY)
                .widen(estimate(slope, cells.get(0), floor));
    }

    /** A metric over all the games of several cells. */
    public static Estimate pooled(Metric metric, List<CellTally> cells) {
        return TrainingLuck.of(metric, cells, cell -> 1.0 / cells.size(), metric.share() ? Range.SHARE : Range.ANY)
                .widen(pooledGames(metric, cells));
    }

    private static Estimate pooledGames(Metric metric, List<CellTally> cells) {
        Estimate estimate = of(without -> value(metric, cells, without), cells.get(0));
        if (metric.method() != Metric.Method.RATE) {
            Range range = cells.stream()
                    .map(cell -> cell.moments(metric).range())
                    .reduce(Range::span)
                    .orElseThrow();
            return Intervals.fitted(estimate, estimate.halfWidth() / Quantiles.t(groups(cells.get(0)) - 1), range);
        }
        // Korn and Graubard: a rate's own interval, at the number of independent games that would vary as much.
        double rate = estimate.value();
        double games = (double) cells.get(0).games();
        double error = estimate.halfWidth() / Quantiles.Z;
        double effective = error > 0
                ? Math.max(games, Math.min(games * cells.size(), rate * (1 - rate) / (error * error)))
                : games;
        Estimate interval = Intervals.rate(rate * effective, effective);
        return new Estimate(rate, interval.low(), interval.high(), METHOD + "-" + interval.method());
    }

    /**
     * Any smooth figure of the cells.
     *
     * @param figure its value with a group left out, to be passed on to {@link #value}
     * @param any one of the cells, which all have as many games
     */
    public static Estimate of(IntToDoubleFunction figure, CellTally any) {
        return estimate(figure, any, 0);
    }

    /** A metric over the games of some cells, less one group of each. */
    public static double value(Metric metric, List<CellTally> cells, int without) {
        double top = 0;
        double bottom = 0;
        for (CellTally cell : cells) {
            Moments moments = cell.moments(metric);
            top += moments.sum(0) - (without == NONE ? 0 : cell.groupSum(metric.measure(), without));
            bottom += metric.method() == Metric.Method.RATIO
                    ? moments.sum(1) - (without == NONE ? 0 : cell.groupSum(metric.per(), without))
                    : (double) (cell.games() - (without == NONE ? 0 : cell.groupSize(without)));
        }
        return bottom == 0 ? Double.NaN : top / bottom;
    }

    private static int groups(CellTally any) {
        return (int) Math.min(CellTally.GROUPS, any.games());
    }

    /** The variance is (g - 1) / g × Σ (value without a group - their mean)², on g - 1 degrees of freedom. */
    private static Estimate estimate(IntToDoubleFunction figure, CellTally any, double addedVariance) {
        int groups = groups(any);
        double[] values = IntStream.range(0, groups).mapToDouble(figure).toArray();
        double variance = new Variance(false).evaluate(values) * (groups - 1);
        return Estimate.around(
                figure.applyAsDouble(NONE), Quantiles.t(groups - 1) * Math.sqrt(variance + addedVariance), METHOD);
    }
}
