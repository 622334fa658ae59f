package dev.dicelab.prototypes.combat;

import dev.dicelab.core.random.RandomStream;

/** The hero or the enemy: HP, Block and statuses, and what effects do to them. */
final class Fighter {
    /** Amounts, Block and statuses stop here, a thousand times the largest HP, so that nothing overflows. */
    static final int CEILING = 1_000_000_000;

    // A multiplier is counted in halves, which keeps the arithmetic whole.
    static final int HALF = 1;
    static final int SINGLE = 2;
    static final int DOUBLE = 4;

    final int maxHp;
    int hp;
    int block;
    int strength;
    int dexterity;
    int thorns;
    int weak;
    int vulnerable;
    int frail;
    int venom;
    /** All HP lost so far: no overkill, and healing not taken off. */
    long lost;

    private final int side;
    private final Herald herald;
    private final RandomStream luck;
    private final int[] scratch;

    Fighter(int side, int maxHp, int scratchSize, Herald herald) {
        this.side = side;
        this.maxHp = maxHp;
        this.herald = herald;
        this.luck = new RandomStream(side == Herald.HERO ? "effects.hero" : "effects.enemy");
        this.scratch = new int[scratchSize];
    }

    void reset() {
        hp = maxHp;
        block = strength = dexterity = thorns = weak = vulnerable = frail = venom = 0;
        lost = 0;
    }

    void reseed(long seed) {
        luck.start(seed);
    }

    /** Each turn's effects have luck of their own. */
    void seek(int turn) {
        luck.seek(turn);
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

    /** Applies the effects in order, and stops the moment either side is down. */
    void fire(Effects effects, int halves, Fighter foe, int cause) {
        for (int i = 0; i < effects.size() && !isDown() && !foe.isDown(); i++) {
            Effect effect = effects.get(i);
            long amount = Math.min(CEILING, Math.max(0, effect.amount().roll(luck, scratch)) * halves / 2);
            switch (effect.type()) {
                case DAMAGE -> strike(foe, amount, cause);
                case BLOCK -> block = add(block, (amount + dexterity) * (frail > 0 ? 3 : 4) / 4);
                case HEAL -> hp = (int) Math.min(maxHp, hp + amount);
                case STRENGTH -> strength = add(strength, amount);
                case DEXTERITY -> dexterity = add(dexterity, amount);
                case THORNS -> thorns = add(thorns, amount);
                case WEAK -> foe.weak = add(foe.weak, amount);
                case VULNERABLE -> foe.vulnerable = add(foe.vulnerable, amount);
                case FRAIL -> foe.frail = add(foe.frail, amount);
                case VENOM -> foe.venom = add(foe.venom, amount);
            }
        }
    }

    /** What Weak and Vulnerable together make of damage, in eighths. */
    static int eighths(boolean attackerWeak, boolean foeVulnerable) {
        return (attackerWeak ? 3 : 4) * (foeVulnerable ? 3 : 2);
    }

    private void strike(Fighter foe, long amount, int cause) {
        foe.soak((amount + strength) * eighths(weak > 0, foe.vulnerable > 0) / 8, cause);
        if (!foe.isDown() && foe.thorns > 0) {
            soak(foe.thorns, Herald.BY_THORNS);
        }
    }

    private void soak(long damage, int cause) {
        int blocked = (int) Math.min(block, damage);
        block -= blocked;
        lose(damage - blocked, cause);
    }

    private void lose(long amount, int cause) {
        int taken = (int) Math.min(hp, amount);
        hp -= taken;
        lost += taken;
        herald.tell(Herald.HURT, side, taken, cause);
    }

    private static int add(int value, long amount) {
        return (int) Math.min(CEILING, value + amount);
    }

    void copyInto(Fighter other) {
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
        luck.copyInto(other.luck);
    }
}
