package dev.dicelab.lab.results;

import dev.dicelab.lab.stats.Verdict;
import java.util.List;

/**
 * One cell minus another, on the same games.
 *
 * @param verdicts one for each of the cell's metrics, in order
 */
public record Comparison(CellResult cell, CellResult against, List<Verdict> verdicts) {
    public Verdict winRate() {
        return verdicts.get(0);
    }

    /** Whether every game gave the same value of every metric in both. */
    public boolean identical() {
        return verdicts.stream().allMatch(verdict -> verdict.difference().differing() == 0);
    }
}
