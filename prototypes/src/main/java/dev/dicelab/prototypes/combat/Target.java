package dev.dicelab.prototypes.combat;

/** A side, as the owner of an effect or a formula names it. */
enum Target {
    SELF,
    FOE,
    HERO,
    ENEMY;

    /** {@link Herald#HERO} or {@link Herald#ENEMY}, as the owner is. */
    int side(int owner) {
        if (this == SELF || this == FOE) {
            return this == SELF ? owner : 1 - owner;
        }
        return this == HERO ? Herald.HERO : Herald.ENEMY;
    }
}
