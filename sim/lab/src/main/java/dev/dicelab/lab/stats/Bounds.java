package dev.dicelab.lab.stats;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.tally.Moments;
import dev.dicelab.lab.tally.PairTally;

/** Intervals at any level, for verdicts that are looked at again and again. {@code risk} is the chance of a miss. */
public final class Bounds {
    /** With fewer games, a mean is too far from normal to be bounded at all. */
    private static final int FEWEST_GAMES = 100;

    private Bounds() {}

    /** Clopper-Pearson, which keeps its level however small the risk or the count. */
    public static Estimate rate(double hits, double games, double risk) {
        double misses = games - hits;
        double low = hits <= 0 ? 0 : Quantiles.beta(risk / 2, hits, misses + 1);
        double high = misses <= 0 ? 1 : 1 - Quantiles.beta(risk / 2, misses, hits + 1);
        return new Estimate(hits / games, low, high, "clopper-pearson");
    }

    public static Estimate of(Metric metric, Moments moments, double risk) {
        if (metric.method() == Metric.Method.RATE) {
            return rate(moments.sum(0), (double) moments.count(), risk);
        }
        if (metric.amongSome() && moments.sum(1) > 0) {
            return rate(moments.sum(0), moments.sum(1), risk);
        }
        Estimate usual = Intervals.of(metric, moments);
        // A mean that k games make up, among many that give 0, stands √k errors from 0.
        double errors = usual.value() / error(usual, moments.count());
        Estimate bounds = widened(usual, moments.count(), errors * errors, risk);
        return metric.share() ? bounds.within(0, 1) : bounds;
    }

    /** The pair's first cell less the other. */
    public static Estimate difference(Metric metric, PairTally pair, double risk) {
        Moments moments = pair.moments(metric);
        double differing = (double) pair.differing(metric);
        if (metric.method() != Metric.Method.RATE) {
            return widened(Difference.of(metric, pair).estimate(), moments.count(), differing, risk);
        }
        // The share of games that only the one wins less the share that only the other does, each bounded exactly.
        double games = (double) moments.count();
        double net = moments.sum(0) - moments.sum(1);
        Estimate ours = rate((differing + net) / 2, games, risk / 2);
        Estimate theirs = rate((differing - net) / 2, games, risk / 2);
        return new Estimate(
                net / games, ours.low() - theirs.high(), ours.high() - theirs.low(), "paired-clopper-pearson");
    }

    private static double error(Estimate usual, long games) {
        return usual.halfWidth() / Quantiles.t(games - 1);
    }

    /**
     * Student's t is too short far out in the tail of a figure that rests on few games. So both arms are as long as the
     * upper arm of the score interval of a count k, which is t √(1 + t² / 4k) + t² / 2√k errors and tends to t.
     */
    private static Estimate widened(Estimate usual, long games, double telling, double risk) {
        if (games < FEWEST_GAMES) {
            return Estimate.around(usual.value(), Double.NaN, usual.method());
        }
        double t = Quantiles.t(games - 1, risk);
        double k = telling > 1 ? Math.min((double) games, telling) : 1;
        double errors = t * Math.sqrt(1 + t * t / (4 * k)) + t * t / (2 * Math.sqrt(k));
        return Estimate.around(usual.value(), errors * error(usual, games), usual.method());
    }
}
