package dev.dicelab.prototypes.combat;

/** One kind of card. */
record Card(String name, int element, int cost, int copies, Effects effects) {
    /** In place of a card's position, where there is no card. */
    static final int NONE = -1;

    /** 1 for {@link #NONE} and 0 for a card, by the sign, since a branch on it is often mispredicted. */
    static int countNone(int card) {
        return card >>> 31;
    }
}
