package dev.dicelab.prototypes.combat;

/** What the passive that is firing, or the selector that is choosing, is about. Formulas read it. */
final class Subject {
    int amount;
    int card = Card.NONE;
    int die;
    int face;
}
