package dev.dicelab.prototypes.combat;

/** The {@link Quantity#column} of damage and of each built-in quantity that a side has, in {@link Quantity.Type}'s order. */
final class Column {
    static final int DAMAGE = 0;
    static final int BLOCK = 1;
    static final int HP = 2;
    static final int STRENGTH = 3;
    static final int DEXTERITY = 4;
    static final int THORNS = 5;
    static final int WEAK = 6;
    static final int VULNERABLE = 7;
    static final int FRAIL = 8;
    static final int VENOM = 9;

    private Column() {}
}
