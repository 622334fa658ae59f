package dev.dicelab.prototypes.combat.spec.aim;

/** Several units that an effect goes to, or one out of several. Only the living count. */
public enum Group {
    /** Every foe. */
    ALL,
    /** One foe, by chance. */
    RANDOM,
    /** Every enemy, whoever fires it. */
    ENEMIES,
    /** Every enemy but the one concerned. */
    OTHERS,
    /** One of those by chance, or the enemy concerned if it is alone. */
    ALLY,
    /** The enemy with the least HP, or the first of equals. */
    WEAKEST
}
