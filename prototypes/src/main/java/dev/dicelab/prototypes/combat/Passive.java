package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.Rule;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * On a cue, if a condition holds, some effects fire.
 *
 * @param id its position among all the passives of a prototype
 * @param below for a threshold, the share of its owner's most HP
 * @param counter the counter that a side must have some of for the passive to be its own; null for a side's own passive
 */
record Passive(
        int id,
        Rule rule,
        String location,
        Cue cue,
        BigDecimal below,
        @Nullable Quantity counter,
        @Nullable Calculation condition,
        Limits limits,
        Effects effects) {

    /** How often it can fire. */
    record Limits(int perTurn, int perFight, int perRun) {
        static final int NONE = Integer.MAX_VALUE;

        boolean any() {
            return perTurn != NONE || perFight != NONE || perRun != NONE;
        }
    }

    /** The cause that events give for what it does. */
    int cause() {
        return Herald.BY_PASSIVE - id;
    }
}
