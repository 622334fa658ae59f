package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Card;

/** What the passive, selector or modifier at work is about, for its formulas to read. It is no part of a position. */
public final class Subject {
    public static final int NO_TARGET = -1;

    public double amount;
    public int card = Card.NONE;
    public int die;
    public int face;
    /** The member of a group that effects are going to. */
    public int target = NO_TARGET;
}
