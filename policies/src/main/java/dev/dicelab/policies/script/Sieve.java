package dev.dicelab.policies.script;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprCompiler;
import dev.dicelab.core.game.Gridded;
import dev.dicelab.core.game.View;

/** What is known of a rule before play: the rows and columns that pass its tests, and its tabled parts by row. */
final class Sieve {
    /** For a rule whose actions are listed. */
    static final Sieve NONE = new Sieve(0, 0, new double[0]);

    final long rows;
    final long columns;
    final double[] table;

    private Sieve(long rows, long columns, double[] table) {
        this.rows = rows;
        this.columns = columns;
        this.table = table;
    }

    static Sieve of(Plan plan, Gridded.Layout layout, View anywhere, double[] parameters) {
        int firstRow = Long.numberOfTrailingZeros(layout.rows());
        int firstColumn = Long.numberOfTrailingZeros(layout.columns());
        int tabled = plan.tabled().size();
        double[] table = new double[tabled * (Long.SIZE - Long.numberOfLeadingZeros(layout.rows()))];
        long rows = 0;
        long columns = 0;
        for (int line = 0; line < Long.SIZE; line++) {
            if ((layout.rows() >>> line & 1) != 0 && (tabled > 0 || isTest(plan.rowTest()))) {
                int action = layout.grid().action(anywhere, line, firstColumn);
                rows |= value(plan.rowTest(), anywhere, action, parameters) == 0 ? 0 : 1L << line;
                for (int i = 0; i < tabled; i++) {
                    table[line * tabled + i] = value(plan.tabled().get(i), anywhere, action, parameters);
                }
            }
            if ((layout.columns() >>> line & 1) != 0 && isTest(plan.columnTest())) {
                int action = layout.grid().action(anywhere, firstRow, line);
                columns |= value(plan.columnTest(), anywhere, action, parameters) == 0 ? 0 : 1L << line;
            }
        }
        return new Sieve(rows, columns, table);
    }

    /** Whether it can strike anything out. If not, its mask is not to be used. */
    static boolean isTest(Expr test) {
        return !test.equals(ScriptRule.ALWAYS);
    }

    private static double value(Expr expr, View view, int action, double[] parameters) {
        return ExprCompiler.compile(expr).value(view, action, parameters);
    }
}
