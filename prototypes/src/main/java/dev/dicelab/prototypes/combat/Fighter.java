package dev.dicelab.prototypes.combat;

import dev.dicelab.core.random.RandomStream;
import java.util.List;

/** The hero or the enemy: HP, Block, statuses and counters, and what amounts do to them. */
final class Fighter {
    /** Amounts, Block and statuses stop here, a thousand times the largest HP, so that nothing overflows. */
    static final int CEILING = 1_000_000_000;

    // A multiplier is counted in halves, which keeps the arithmetic whole.
    static final int HALF = 1;
    static final int SINGLE = 2;
    static final int DOUBLE = 4;

    final int side;
    /** For the dice of this side's effects, with working space for a term and for the terms of a formula. */
    final RandomStream luck;

    final int[] scratch;
    final double[] terms = new double[Amount.Worked.MAX_TERMS];

    int maxHp;
    int hp;
    int block;
    int strength;
    int dexterity;
    int thorns;
    int weak;
    int vulnerable;
    int frail;
    int venom;
    /** All HP lost so far, through a whole run: no overkill, and healing not taken off. */
    long lost;

    private final Herald herald;
    private final int[] counters;
    private final List<Counter> kinds;

    Fighter(int side, Setup setup, Herald herald) {
        this.side = side;
        this.herald = herald;
        this.luck = new RandomStream(side == Herald.HERO ? "effects.hero" : "effects.enemy");
        this.scratch = new int[setup.scratchSize()];
        this.kinds = setup.counters();
        this.counters = new int[kinds.size()];
    }

    /** Becomes a fighter who has not fought yet. */
    void enter(Health health) {
        maxHp = health.max();
        hp = health.start();
        recover();
        expire(Counter.Lasts.RUN);
    }

    /** Sheds all that lasts only a fight. */
    void recover() {
        block = strength = dexterity = thorns = weak = vulnerable = frail = venom = 0;
        expire(Counter.Lasts.FIGHT);
    }

    /** Clears the counters that last no longer than this. */
    void expire(Counter.Lasts ended) {
        for (int i = 0; i < counters.length; i++) {
            if (kinds.get(i).lasts().compareTo(ended) <= 0) {
                counters[i] = 0;
            }
        }
    }

    boolean isDown() {
        return hp == 0;
    }

    /** The start of this side's part of a turn: Block drops and Venom bites. */
    void wake() {
        block = 0;
        if (venom > 0) {
            lose(venom--, Herald.BY_VENOM);
        }
    }

    /** The end of this side's part of a turn. */
    void wearOff() {
        weak = Math.max(0, weak - 1);
        vulnerable = Math.max(0, vulnerable - 1);
        frail = Math.max(0, frail - 1);
    }

    /** How much it has of a quantity that is held. */
    int get(Quantity quantity) {
        return quantity.type() == Quantity.Type.COUNTER ? counters[quantity.counter()] : get(quantity.column());
    }

    private int get(int column) {
        return switch (column) {
            case Column.BLOCK -> block;
            case Column.HP -> hp;
            case Column.STRENGTH -> strength;
            case Column.DEXTERITY -> dexterity;
            case Column.THORNS -> thorns;
            case Column.WEAK -> weak;
            case Column.VULNERABLE -> vulnerable;
            case Column.FRAIL -> frail;
            case Column.VENOM -> venom;
            default -> 0;
        };
    }

    /** Changes a built-in quantity that is held, by an amount that it has room for. */
    private void change(int column, int by) {
        switch (column) {
            case Column.BLOCK -> block += by;
            case Column.HP -> hp += by;
            case Column.STRENGTH -> strength += by;
            case Column.DEXTERITY -> dexterity += by;
            case Column.THORNS -> thorns += by;
            case Column.WEAK -> weak += by;
            case Column.VULNERABLE -> vulnerable += by;
            case Column.FRAIL -> frail += by;
            case Column.VENOM -> venom += by;
            default -> {}
        }
        herald.tell(Herald.CHANGE, side, column, by);
    }

    /** Brings a held quantity as near to a value as it can be. */
    void set(Quantity quantity, long wanted, int cause) {
        boolean isHp = quantity.type() == Quantity.Type.HEAL;
        int value = (int) Math.max(0, Math.min(isHp ? maxHp : quantity.max(), wanted));
        int change = value - get(quantity);
        if (isHp && change < 0) {
            lose(-change, cause);
        } else if (quantity.type() == Quantity.Type.COUNTER) {
            counters[quantity.counter()] = value;
            herald.tell(Herald.CHANGE, side, quantity.column(), change);
        } else {
            change(quantity.column(), change);
        }
    }

    void gain(Quantity quantity, long amount, int cause) {
        if (quantity.column() == Column.BLOCK) {
            guard(amount);
        } else {
            set(quantity, get(quantity) + amount, cause);
        }
    }

    void guard(long amount) {
        herald.tell(Herald.GUARD, dexterity, frail, 0);
        change(Column.BLOCK, (int) Math.min(CEILING - block, ((amount + dexterity) * (frail > 0 ? 3 : 4)) >> 2));
    }

    void addStatus(int column, int amount) {
        change(column, Math.min(amount, CEILING - get(column)));
    }

    /** What the attacker's turns of Weak and the foe's of Vulnerable together make of damage, in eighths. */
    static int eighths(int weak, int vulnerable) {
        return (4 - Math.min(1, weak)) * (2 + Math.min(1, vulnerable));
    }

    void strike(Fighter foe, long amount, int cause) {
        herald.tell(Herald.STRIKE, strength, weak, foe.vulnerable);
        foe.soak(((amount + strength) * eighths(weak, foe.vulnerable)) >> 3, cause);
        if (foe.thorns > 0 && !foe.isDown()) {
            soak(foe.thorns, Herald.BY_THORNS);
        }
    }

    void soak(long damage, int cause) {
        // More than any Block and HP together.
        int dealt = (int) Math.min(Integer.MAX_VALUE, damage);
        int blocked = Math.min(block, dealt);
        block -= blocked;
        herald.tell(Herald.SOAK, dealt, blocked, 0);
        lose(dealt - blocked, cause);
    }

    private void lose(int amount, int cause) {
        int taken = Math.min(hp, amount);
        hp -= taken;
        lost += taken;
        herald.tell(Herald.HURT, side, taken, cause);
    }

    void copyInto(Fighter other) {
        other.maxHp = maxHp;
        other.hp = hp;
        other.block = block;
        other.strength = strength;
        other.dexterity = dexterity;
        other.thorns = thorns;
        other.weak = weak;
        other.vulnerable = vulnerable;
        other.frail = frail;
        other.venom = venom;
        other.lost = lost;
        System.arraycopy(counters, 0, other.counters, 0, counters.length);
        luck.copyInto(other.luck);
    }
}
