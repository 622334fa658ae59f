package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Card;

/** The slots that hold played cards until a die picks them. */
public final class Slots extends Part {
    private static final int VACANT = 0;
    private static final int EMPTY = 1;

    static final int HEAD = 2;

    /** Before the first slot and after the last lies one that is always empty. */
    private final int cards;

    public final int count;

    Slots(BoardLayout layout, int count) {
        super(layout);
        cards = more(layout, count + 2) + 1;
        this.count = count;
    }

    public void clear() {
        fill(cards - 1, count + 2, Card.NONE);
        set(EMPTY, count);
        set(VACANT, Bits.first(count));
    }

    /** {@link Card#NONE} if it is empty, and for a number just outside the slots. */
    public int card(int slot) {
        return get(cards + slot);
    }

    public void put(int slot, int card) {
        change(slot, card, -1);
    }

    public void empty(int slot) {
        change(slot, Card.NONE, 1);
    }

    private void change(int slot, int card, int moreEmpty) {
        set(cards + slot, card);
        set(VACANT, bits(VACANT) ^ 1L << slot);
        add(EMPTY, moreEmpty);
    }

    public int empty() {
        return get(EMPTY);
    }

    /** A bit for each empty slot, if there are no more than 64. */
    public long vacant() {
        return bits(VACANT);
    }

    @Override
    int at() {
        return BoardLayout.SLOTS;
    }
}
