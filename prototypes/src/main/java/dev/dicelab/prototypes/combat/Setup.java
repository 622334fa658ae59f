package dev.dicelab.prototypes.combat;

import java.util.List;

/**
 * Everything that a combat file says, checked. Elements and cards are known by their positions in these lists.
 *
 * @param hand how many cards the hero draws each turn
 */
record Setup(
        int maxTurns,
        int slots,
        int heroHp,
        int hand,
        Energy energy,
        Dice dice,
        List<String> elements,
        List<Card> cards,
        Enemy enemy,
        Rules rules) {

    /** A face in a word: a slot, an element, a card in square brackets, or "-" for a blank. */
    String faceName(int die, int face) {
        if (Face.isEtched(face)) {
            return "[" + cards.get(Face.card(face)).name() + "]";
        }
        if (face == Face.BLANK) {
            return "-";
        }
        if (face == Face.WILD) {
            return "wild";
        }
        return die == Move.NUMBER ? Integer.toString(face + 1) : elements.get(face);
    }

    record Energy(int base, int perEmptySlot, boolean carry, int start, int max) {
        int atUpkeep(int left, int emptySlots) {
            return (int) Math.min(max, base + (long) perEmptySlot * emptySlots + (carry ? left : 0));
        }
    }

    /** What a die does when it lands on a blank. */
    enum Blanks {
        TUMBLE,
        MISS,
        RELAND
    }

    /** The starting faces of the two dice, in ring order, as {@link Face} codes. */
    record Dice(List<Integer> number, List<Integer> element, Blanks blanks) {
        List<Integer> faces(int die) {
            return die == Move.NUMBER ? number : element;
        }
    }

    enum Order {
        CYCLE,
        WEIGHTED
    }

    record Intent(int weight, Effects effects) {}

    record Enemy(int hp, Order order, List<Intent> intents) {}
}
