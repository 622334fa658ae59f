package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Limits;

/** Reads bounds on how often something is used, and hands out the places where units count. */
final class LimitsReader {
    private static final String ANY = "any";

    static final Key<Integer> PER_TURN = bound("perTurn", "The most uses in a turn.");
    static final Key<Integer> PER_FIGHT = bound("perFight", "The most uses in a fight.");
    static final Key<Integer> PER_RUN = bound("perRun", "The most uses in a run.");

    private int count;

    static Key<Integer> bound(String name, String help) {
        return Key.of(name, Shapes.numberOr(ANY, Limits.ANY), help).orElse(Limits.ANY, ANY);
    }

    int nextTally() {
        return count++;
    }

    int count() {
        return count;
    }

    Limits of(int perTurn, int perFight, int perRun) {
        return Math.min(perTurn, Math.min(perFight, perRun)) == Limits.ANY
                ? Limits.NONE
                : new Limits(nextTally(), perTurn, perFight, perRun);
    }
}
