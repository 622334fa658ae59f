package dev.dicelab.lab.stats;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.lab.tally.Moments;
import dev.dicelab.lab.tally.PairTally;
import java.util.Arrays;
import org.apache.commons.math3.special.Beta;

/**
 * One cell's figure minus another's, from the same games.
 *
 * @param pValue two-sided, for no difference, before any correction
 * @param differing in how many games the two gave different values
 */
public record Difference(Estimate estimate, double pValue, long games, long differing) {
    public static Difference of(Metric metric, PairTally pair) {
        Moments moments = pair.moments(metric);
        long differing = pair.differing(metric);
        double n = (double) moments.count();
        if (metric.method() == Metric.Method.RATE) {
            return ofRates(moments.sum(0) - moments.sum(1), differing, moments.count());
        }
        if (metric.method() == Metric.Method.MEAN) {
            return padded((moments.sum(0) - moments.sum(1)) / n, metric, moments, differing, "paired-t");
        }
        if (moments.sum(1) == 0 || moments.sum(3) == 0) {
            return new Difference(
                    Estimate.around(Double.NaN, Double.NaN, "paired-delta"), 1, moments.count(), differing);
        }
        double value = moments.sum(0) / moments.sum(1) - moments.sum(2) / moments.sum(3);
        return padded(value, metric, moments, differing, "paired-delta");
    }

    /**
     * Bonett and Price's adjusted Wald interval, which adds one game won by each side alone, with McNemar's exact test.
     * Both stay sound when few games differ.
     */
    private static Difference ofRates(double net, long differing, long games) {
        double n = games + 2.0;
        double centre = net / n;
        double half = Quantiles.Z * Math.sqrt(((differing + 2.0) / n - centre * centre) / n);
        double value = net / (double) games;
        Estimate estimate = new Estimate(
                value, Math.min(value, centre - half), Math.max(value, centre + half), "paired-bonett-price");
        double fewer = ((double) differing - Math.abs(net)) / 2;
        double p = net == 0 ? 1 : Math.min(1, 2 * Beta.regularizedBeta(0.5, (double) differing - fewer, fewer + 1));
        return new Difference(estimate.within(new Range(-1, 1)), p, games, differing);
    }

    /**
     * A t interval on the differences. Only the k games that differ show how large a difference can be, so two more
     * such games are imagined, as Bonett and Price do for rates. Those differ as much as the k do, or as two unrelated
     * games would if that is more.
     */
    private static Difference padded(double value, Metric metric, Moments moments, long differing, String method) {
        double[] weights = Intervals.weights(metric, moments);
        long games = moments.count();
        double n = (double) games;
        double[] theirs = weights.clone();
        Arrays.fill(theirs, 0, weights.length / 2, 0);
        double unrelated = moments.variance(Arrays.copyOf(weights, weights.length / 2)) + moments.variance(theirs);
        double variance = moments.variance(weights);
        double imagined = Math.max(unrelated, differing == 0 ? 0 : variance * n / (double) differing);
        double telling = Intervals.telling(metric, moments);
        double error = Math.sqrt((variance / n + 2 * imagined / (n * n)) * Intervals.smallSample(telling, games));
        long degrees = (long) telling - 1;
        // No test may be surer than k differences that all point the same way.
        double floor = StrictMath.pow(2, 1.0 - (double) differing);
        double p = value == 0 || degrees < 1 ? 1 : Math.max(floor, Quantiles.pValue(value / error, degrees));
        Estimate estimate = Estimate.around(value, Quantiles.t(degrees) * error, method);
        return new Difference(metric.share() ? estimate.within(new Range(-1, 1)) : estimate, p, games, differing);
    }
}
