package dev.dicelab.prototypes.combat;

/** What is on a face, as an int: blank, a base face (a slot or an element, from 0), or an etched card. */
final class Face {
    static final int BLANK = -1;
    /** The base face of the element die that matches every card. */
    static final int WILD = 0xFFFF;

    private static final int ETCHED = 0x10000;

    private Face() {}

    static int etched(int card) {
        return ETCHED + card;
    }

    static boolean isEtched(int face) {
        return face >= ETCHED;
    }

    static boolean isBase(int face) {
        return face != BLANK && !isEtched(face);
    }

    /** The card on a face, or {@link Card#NONE}. */
    static int card(int face) {
        return Math.max(face - ETCHED, Card.NONE);
    }
}
