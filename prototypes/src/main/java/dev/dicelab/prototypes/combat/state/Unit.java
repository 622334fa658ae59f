package dev.dicelab.prototypes.combat.state;

import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;

/** The hero or one enemy: HP, Block and statuses by their columns, and for an enemy what it means to do. */
public final class Unit extends Part {
    public static final int HERO = 0;

    /** In place of an intent, when there is none to show or none has been done. */
    public static final int NO_INTENT = -1;

    private static final int GONE = 0;
    private static final int DYING = 1;
    private static final int ALIVE = 2;

    private static final int LIFE = 0;
    private static final int MAX_HP = 1;
    private static final int KIND = 2;
    private static final int NEXT = 3;
    private static final int BORN = 4;
    private static final int NUMBER = 5;
    private static final int PHASE = 6;
    private static final int CURSOR = 7;
    private static final int OPENED = 8;
    private static final int INTENT = 9;
    private static final int FORCED = 10;
    private static final int LAST = 11;
    private static final int BEFORE = 12;
    private static final int STREAK = 13;
    private static final int MOVES = 14;
    private static final int COLUMNS = 15;

    /** Its position among all units, which it keeps while it is in the fight. */
    public final int id;

    private final int at;

    private final int tallies;
    private final int inTurn;
    private final int inFight;

    Unit(BoardLayout layout, Spec spec, int id) {
        super(layout);
        at = layout.take(COLUMNS + spec.quantities().size() + 2 * spec.space().tallies());
        this.id = id;
        tallies = spec.space().tallies();
        inTurn = COLUMNS + spec.quantities().size();
        inFight = inTurn + tallies;
    }

    /** Becomes a unit that has not fought yet. */
    public void enter(int hp, int maxHp) {
        fill(0, inFight + tallies, 0);
        set(LIFE, ALIVE);
        set(MAX_HP, maxHp);
        set(INTENT, NO_INTENT);
        set(LAST, NO_INTENT);
        set(BEFORE, NO_INTENT);
        setHp(hp);
    }

    void identify(int kind, int born, int number) {
        set(KIND, kind);
        set(BORN, born);
        set(NUMBER, number);
    }

    public boolean isAlive() {
        return get(LIFE) == ALIVE;
    }

    /** It has no HP, but its {@code death} passives are still to finish. */
    public boolean isDying() {
        return get(LIFE) == DYING;
    }

    public boolean isGone() {
        return get(LIFE) == GONE;
    }

    public void setDying(boolean dying) {
        set(LIFE, dying ? DYING : ALIVE);
    }

    void vanish() {
        set(LIFE, GONE);
        setHp(0);
    }

    public int hp() {
        return has(Quantity.HP_COLUMN);
    }

    public void setHp(int hp) {
        hold(Quantity.HP_COLUMN, hp);
    }

    /** It has as much HP as any unit can. */
    public void harden() {
        set(MAX_HP, Spec.CEILING);
        setHp(Spec.CEILING);
    }

    public void setMaxHp(int most) {
        set(MAX_HP, most);
    }

    public int maxHp() {
        return get(MAX_HP);
    }

    public int block() {
        return has(Quantity.BLOCK_COLUMN);
    }

    public void setBlock(int block) {
        hold(Quantity.BLOCK_COLUMN, block);
    }

    public int has(int column) {
        return get(COLUMNS + column);
    }

    public void hold(int column, int value) {
        set(COLUMNS + column, value);
    }

    public int kind() {
        return get(KIND);
    }

    /** How many enemies had entered this fight before it. */
    public int born() {
        return get(BORN);
    }

    /** Which it is, from 1, of the enemies of its name in this fight. */
    public int number() {
        return get(NUMBER);
    }

    int next() {
        return get(NEXT);
    }

    void setNext(int unit) {
        set(NEXT, unit);
    }

    public int inTurn(int tally) {
        return get(inTurn + tally);
    }

    public int inFight(int tally) {
        return get(inFight + tally);
    }

    public void tally(int tally, int more) {
        add(inTurn + tally, more);
        add(inFight + tally, more);
    }

    public boolean isWithin(Limits limits) {
        return !limits.any()
                || (inTurn(limits.tally()) < limits.perTurn() && inFight(limits.tally()) < limits.perFight());
    }

    public void count(Limits limits) {
        if (limits.any()) {
            tally(limits.tally(), 1);
        }
    }

    public void clearTurnTallies() {
        fill(inTurn, tallies, 0);
    }

    public void clearTallies() {
        fill(inTurn, 2 * tallies, 0);
    }

    /** From 0. */
    public int phase() {
        return get(PHASE);
    }

    public void setPhase(int phase) {
        set(PHASE, phase);
    }

    /** Where in its routine a cycle goes on. */
    public int cursor() {
        return get(CURSOR);
    }

    public void setCursor(int cursor) {
        set(CURSOR, cursor);
    }

    /** How much of its opener is behind it. */
    public int opened() {
        return get(OPENED);
    }

    public void setOpened(int count) {
        set(OPENED, count);
    }

    /** A position among all the intents of its kind, or {@link #NO_INTENT}. */
    public int intent() {
        return get(INTENT);
    }

    /** Whether an effect gave it this intent, which it then keeps until it has acted. */
    public boolean isForced() {
        return get(FORCED) != 0;
    }

    public void intend(int intent, boolean forced) {
        set(INTENT, intent);
        set(FORCED, forced ? 1 : 0);
    }

    /** The intent that it did last, or {@link #NO_INTENT}. */
    public int last() {
        return get(LAST);
    }

    /** The one before that. */
    public int before() {
        return get(BEFORE);
    }

    /** How many times running it has made its last move. */
    public int streak() {
        return get(STREAK);
    }

    public int moves() {
        return get(MOVES);
    }

    public void did(int intent, boolean again) {
        set(BEFORE, last());
        set(LAST, intent);
        set(STREAK, again ? streak() + 1 : 1);
        add(MOVES, 1);
    }

    /** Brings a status so far toward 0, from either side. */
    public void wear(int column, int by) {
        int stacks = has(column);
        hold(column, stacks - Math.max(-by, Math.min(by, stacks)));
    }

    /** Whether the status was gained in the enemies' part of this turn, and is spared for that. */
    public boolean isInGrace(Status status) {
        return status.grace() != Limits.NO_TALLY && inTurn(status.grace()) > 0;
    }

    @Override
    int at() {
        return at;
    }
}
