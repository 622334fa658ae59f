package dev.dicelab.prototypes.combat.spec.aim;

/** One unit, as the owner of an effect or a formula names it. */
public enum Aim {
    SELF,
    /** To an enemy, the hero; to the hero, the same as {@link #ENEMY}. */
    FOE,
    HERO,
    /** The enemy concerned: the owner, a card's target, the other party to a blow, or else the first that lives. */
    ENEMY,
    /** The one of a {@link Group} whose turn it is. */
    TARGET;

    /** Whether it is on the enemies' side, for an owner on the side given. A group's member is taken for an enemy. */
    public boolean isEnemy(boolean ownedByEnemy) {
        return this == SELF ? ownedByEnemy : this == FOE ? !ownedByEnemy : this != HERO;
    }
}
