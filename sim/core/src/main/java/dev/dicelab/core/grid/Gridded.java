package dev.dicelab.core.grid;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import java.util.Optional;
import java.util.Set;

/**
 * The ability of a {@link Game} to give a verb's actions as a {@link Grid}. It changes no result. It lets a script
 * strike out whole rows and columns, and work out before play whatever is printed on a card.
 */
public interface Gridded {
    /** What a variable's value can change with. */
    enum Axis {
        POSITION,
        ROW,
        COLUMN
    }

    /**
     * A grid and its extent.
     *
     * @param rows a bit for each row that can ever be open
     * @param columns the same for columns
     */
    record Layout(Grid grid, long rows, long columns) {}

    /** Empty if the verb's actions make no grid of at most 64 rows and 64 columns. */
    Optional<Layout> layout(int verb);

    /**
     * How many actions of all verbs are legal.
     *
     * @param scratch long enough to list them
     */
    int count(View view, int[] scratch);

    /**
     * All that a variable depends on, for the actions of a verb that has a layout. One that does not depend on the
     * position can be read in a state that has not been started, for any row and column of the layout.
     */
    default Set<Axis> axes(int verb, Variable variable) {
        return anyAxes(variable);
    }

    /** Whether a variable's value never rises from one open column of a row to the next. */
    default boolean neverRises(int verb, Variable variable) {
        return false;
    }

    /** What a variable may depend on if nothing more is known of it. */
    static Set<Axis> anyAxes(Variable variable) {
        return variable.describesAction() ? Set.of(Axis.values()) : Set.of(Axis.POSITION);
    }
}
