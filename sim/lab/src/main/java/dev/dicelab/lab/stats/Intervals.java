package dev.dicelab.lab.stats;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.tally.Moments;

/** The interval of one cell's figure. */
public final class Intervals {
    /** With fewer wins or losses than this, Wilson's interval covers too seldom. */
    private static final int FEW = 30;

    private Intervals() {}

    public static Estimate of(Metric metric, Moments moments) {
        Estimate estimate = switch (metric.method()) {
            case RATE -> rate(moments.sum(0), (double) moments.count());
            case MEAN -> mean(moments);
            // The delta method would give a rate among some games no spread at all at 0% and at 100%.
            case RATIO ->
                metric.amongSome() && moments.sum(1) > 0 ? rate(moments.sum(0), moments.sum(1)) : ratio(moments);
        };
        return metric.share() ? estimate.within(0, 1) : estimate;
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
        return Estimate.around(moments.sum(0) / (double) moments.count(), halfWidth(moments, 1), "t");
    }

    /** The delta method: R = Σx / Σy varies as the mean of (x - R y) / ȳ does. */
    private static Estimate ratio(Moments moments) {
        if (moments.sum(1) == 0) {
            return Estimate.around(Double.NaN, Double.NaN, "delta");
        }
        double ratio = moments.sum(0) / moments.sum(1);
        double perGame = moments.sum(1) / (double) moments.count();
        double telling = telling(moments, 1);
        double variance = moments.variance(1 / perGame, -ratio / perGame) * smallSample(telling, moments.count());
        return Estimate.around(
                ratio, Quantiles.t((long) telling - 1) * Math.sqrt(variance / (double) moments.count()), "delta");
    }

    /**
     * How many games a ratio really rests on: Kish's (Σy)² / Σy² of the column below the line, which for a figure among
     * some games is their number. Where that is most of the games, it is all of them.
     */
    static double telling(Moments moments, int column) {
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

    private static double halfWidth(Moments moments, double... weights) {
        return Quantiles.t(moments.count() - 1) * Math.sqrt(moments.variance(weights) / (double) moments.count());
    }
}
