package dev.dicelab.reports.changes;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.stats.Estimate;
import org.apache.commons.math3.distribution.NormalDistribution;

/**
 * One figure in two separate runs, of which only the estimates are known and not the games.
 *
 * @param of whose figure it is
 * @param difference whether the figure is itself one cell's less another's
 * @param games the fewer of the two runs'
 */
public record FigureChange(String of, Metric metric, boolean difference, Estimate before, Estimate after, long games) {
    private static final double RISK = 0.05;

    /** Below this, a sample's own spread says too little of its error. */
    private static final int FEWEST_GAMES = 100;

    private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);
    private static final double Z = NORMAL.inverseCumulativeProbability(1 - RISK / 2);

    boolean differs() {
        return Double.compare(before.value() + 0.0, after.value() + 0.0) != 0;
    }

    boolean isExact() {
        return before.method().equals("exact") && after.method().equals("exact");
    }

    /** Whether the difference is more than luck explains, by a {@link #bar}. */
    boolean isClear(double bar) {
        return distance() > bar;
    }

    /**
     * How far the 95% intervals must be stretched to meet, or 0 if that is unknown.
     *
     * <p>The runs may share their luck to any degree, but sd(A - B) ≤ sd(A) + sd(B) whatever the correlation, so the arms
     * that face each other are added.
     */
    double distance() {
        double gap = after.value() - before.value();
        double arms = gap > 0
                ? before.high() - before.value() + after.value() - after.low()
                : before.value() - before.low() + after.high() - after.value();
        double distance = Math.abs(gap) / Math.abs(arms);
        return Double.isNaN(distance) || (games < FEWEST_GAMES && !isExact()) ? 0 : distance;
    }

    /** The distance beyond which luck makes any of so many figures seem to move at most 1 time in 20: Bonferroni. */
    public static double bar(int figures) {
        return NORMAL.inverseCumulativeProbability(1 - RISK / 2 / Math.max(1, figures)) / Z;
    }
}
