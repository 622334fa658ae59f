package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Calculation;
import org.jspecify.annotations.Nullable;

/**
 * Which face of the dice an effect takes: of those that pass, the best, one at random, or else the first.
 *
 * @param die the die to look at, or {@link #EITHER}
 */
record Selector(
        int die,
        Among among,
        @Nullable Calculation condition,
        @Nullable Calculation best,
        boolean random) {
    static final int EITHER = -1;

    enum Among {
        BLANK,
        WRITTEN,
        ANY
    }
}
