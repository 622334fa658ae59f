package dev.dicelab.core.expr;

import dev.dicelab.core.game.View;

/** A compiled expression. Evaluating it allocates nothing. */
public interface Formula {
    /**
     * The value in a position, for an action under consideration.
     *
     * @throws ArithmeticException on division by zero
     */
    double value(View view, int action, double[] parameters);
}
