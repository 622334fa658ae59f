package dev.dicelab.core.expr;

import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.core.settings.Setting;

/**
 * A formula of a prototype, which knows where it was written.
 *
 * @param location its file, line and key
 */
public record Calculation(Formula formula, String location) {
    private static final double[] NO_PARAMETERS = {};

    public static Calculation of(Expr expr, Setting source) {
        return new Calculation(ExprCompiler.compile(expr), source.location());
    }

    /**
     * Its value, which is always finite.
     *
     * @throws PlayException on division by zero or overflow
     */
    public double value(View view, int action, double[] parameters) {
        double value;
        try {
            value = formula.value(view, action, parameters);
        } catch (ArithmeticException e) {
            throw new PlayException(location + ": " + e.getMessage());
        }
        if (!Double.isFinite(value)) {
            throw new PlayException(location + ": the value is too large to count");
        }
        return value;
    }

    public double value(View view, int action) {
        return value(view, action, NO_PARAMETERS);
    }

    public boolean holds(View view, int action) {
        return value(view, action) != 0;
    }
}
