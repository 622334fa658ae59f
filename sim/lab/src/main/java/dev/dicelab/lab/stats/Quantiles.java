package dev.dicelab.lab.stats;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;

/** The distributions behind the intervals. Commons Math computes them in pure Java, so they are the same anywhere. */
final class Quantiles {
    static final double ALPHA = 0.05;
    /** The normal quantile of a 95% interval. */
    static final double Z = normal(1 - ALPHA / 2);

    /** Past this, t differs from the normal only in the fifth decimal, and takes ever longer to work out. */
    private static final long MAX_DEGREES = 100_000;

    private static final double ACCURACY = 1e-18;
    private static final Map<Long, Double> T = new ConcurrentHashMap<>();

    private Quantiles() {}

    static double normal(double probability) {
        return new NormalDistribution(null, 0, 1).inverseCumulativeProbability(probability);
    }

    /** The t quantile of a 95% interval; NaN with no degrees of freedom. */
    static double t(long degrees) {
        return degrees < 1
                ? Double.NaN
                : T.computeIfAbsent(
                        Math.min(degrees, MAX_DEGREES),
                        key -> student(key).inverseCumulativeProbability(1 - ALPHA / 2));
    }

    /** The t quantile of an interval that misses with this chance. */
    static double t(long degrees, double risk) {
        return -student(degrees).inverseCumulativeProbability(risk / 2);
    }

    /** The two-sided p-value of a t statistic. */
    static double pValue(double statistic, long degrees) {
        return Double.isInfinite(statistic) ? 0 : 2 * student(degrees).cumulativeProbability(-Math.abs(statistic));
    }

    static double beta(double probability, double alpha, double beta) {
        return new BetaDistribution(null, alpha, beta, ACCURACY).inverseCumulativeProbability(probability);
    }

    private static TDistribution student(long degrees) {
        return new TDistribution(null, (double) Math.min(degrees, MAX_DEGREES), 1e-12);
    }
}
