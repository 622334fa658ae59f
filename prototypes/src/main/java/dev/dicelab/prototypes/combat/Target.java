package dev.dicelab.prototypes.combat;

/** A side, as the owner of an effect or a formula names it. */
enum Target {
    SELF(1, 0),
    FOE(1, 1),
    HERO(0, Herald.HERO),
    ENEMY(0, Herald.ENEMY);

    private final int ofOwner;
    private final int flip;

    Target(int ofOwner, int flip) {
        this.ofOwner = ofOwner;
        this.flip = flip;
    }

    /** {@link Herald#HERO} or {@link Herald#ENEMY}, as the owner is. */
    int side(int owner) {
        return (owner & ofOwner) ^ flip;
    }
}
