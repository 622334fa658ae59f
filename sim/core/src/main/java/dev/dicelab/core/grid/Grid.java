package dev.dicelab.core.grid;

import dev.dicelab.core.game.View;

/**
 * The actions of one verb as rows and columns, such as cards and the slots that they can go to. The legal actions are
 * those of each open row with each open column, and {@link View#legal} lists them row by row. A game should hand out
 * equal grids for all its prototypes, so that they can share compiled code.
 */
public interface Grid {
    /** False is a quick way to say that no action is legal. Rows and columns are asked for only after true. */
    default boolean isOpen(View view) {
        return true;
    }

    /** A bit for each row that is open. */
    long rows(View view);

    /** A bit for each column that is open. */
    long columns(View view);

    int action(View view, int row, int column);
}
