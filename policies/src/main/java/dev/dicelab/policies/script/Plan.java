package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.grid.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule, taken apart so that each part is worked out as seldom as it can be. It holds no parameter's value and no
 * card's numbers, so the cells of a sweep have equal plans.
 *
 * @param grid null if the actions must be listed
 * @param guard the terms of the condition that are the same for every action
 * @param rowTest those that the row alone decides, before play
 * @param columnTest the same for the column
 * @param filter the other terms
 * @param gate null if the filter does not begin with such a term
 * @param tabled the parts of {@code filter} and {@code best} that the row alone decides, and that parameters stand for
 * @param firstTabled the position of the first such parameter
 * @param byRow whether {@code filter} or {@code best} can tell rows apart; if not, the first is as good as any
 * @param byColumn whether a later column of a row could be chosen over the first
 * @param ofColumn a variable of the position and the column, read once for all rows, that the parameter after the tabled
 *     ones stands for; or null
 */
record Plan(
        int verb,
        @Nullable Grid grid,
        Expr guard,
        Expr rowTest,
        Expr columnTest,
        Expr filter,
        @Nullable Gate gate,
        @Nullable Expr best,
        List<Expr> tabled,
        int firstTabled,
        boolean byRow,
        boolean byColumn,
        @Nullable Expr ofColumn) {
    /**
     * A term that only the row and one number of the position decide, such as {@code energy - cost >= 2}. The rows that
     * pass it are worked out before play, for each small whole value of that number.
     *
     * @param test the term, with the first parameter after the script's own in place of the number
     */
    record Gate(Expr number, Expr test) {}
}
