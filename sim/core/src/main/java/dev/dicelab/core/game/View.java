package dev.dicelab.core.game;

/** What the player to move can see and ask. Nothing here reveals the order of a pile or a roll to come. */
public interface View {
    /** The seat to move, from 0. */
    int mover();

    /**
     * Lists the legal actions of a verb, in the rules' order.
     *
     * @param from where in {@code actions} to begin
     * @return the position after the last one written
     */
    int legal(int verb, int[] actions, int from);

    /** The legal action that is taken when a policy has no opinion. */
    int defaultAction();

    /** A legal action in a designer's words. No two in one position read the same. */
    String describe(int action);

    /** Copies this position, with every hidden thing drawn afresh from the seed: a world to search in. */
    void imagine(GameState into, long seed);
}
