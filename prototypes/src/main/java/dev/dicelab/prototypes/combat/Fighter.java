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
        return switch (quantity.type()) {
            case HEAL -> hp;
            case BLOCK -> block;
            case STRENGTH -> strength;
            case DEXTERITY -> dexterity;
            case THORNS -> thorns;
            case WEAK -> weak;
            case VULNERABLE -> vulnerable;
            case FRAIL -> frail;
            case VENOM -> venom;
            case COUNTER -> counters[quantity.counter()];
            case DAMAGE, DRAW, ENERGY -> 0;
        };
    }

    /** Brings a held quantity as near to a value as it can be. */
    void set(Quantity quantity, long wanted, int cause) {
        boolean isHp = quantity.type() == Quantity.Type.HEAL;
        int value = (int) Math.max(0, Math.min(isHp ? maxHp : quantity.max(), wanted));
        int change = value - get(quantity);
        if (isHp && change < 0) {
            lose(-change, cause);
            return;
        }
        switch (quantity.type()) {
            case HEAL -> hp = value;
            case BLOCK -> block = value;
            case STRENGTH -> strength = value;
            case DEXTERITY -> dexterity = value;
            case THORNS -> thorns = value;
            case WEAK -> weak = value;
            case VULNERABLE -> vulnerable = value;
            case FRAIL -> frail = value;
            case VENOM -> venom = value;
            case COUNTER -> counters[quantity.counter()] = value;
            case DAMAGE, DRAW, ENERGY -> {}
        }
        herald.tell(Herald.CHANGE, side, quantity.column(), change);
    }

    void gain(Quantity quantity, long amount, int cause) {
        if (herald.isHeard() && quantity.type() == Quantity.Type.BLOCK) {
            herald.tell(Herald.GUARD, dexterity, frail, 0);
        }
        long gained = quantity.type() == Quantity.Type.BLOCK ? (amount + dexterity) * (frail > 0 ? 3 : 4) / 4 : amount;
        set(quantity, get(quantity) + gained, cause);
    }

    /** What Weak and Vulnerable together make of damage, in eighths. */
    static int eighths(boolean attackerWeak, boolean foeVulnerable) {
        return (attackerWeak ? 3 : 4) * (foeVulnerable ? 3 : 2);
    }

    void strike(Fighter foe, long amount, int cause) {
        herald.tell(Herald.STRIKE, strength, weak, foe.vulnerable);
        foe.soak((amount + strength) * eighths(weak > 0, foe.vulnerable > 0) / 8, cause);
        if (!foe.isDown() && foe.thorns > 0) {
            soak(foe.thorns, Herald.BY_THORNS);
        }
    }

    void soak(long damage, int cause) {
        int blocked = (int) Math.min(block, damage);
        block -= blocked;
        herald.tell(Herald.SOAK, (int) Math.min(Integer.MAX_VALUE, damage), blocked, 0);
        lose(damage - blocked, cause);
    }

    private void lose(long amount, int cause) {
        int taken = (int) Math.min(hp, amount);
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
