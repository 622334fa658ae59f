package dev.dicelab.prototypes.combat.spec.aim;

import dev.dicelab.core.expr.Calculation;
import org.jspecify.annotations.Nullable;

/**
 * Which face of the dice an effect takes: of those that pass, the best, one at random, or else the first.
 *
 * @param dice a bit for each die to look at
 */
public record Selector(
        long dice,
        Among among,
        @Nullable Calculation condition,
        @Nullable Calculation best,
        boolean random) {

    public enum Among {
        BLANK,
        WRITTEN,
        ANY
    }
}
