package dev.dicelab.prototypes.combat.spec;

/** What is on a face, as an int: blank, a base face (a slot or an element from 0, pips, or a symbol), or a card. */
public final class Face {
    public static final int BLANK = -1;
    /** The base face that matches every card. */
    public static final int WILD = 0xFFFF;

    public static final int MAX_PIPS = 1000;

    private static final int SYMBOLS = 0x8000;
    private static final int ETCHED = 0x10000;

    private Face() {}

    public static int etched(int card) {
        return ETCHED + card;
    }

    public static boolean isEtched(int face) {
        return face >= ETCHED;
    }

    public static boolean isBase(int face) {
        return face != BLANK && !isEtched(face);
    }

    /** The card on a face, or {@link Card#NONE}. */
    public static int card(int face) {
        return Math.max(face - ETCHED, Card.NONE);
    }

    /** On a die of a pool, the face with this word, which is listed among the elements. */
    public static int symbol(int element) {
        return SYMBOLS + element;
    }

    public static int symbolOf(int face) {
        return face - SYMBOLS;
    }

    /** For a die of a pool. */
    public static boolean hasPips(int face) {
        return face >= 0 && face <= MAX_PIPS;
    }

    public static int pips(int face) {
        return hasPips(face) ? face : 0;
    }
}
