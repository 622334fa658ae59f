package dev.dicelab.prototypes.combat.state;

/** How far the turn has come, and what the hero has to spend in it. */
public final class Turn extends Part {
    // The stages, in their order.
    /** Between the fights of a run. */
    public static final int REWARD = 0;

    public static final int UPKEEP = 1;
    /** The upkeep's draw. From here on, cards and energy are given at once. */
    public static final int DEAL = 2;
    /** Before the roll; in a fight without slots, all the hero's part. */
    public static final int PLAN = 3;

    public static final int ADJUST = 4;
    /** From here on, energy comes too late for this turn. */
    public static final int RESOLVE = 5;
    /** The hero has made the last move. */
    public static final int DONE = 6;
    /** The hero's {@code turnEnd} passives have begun. */
    public static final int ENDING = 7;

    public static final int ENEMIES = 8;

    private static final int NUMBER = 0;
    private static final int STAGE = 1;
    private static final int ENERGY = 2;
    private static final int OPEN = 3;
    private static final int OWED_CARDS = 4;
    private static final int OWED_ENERGY = 5;
    private static final int GATE = 6;
    // These begin each turn at 0.
    private static final int ACTING = 7;
    private static final int ASKED = 8;
    private static final int SPENT = 9;
    private static final int ACTIONS = 10;
    private static final int STEPS = 11;
    private static final int PLAYS = 12;
    private static final int USES = 13;
    static final int HEAD = USES + Verb.REROLL + 1;

    Turn(BoardLayout layout) {
        super(layout);
    }

    /** Before the first turn of a fight. */
    public void reset(int energy) {
        fill(0, HEAD, 0);
        set(ENERGY, energy);
    }

    public void next() {
        add(NUMBER, 1);
        set(STAGE, UPKEEP);
        fill(ACTING, HEAD - ACTING, 0);
    }

    public int number() {
        return get(NUMBER);
    }

    public int stage() {
        return get(STAGE);
    }

    public void enter(int stage) {
        set(STAGE, stage);
    }

    public int energy() {
        return get(ENERGY);
    }

    public void setEnergy(int energy) {
        set(ENERGY, energy);
    }

    /** Cards that came too late to be used, and are drawn at the next upkeep. */
    public int owedCards() {
        return get(OWED_CARDS);
    }

    public long owedEnergy() {
        return bits(OWED_ENERGY);
    }

    public void owe(int cards, long energy) {
        set(OWED_CARDS, cards);
        set(OWED_ENERGY, energy);
    }

    /** The enemies' HP at or below which the gate opens; 0 if there is none, or it is spent. */
    public long gate() {
        return bits(GATE);
    }

    public void setGate(long hp) {
        set(GATE, hp);
    }

    /** The enemy whose part it is, or 0. */
    public int acting() {
        return get(ACTING);
    }

    public void setActing(int unit) {
        set(ACTING, unit);
    }

    /** Whether the verb may have legal actions now. */
    public boolean isOpen(int verb) {
        return (get(OPEN) >>> verb & 1) != 0;
    }

    public boolean isAnyOpen() {
        return get(OPEN) != 0;
    }

    public void open(int verbs) {
        set(OPEN, verbs);
    }

    /** A bit for each verb that can answer the question on which all else waits; 0 if there is none. */
    public int asked() {
        return get(ASKED);
    }

    public void ask(int verbs) {
        set(ASKED, verbs);
    }

    /** A bit for each verb whose bound for the turn is used up. */
    public int spent() {
        return get(SPENT);
    }

    /** Counts a use of a verb that has a rule of its own. */
    public void use(int verb, int bound) {
        add(USES + verb, 1);
        set(SPENT, get(SPENT) | (uses(verb) >= bound ? 1 << verb : 0));
    }

    public int uses(int verb) {
        return get(USES + verb);
    }

    /** Counts one more action, and returns how many there have been. */
    public int countAction() {
        add(ACTIONS, 1);
        return get(ACTIONS);
    }

    public int actions() {
        return get(ACTIONS);
    }

    /** Counts one more repeat or passive, and returns how many there have been. */
    public int countStep() {
        add(STEPS, 1);
        return get(STEPS);
    }

    /** The cards played and faces used so far. */
    public int plays() {
        return get(PLAYS);
    }

    public void countPlay() {
        add(PLAYS, 1);
    }

    @Override
    int at() {
        return BoardLayout.TURN;
    }
}
