package dev.dicelab.prototypes.combat.state;

/** Hands out stretches of a position's one array. */
final class BoardLayout {
    // The parts of which there is one begin at fixed places, which lets the JIT reach their cells in half the steps.
    static final int TURN = 0;
    static final int PLAYING = TURN + Turn.HEAD;
    static final int UNITS = PLAYING + ActingCard.HEAD;
    static final int SLOTS = UNITS + Units.HEAD;
    static final int DICE = SLOTS + Slots.HEAD;
    static final int PROGRESS = DICE + Dice.HEAD;
    static final int DECK = PROGRESS + RunProgress.HEAD;

    final long[] cells;
    private int used = DECK + Deck.HEAD;

    /** With a size of 0 it only measures, and its parts must not be used. */
    BoardLayout(int size) {
        cells = new long[size];
    }

    int take(int size) {
        used += size;
        return used - size;
    }

    int used() {
        return used;
    }
}
