package dev.dicelab.prototypes.combat.explain;

import dev.dicelab.core.game.Told;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Modifier;
import dev.dicelab.prototypes.combat.spec.Quantity;

/** Gathers the steps from an amount as rolled to what it does, for the sentence about its result. */
final class Arithmetic {
    private static final long NONE = -1;

    private final StringBuilder steps = new StringBuilder();
    private long rolled = NONE;
    private long blocked;

    void amount(int value, int halves) {
        clear();
        rolled = value;
        steps.append(value).append(halves == Card.DOUBLE ? " x2" : halves == Card.HALF ? " x0.5" : "");
    }

    void modify(Quantity status, Modifier.Step step, float value) {
        String number = Numbers.plain(value, 6);
        String what = switch (step) {
            case ADD -> (value < 0 ? "" : "+") + number + " ";
            case TIMES -> "x" + number + " ";
            case AT_LEAST -> "at least " + number + " by ";
            case AT_MOST -> "at most " + number + " by ";
        };
        steps.append(steps.isEmpty() ? "" : ", ").append(what).append(status.title());
    }

    void soak(int damage, int byBlock) {
        blocked = byBlock;
        String total = Integer.toString(damage);
        steps.append(steps.isEmpty() ? total : total.contentEquals(steps) ? "" : " = " + total)
                .append(byBlock > 0 ? ", Block takes " + byBlock : "");
    }

    /** Whether there is more to say than this result. */
    boolean explains(long result) {
        return !steps.isEmpty() && !Long.toString(Math.abs(result)).contentEquals(steps);
    }

    String steps() {
        return steps.toString();
    }

    /** Adds its numbers to an event, and starts afresh. */
    Told close(Told event) {
        Told told = rolled == NONE ? event : event.with("amount", rolled);
        told = blocked == 0 ? told : told.with("blocked", blocked);
        clear();
        return told;
    }

    void clear() {
        steps.setLength(0);
        rolled = NONE;
        blocked = 0;
    }
}
