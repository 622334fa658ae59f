package dev.dicelab.prototypes.combat;

/** A number that the designer has named, of which each side has its own. */
record Counter(Quantity quantity, Lasts lasts) {
    /** When it goes back to 0. */
    enum Lasts {
        TURN,
        FIGHT,
        RUN
    }
}
