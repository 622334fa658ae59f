package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Told;

/** Gathers the steps from an amount as rolled to what it does, for the sentence about its result. */
final class Arithmetic {
    private static final long NONE = -1;

    private final StringBuilder steps = new StringBuilder();
    private long rolled = NONE;
    private long blocked;

    void amount(int value, int halves) {
        clear();
        rolled = value;
        steps.append(value).append(halves == Fighter.DOUBLE ? " x2" : halves == Fighter.HALF ? " x0.5" : "");
    }

    void strike(int strength, boolean weak, boolean vulnerable) {
        steps.append(strength > 0 ? ", +" + strength + " Strength" : "")
                .append(weak ? ", x0.75 Weak" : "")
                .append(vulnerable ? ", x1.5 Vulnerable" : "");
    }

    void guard(int dexterity, boolean frail) {
        steps.append(dexterity > 0 ? ", +" + dexterity + " Dexterity" : "").append(frail ? ", x0.75 Frail" : "");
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

    private void clear() {
        steps.setLength(0);
        rolled = NONE;
        blocked = 0;
    }
}
