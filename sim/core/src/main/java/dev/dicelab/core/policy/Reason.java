package dev.dicelab.core.policy;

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
}
