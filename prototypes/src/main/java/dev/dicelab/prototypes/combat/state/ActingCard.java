package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Spec;

/** The card that is acting, how far it has come, and the choices of cards that effects are waiting for. */
public final class ActingCard extends Part {
    public static final int MAX_WAITING = 100;

    // Its steps, before those of its effects, which count from 0.
    public static final int PAY = -3;
    public static final int AIM = -2;
    public static final int BEGIN = -1;

    private static final int CARD = 0;
    private static final int STEP = 1;
    private static final int FROM_HAND = 2;
    private static final int FIRINGS = 3;
    private static final int X = 4;
    private static final int PIPS = 5;
    private static final int DICE_OWED = 6;
    private static final int DEALT = 7;
    private static final int WAITING = 8;
    static final int HEAD = 9;

    /** For each choice, the effect and how many cards are still to be chosen. */
    private final int queue;

    ActingCard(BoardLayout layout, Spec spec) {
        super(layout);
        queue = more(layout, spec.hasChoices() ? 2 * MAX_WAITING : 0);
    }

    public void reset() {
        finish();
        set(WAITING, 0);
    }

    public void start(int card, boolean fromHand, int x, int diceOwed) {
        finish();
        set(CARD, card);
        set(STEP, PAY);
        set(FROM_HAND, fromHand ? 1 : 0);
        setSpent(x, 0);
        set(DICE_OWED, diceOwed);
    }

    public void finish() {
        fill(0, WAITING, 0);
        set(CARD, Card.NONE);
    }

    /** {@link Card#NONE} if no card is acting. */
    public int card() {
        return get(CARD);
    }

    public int step() {
        return get(STEP);
    }

    public void goTo(int step) {
        set(STEP, step);
    }

    public boolean isFromHand() {
        return get(FROM_HAND) != 0;
    }

    /** How often it is still to fire, this time included. */
    public int firings() {
        return get(FIRINGS);
    }

    public void setFirings(int firings) {
        set(FIRINGS, firings);
    }

    /** The energy that was paid for it. */
    public int x() {
        return get(X);
    }

    /** The pips of the dice that were paid for it. */
    public int pips() {
        return get(PIPS);
    }

    public void setSpent(int x, int pips) {
        set(X, x);
        set(PIPS, pips);
    }

    public int diceOwed() {
        return get(DICE_OWED);
    }

    public void payDie(int pips) {
        add(PIPS, pips);
        add(DICE_OWED, -1);
    }

    /** The HP that it has taken from enemies so far. */
    public long dealt() {
        return bits(DEALT);
    }

    public void addDealt(int hp) {
        add(DEALT, hp);
    }

    public void clearDealt() {
        set(DEALT, 0);
    }

    public int waiting() {
        return get(WAITING);
    }

    public void await(int move, int count) {
        set(queue + 2 * waiting(), move);
        set(queue + 2 * waiting() + 1, count);
        add(WAITING, 1);
    }

    /** The {@code id} of the effect that has waited longest. */
    public int awaited() {
        return get(queue);
    }

    public int cardsAwaited() {
        return get(queue + 1);
    }

    /** So many of its cards are settled. With the last, the next effect comes up. */
    public void settle(int cards) {
        add(queue + 1, -cards);
        if (cardsAwaited() <= 0) {
            add(WAITING, -1);
            System.arraycopy(cells, at() + queue + 2, cells, at() + queue, 2 * waiting());
        }
    }

    @Override
    int at() {
        return BoardLayout.PLAYING;
    }
}
