package dev.dicelab.policies.script;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Formula;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.grid.Grid;
import java.lang.invoke.MethodHandles;

/** How a rule decides from the grid of its verb, just as {@link ListStep} would. It is a template: see {@link Steps}. */
final class GridStep implements Step {
    private static final Steps.Parts PARTS = Steps.partsOf(MethodHandles.lookup());
    private static final Plan PLAN = PARTS.plan();
    private static final Grid GRID = requireNonNull(PLAN.grid());
    private static final int TABLED = PLAN.tabled().size();
    private static final boolean GUARD_NEEDS_ACTION =
            PLAN.guard().variables().stream().anyMatch(Variable::describesAction);
    private static final boolean SIFTS_ROWS = RuleFilter.isTest(PLAN.rowTest());
    private static final boolean SIFTS_COLUMNS = RuleFilter.isTest(PLAN.columnTest());

    @Override
    public int decide(View view, Workspace workspace) {
        int chosen = GRID.isOpen(view)
                        && (GUARD_NEEDS_ACTION || PARTS.guard().value(view, Actions.NONE, workspace.parameters) != 0)
                ? choose(view, workspace)
                : Actions.NONE;
        return chosen == Actions.NONE ? PARTS.next().decide(view, workspace) : chosen;
    }

    private static int choose(View view, Workspace workspace) {
        long columns = GRID.columns(view) & (SIFTS_COLUMNS ? workspace.filters[PARTS.rule()].columns : -1);
        if (columns == 0) {
            return Actions.NONE;
        }
        long rows = GRID.rows(view) & (SIFTS_ROWS ? workspace.filters[PARTS.rule()].rows : -1);
        workspace.rule = PARTS.rule();
        // The guard may read what all the verb's actions share, such as a fixed cost, so it is given one of them.
        int any = GRID.action(view, 0, Long.numberOfTrailingZeros(columns));
        if (GUARD_NEEDS_ACTION && PARTS.guard().value(view, any, workspace.parameters) == 0) {
            return Actions.NONE;
        }
        Formula number = PARTS.gateNumber();
        if (number != null) {
            rows &= workspace.filters[PARTS.rule()].gated(number.value(view, any, workspace.parameters));
        }
        return rows == 0 ? Actions.NONE : pick(view, workspace, rows, columns);
    }

    private static int pick(View view, Workspace workspace, long rows, long columns) {
        double[] parameters = workspace.parameters;
        Formula best = PARTS.best();
        Formula ofColumn = PARTS.ofColumn();
        for (long left = ofColumn == null ? 0 : columns; left != 0; left &= left - 1) {
            int column = Long.numberOfTrailingZeros(left);
            workspace.byColumn[column] = requireNonNull(ofColumn)
                    .value(view, GRID.action(view, Long.numberOfTrailingZeros(rows), column), parameters);
        }
        int chosen = Actions.NONE;
        double highest = 0;
        long rowsLeft = rows;
        do {
            int row = Long.numberOfTrailingZeros(rowsLeft);
            for (int i = 0; i < TABLED; i++) {
                parameters[PLAN.firstTabled() + i] = workspace.filters[PARTS.rule()].table[row * TABLED + i];
            }
            long columnsLeft = columns;
            do {
                int column = Long.numberOfTrailingZeros(columnsLeft);
                int action = GRID.action(view, row, column);
                if (ofColumn != null) {
                    parameters[PLAN.firstTabled() + TABLED] = workspace.byColumn[column];
                }
                if (PARTS.filter().value(view, action, parameters) != 0) {
                    if (best == null) {
                        return action;
                    }
                    double value = best.value(view, action, parameters);
                    if (chosen == Actions.NONE || value > highest) {
                        chosen = action;
                        highest = value;
                    }
                }
                columnsLeft &= columnsLeft - 1;
            } while (PLAN.byColumn() && columnsLeft != 0);
            rowsLeft &= rowsLeft - 1;
        } while (PLAN.byRow() && rowsLeft != 0);
        return chosen;
    }
}
