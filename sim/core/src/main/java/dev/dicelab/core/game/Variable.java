package dev.dicelab.core.game;

import java.util.List;

/**
 * A number that expressions can read. True is 1 and false is 0. A game should hand out equal variables for all its
 * prototypes, so that they can share compiled code.
 *
 * @param verbs the verbs whose actions it describes; empty if it describes the position
 */
public record Variable(String name, String meaning, List<String> verbs, Reading reading) {
    /** Gets the value. It must not change the position, nor use anything that the player cannot see. */
    @FunctionalInterface
    public interface Reading {
        double read(View view, int action);
    }

    /** A reading that is the same in every position of a prototype. A script drops a rule that begins with one that is 0. */
    public record Fixed(double value) implements Reading {
        @Override
        public double read(View view, int action) {
            return value;
        }
    }

    public boolean describesAction() {
        return !verbs.isEmpty();
    }
}
