package dev.dicelab.prototypes.combat.spec;

/**
 * How often a passive, a card or an intent can be used.
 *
 * @param tally where a unit counts the uses, or {@link #NO_TALLY} if there is no bound
 */
public record Limits(int tally, int perTurn, int perFight, int perRun) {
    public static final int NO_TALLY = -1;
    public static final int ANY = Integer.MAX_VALUE;
    public static final Limits NONE = new Limits(NO_TALLY, ANY, ANY, ANY);

    public boolean any() {
        return tally != NO_TALLY;
    }
}
