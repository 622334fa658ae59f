package dev.dicelab.lab.stats;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.lab.tally.Moments;
import dev.dicelab.lab.tally.PairTally;
import java.util.stream.IntStream;

/**
 * Intervals at any level, for verdicts that are looked at again and again. Those of means and ratios need tallies that
 * keep their tails.
 *
 * @param risk the chance of a miss
 * @param last whether no more games can be played
 */
public record Bounds(double risk, boolean last) {
    /** With fewer games, a mean is too far from normal to be bounded at all. */
    private static final int FEWEST_GAMES = 100;

    /** With fewer, a figure that has never varied is not taken as constant. */
    private static final int FEWEST_ALIKE = 1000;

    /** A variance this small beside that of its terms is their rounding. */
    private static final double ROUNDING = 1e-24;

    /** Clopper-Pearson, which keeps its level however small the risk or the count. */
    public static Estimate rate(double hits, double games, double risk) {
        double misses = games - hits;
        double low = hits <= 0 ? 0 : Quantiles.beta(risk / 2, hits, misses + 1);
        double high = misses <= 0 ? 1 : 1 - Quantiles.beta(risk / 2, misses, hits + 1);
        return new Estimate(hits / games, low, high, "clopper-pearson");
    }

    /** Student's t, for a mean of so many games with this variance. */
    public static Estimate mean(double value, double variance, long games, double risk) {
        return Estimate.around(value, Quantiles.t(games - 1, risk) * Math.sqrt(variance / (double) games), "t");
    }

    public Estimate of(Metric metric, Moments moments) {
        if (metric.method() == Metric.Method.RATE) {
            return rate(moments.sum(0), (double) moments.count(), risk);
        }
        // However many games meet the condition, the hits among them are binomial.
        if (metric.amongSome() && moments.sum(1) > 0) {
            return rate(moments.sum(0), moments.sum(1), risk);
        }
        Estimate bounds = widened(Intervals.symmetric(metric, moments), metric, moments, metric.range());
        // What the games so far suggest of the range may yet be belied.
        return last ? bounds.within(moments.range()) : bounds;
    }

    /** The pair's first cell less the other, which can only lie in this range. */
    public Estimate difference(Metric metric, PairTally pair, Range range) {
        Moments moments = pair.moments(metric);
        if (metric.method() == Metric.Method.RATE) {
            return lead(moments, risk, 1, -1);
        }
        return metric.amongSome() && moments.sum(1) > 0 && moments.sum(3) > 0
                ? leadAmongSome(moments)
                : widened(Difference.of(metric, pair).estimate(), metric, moments, range);
    }

    /**
     * The share of games in which a weighted sum is 1 less the share in which it is -1, each bounded exactly. In the
     * rest it must be 0.
     */
    private static Estimate lead(Moments moments, double risk, double... weights) {
        double games = (double) moments.count();
        double net = IntStream.range(0, weights.length)
                .mapToDouble(i -> weights[i] * moments.sum(i))
                .sum();
        double differing = moments.sumOfSquares(weights);
        Estimate ours = rate((differing + net) / 2, games, risk / 2);
        Estimate theirs = rate((differing - net) / 2, games, risk / 2);
        return new Estimate(
                net / games, ours.low() - theirs.high(), ours.high() - theirs.low(), "paired-clopper-pearson");
    }

    /**
     * With h and m the shares of all games that are hits and misses, R = h / (h + m), and R₁ - R₂ is ((1 - R₂)(h₁ - h₂)
     * - R₂ (m₁ - m₂)) / (h₁ + m₁). That is narrow where the cells share their luck, and R₁ - R₂ itself where they do
     * not. Both rest on seven exact intervals in all, which share the risk.
     */
    private Estimate leadAmongSome(Moments moments) {
        double each = risk / 7;
        Estimate ours = rate(moments.sum(0), moments.sum(1), each);
        Estimate theirs = rate(moments.sum(2), moments.sum(3), each);
        Range counted = rate(moments.sum(1), (double) moments.count(), each).ends();
        Range hits = lead(moments, 2 * each, 1, 0, -1, 0).ends();
        Range misses = lead(moments, 2 * each, -1, 1, 1, -1).ends();
        // It is linear in R₂, so its extremes lie at the ends.
        Range paired = weighed(hits, misses, theirs.low())
                .span(weighed(hits, misses, theirs.high()))
                .over(counted);
        Range apart = ours.ends().minus(theirs.ends());
        return new Estimate(ours.value() - theirs.value(), apart.least(), apart.most(), "paired-clopper-pearson")
                .within(paired);
    }

    private static Range weighed(Range hits, Range misses, double rate) {
        return hits.times(Range.only(1 - rate)).minus(misses.times(Range.only(rate)));
    }

    /**
     * Student's t is too short far out in the tail of a figure whose spread comes from few games. Their number is taken
     * as k = (Σd²)² / Σd⁴ of the deviations d, which no shift, scale or mirror of the figure changes, and both arms are
     * as long as that of a count k.
     *
     * <p>No sample shows a game too rare to be in it. So while more can be played, or if nothing has varied, each arm
     * also allows for as many games at that end of the range as could have been missed.
     */
    private Estimate widened(Estimate usual, Metric metric, Moments moments, Range range) {
        Estimate unknown = Estimate.around(usual.value(), Double.NaN, usual.method());
        if (!Double.isFinite(usual.value())) {
            return unknown;
        }
        double[] weights = Intervals.weights(metric, moments);
        double telling = Intervals.telling(metric, moments);
        boolean constant = isConstant(moments, weights);
        if (telling < FEWEST_GAMES || (constant && !(last && moments.count() >= FEWEST_ALIKE))) {
            return unknown;
        }
        long degrees = (long) telling - 1;
        double k = constant ? 1 : moments.gamesBehindSpread(weights);
        double arm = Intervals.countArm(Quantiles.t(degrees, risk), k) * usual.halfWidth() / Quantiles.t(degrees);
        double missed = last && !constant ? 0 : rate(0, telling, risk).high();
        double value = usual.value();
        return new Estimate(
                        value,
                        value - lengthened(arm, missed, value - range.least()),
                        value + lengthened(arm, missed, range.most() - value),
                        usual.method())
                .within(range);
    }

    /** The two are independent errors, so their squares add. An open end sets no size for a missed game. */
    private static double lengthened(double arm, double missed, double toEnd) {
        return Double.isFinite(toEnd) ? StrictMath.hypot(arm, missed * toEnd) : arm;
    }

    private static boolean isConstant(Moments moments, double[] weights) {
        double terms = 0;
        for (int i = 0; i < weights.length; i++) {
            double[] only = new double[weights.length];
            only[i] = weights[i];
            terms += moments.variance(only);
        }
        return moments.variance(weights) <= ROUNDING * terms;
    }
}
