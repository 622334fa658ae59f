package dev.dicelab.prototypes.combat;

/** One kind of card. */
record Card(String name, int element, int cost, int copies, Effects effects) {
    /** In place of a card's position, where there is no card. */
    static final int NONE = -1;
}
