package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprCompiler;
import dev.dicelab.core.expr.Formula;
import dev.dicelab.core.game.View;
import dev.dicelab.core.grid.Grid;
import dev.dicelab.core.grid.Gridded;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** What is known of a rule before play: the rows and columns that pass its tests, and its tabled parts by row. */
final class RuleFilter {
    /** The values of a gate's number that are worked out: from 0 to one less than this. */
    private static final int GATED = 16;

    final long rows;
    final long columns;
    final double[] table;

    private final long[] gated = new long[GATED];

    /** The state need not have been started. */
    RuleFilter(Plan plan, Gridded.Layout layout, View anywhere, double[] parameters) {
        Grid grid = layout.grid();
        IntUnaryOperator ofRow = row -> grid.action(anywhere, row, Long.numberOfTrailingZeros(layout.columns()));
        IntUnaryOperator ofColumn = column -> grid.action(anywhere, Long.numberOfTrailingZeros(layout.rows()), column);
        rows = passing(plan.rowTest(), layout.rows(), ofRow, anywhere, parameters);
        columns = passing(plan.columnTest(), layout.columns(), ofColumn, anywhere, parameters);

        int tabled = plan.tabled().size();
        table = new double[tabled * (Long.SIZE - Long.numberOfLeadingZeros(layout.rows()))];
        for (int i = 0; i < tabled; i++) {
            Formula part = ExprCompiler.compile(plan.tabled().get(i));
            for (long left = layout.rows(); left != 0; left &= left - 1) {
                int row = Long.numberOfTrailingZeros(left);
                table[row * tabled + i] = part.value(anywhere, ofRow.applyAsInt(row), parameters);
            }
        }

        Plan.Gate gate = plan.gate();
        double[] given = Arrays.copyOf(parameters, plan.firstTabled() + 1);
        for (int number = 0; gate != null && number < GATED; number++) {
            given[plan.firstTabled()] = number;
            gated[number] = passing(gate.test(), layout.rows(), ofRow, anywhere, given);
        }
    }

    /** The rows that may pass the gate when its number is this. */
    long gated(double number) {
        int whole = (int) number & (GATED - 1);
        return whole == number ? gated[whole] : -1;
    }

    /** Whether it can strike anything out. */
    static boolean isTest(Expr test) {
        return !test.equals(ScriptRule.ALWAYS);
    }

    private static long passing(Expr test, long lines, IntUnaryOperator action, View view, double[] parameters) {
        if (!isTest(test)) {
            return lines;
        }
        Formula formula = ExprCompiler.compile(test);
        long passed = 0;
        for (long left = lines; left != 0; left &= left - 1) {
            if (formula.value(view, action.applyAsInt(Long.numberOfTrailingZeros(left)), parameters) != 0) {
                passed |= Long.lowestOneBit(left);
            }
        }
        return passed;
    }
}
