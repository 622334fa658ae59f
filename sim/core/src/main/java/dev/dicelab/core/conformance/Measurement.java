package dev.dicelab.core.conformance;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds measures of a finished game from which no true figure can be made. */
public final class Measurement {
    /** Up to here a double holds every whole number, and sums of squares stay finite. */
    public static final double LARGEST = 1e15;

    private final List<String> names;
    private final int won;
    private final boolean[] yesOrNo;
    private final Metric[] amongSome;

    /** The game must be free of the faults that {@link Declarations} finds. */
    public Measurement(Game game) {
        names = game.measures();
        won = game.metrics().get(0).measure();
        yesOrNo = new boolean[names.size()];
        amongSome = game.metrics().stream().filter(Metric::amongSome).toArray(Metric[]::new);
        for (Metric metric : game.metrics()) {
            if (metric.method() == Metric.Method.RATE) {
                yesOrNo[metric.measure()] = true;
            } else if (metric.amongSome()) {
                yesOrNo[metric.measure()] = true;
                yesOrNo[metric.per()] = true;
            }
        }
    }

    /**
     * What is wrong with one game's measures, or null.
     *
     * @param row filled with NaN before the game wrote to it, so that a measure which was left out shows
     */
    public @Nullable String fault(double[] row, Outcome outcome) {
        for (int i = 0; i < yesOrNo.length; i++) {
            if (Double.isNaN(row[i])) {
                return measure(i) + " is NaN, or measure() did not write it";
            }
            if (Math.abs(row[i]) > LARGEST) {
                return measure(i) + " is infinite, or too large to count";
            }
            if (yesOrNo[i] && row[i] != 0 && row[i] != 1) {
                return measure(i) + " is " + Numbers.plain(row[i], 6) + ", but a rate is made of 0 and 1";
            }
        }
        for (Metric metric : amongSome) {
            if (row[metric.measure()] > row[metric.per()]) {
                return measure(metric.measure()) + " is 1 in a game that its rate does not count";
            }
        }
        return (row[won] == 1) == (outcome == Outcome.WIN)
                ? null
                : measure(won) + " is " + (int) row[won] + ", but the outcome is " + outcome;
    }

    private String measure(int position) {
        return "the measure " + Words.quote(names.get(position));
    }
}
