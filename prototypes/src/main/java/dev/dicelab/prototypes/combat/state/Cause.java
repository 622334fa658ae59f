package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Spec;

/** What took some HP, as a number: a card's position, or one of these. */
public final class Cause {
    public static final int DOUBLES = -1;
    public static final int INTENT = -2;
    public static final int PHASE = -3;
    public static final int REWARD = -4;
    /** The first passive; the others count down from here. */
    public static final int FIRST_PASSIVE = -5;

    private Cause() {}

    public static int of(Passive passive) {
        return FIRST_PASSIVE - passive.id();
    }

    public static boolean isPassive(int cause) {
        return cause <= FIRST_PASSIVE;
    }

    public static Passive passive(int cause, Spec spec) {
        return spec.passives().get(FIRST_PASSIVE - cause);
    }

    /** The card, or {@link Card#NONE}. */
    public static int card(int cause) {
        return Math.max(cause, Card.NONE);
    }
}
