package dev.dicelab.lab.cell;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Trees;

/** Adds up the memory that a command's results will need, so that what cannot fit is refused before any game. */
public final class Footprint {
    private static final long MB = 1 << 20;

    /** The figures are from the method in {@code docs/internals/performance.md}, with room to spare. */
    private static final long BASE = 48 * MB;

    private static final long FOR_A_METRIC = 8 << 10;
    private static final long FOR_A_CELL = 12 << 10;

    /** The one copy of the settings that all cells share, and the game made from it. */
    private static final long FOR_A_VALUE = 768;

    /** Each cell of the block that is being played has a game of its own. */
    private static final long FOR_A_VALUE_IN_PLAY = 96;

    private static final int IN_PLAY = 32;

    /** A run's details have rows for each card, and two games move by move. */
    private static final long FOR_DETAILS = 1 * MB;

    private static final long FOR_A_VALUE_IN_DETAILS = 2 << 10;

    private final long heap;
    private long cells;
    private long results;
    private long largest;

    Footprint(long heap) {
        this.heap = heap;
    }

    /** Counts so many cells like this one. */
    public void add(Cell like, long count, boolean details) {
        long values = Trees.size(like.prototype().content());
        largest = Math.max(largest, values);
        cells += count;
        results += count
                * (FOR_A_CELL
                        + FOR_A_METRIC * like.metrics().size()
                        + (details ? FOR_DETAILS + values * FOR_A_VALUE_IN_DETAILS : 0));
        long needed = BASE + largest * (FOR_A_VALUE + FOR_A_VALUE_IN_PLAY * Math.min(cells, IN_PLAY)) + results;
        if (needed > heap) {
            throw new InputException("the results of "
                    + (cells == 1 ? "this variant" : Numbers.grouped(cells) + " variants") + " need about "
                    + Numbers.grouped(needed / MB) + " MB of memory, and Java has " + Numbers.grouped(heap / MB)
                    + " MB; play fewer, or give it more with DICELAB_JAVA_OPTS=-Xmx" + (needed / MB / 256 + 2) * 256
                    + "m");
        }
    }
}
