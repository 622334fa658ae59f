package dev.dicelab.reports.changes;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Separation;
import dev.dicelab.lab.stats.Verdict;

/**
 * One figure in two separate runs, of which only the estimates are known and not the games.
 *
 * @param of whose figure it is
 * @param difference whether the figure is itself one cell's less another's
 * @param games the fewer of the two runs'
 */
public record FigureChange(String of, Metric metric, boolean difference, Estimate before, Estimate after, long games) {
    /** Below this, a sample's own spread says too little of its error. */
    private static final int FEWEST_GAMES = 100;

    boolean differs() {
        return Double.compare(before.value() + 0.0, after.value() + 0.0) != 0;
    }

    boolean isExact() {
        return before.method().equals("exact") && after.method().equals("exact");
    }

    /** Whether the difference is more than luck explains. */
    boolean isClear(Separation separation) {
        return distance() > 0 && separation.of(after, before) != Verdict.Call.UNCLEAR;
    }

    /** How far the 95% intervals must be stretched to meet, or 0 if that is unknown. */
    double distance() {
        return games < FEWEST_GAMES && !isExact() ? 0 : Separation.distance(after, before);
    }
}
