package dev.dicelab.core.policy;

import dev.dicelab.core.game.Game;

/**
 * One of the things that can decide a policy's choice, such as a rule of a script.
 *
 * @param name short, as a replay shows it
 * @param verb for a script's rule, the position of its verb; otherwise {@link #NO_RULE}
 */
public record Reason(String name, int verb) {
    public static final int NO_RULE = -1;

    public static Reason of(String name) {
        return new Reason(name, NO_RULE);
    }

    /** With its verb, for a list of rules. */
    public String words(Game game) {
        return verb == NO_RULE ? name : name + " (" + game.verbs().get(verb) + ")";
    }
}
