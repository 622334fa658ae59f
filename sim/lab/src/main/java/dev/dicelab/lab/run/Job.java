package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cells to play on one seed, and what to keep of their games.
 *
 * @param pairs the cells to compare game by game
 */
public record Job(String seed, List<Cell> cells, List<Pair> pairs, Set<Extra> extras) {
    public Job {
        if (extras.contains(Extra.USES) && extras.contains(Extra.DETAILS)) {
            throw new IllegalArgumentException("a game has one watcher");
        }
        if (hasLearner(cells)) {
            extras = Stream.concat(extras.stream(), Stream.of(Extra.GROUPS)).collect(Collectors.toUnmodifiableSet());
        }
    }

    public boolean hasLearner() {
        return hasLearner(cells);
    }

    private static boolean hasLearner(List<Cell> cells) {
        return cells.stream().anyMatch(cell -> cell.trainings() > 0);
    }

    /** Two positions in the list of cells. */
    public record Pair(int cell, int against) {}

    /** What is kept only when it is needed. */
    public enum Extra {
        /** Tables that explain each cell. */
        DETAILS,
        /** In how many games each verb and each card is used. It cannot be had together with details. */
        USES,
        /** Sums by group of games, for figures that span many cells, and to tell a learner's trainings apart. */
        GROUPS,
        /** Fourth powers, which tell whether the spread of a mean or a ratio comes from a few games. */
        TAILS,
        /** Every game's measures, handed on and not kept. */
        ROWS
    }
}
