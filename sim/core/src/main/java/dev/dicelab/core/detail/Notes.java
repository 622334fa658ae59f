package dev.dicelab.core.detail;

import java.util.List;

/** Takes down one finished game's details. A figure is given at most once a game, and counts only those games. */
public interface Notes {
    /** For a mean, or for a rate as 1 or 0. */
    default void add(int table, int row, int column, double value) {
        add(table, row, column, value, 0.0);
    }

    /** For a ratio. */
    void add(int table, int row, int column, double value, double per);

    /** The same for a whole number, which is quicker. */
    default void add(int table, int row, int column, long value) {
        add(table, row, column, value, 0L);
    }

    default void add(int table, int row, int column, long value, long per) {
        add(table, row, column, (double) value, (double) per);
    }

    /** Whether this game is one of the first few, whose builds are counted. */
    boolean wantsBuild(long gameIndex);

    /** What the player had built by the end, in words and as dice, if it has any. */
    void build(String description, List<DieView> dice, boolean won);
}
