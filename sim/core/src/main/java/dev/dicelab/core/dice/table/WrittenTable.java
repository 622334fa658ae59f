package dev.dicelab.core.dice.table;

import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.dice.odds.Fraction;
import dev.dicelab.core.settings.Node;
import java.util.List;
import java.util.NavigableMap;

/** A table that has been read. Its warnings tell what was left out of it. */
public sealed interface WrittenTable {
    /** Its rows are those of a {@code table} piece, and are yet to be checked as such. */
    record Weighted(String name, Node.Sequence rows, List<String> warnings) implements WrittenTable {}

    /**
     * Every total of the dice picks exactly one row.
     *
     * @param rolledOn what follows the total in a roll's text: {@code on 2d6}, or {@code of 10} for weights
     * @param rowFrom by the lowest total of each range, the position of its row
     */
    record Ranged(
            String name,
            String rolledOn,
            Notation notation,
            List<Entry> rows,
            NavigableMap<Long, Integer> rowFrom,
            List<String> warnings)
            implements WrittenTable {}

    /** A row, with the totals that pick it in words. */
    record Entry(String text, String rolls, Fraction chance) {}
}
