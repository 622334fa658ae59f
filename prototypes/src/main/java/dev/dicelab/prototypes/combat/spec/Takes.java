package dev.dicelab.prototypes.combat.spec;

/**
 * The dice of a pool that a card is paid with.
 *
 * @param symbol the {@link Face} that each must show, or {@link Face#BLANK} if pips decide
 * @param countdown the pips that must be paid, over any number of dice and turns, before it fires; or 0
 * @param tally where the hero counts those pips
 */
public record Takes(
        int dice, int atLeast, int atMost, Parity parity, boolean equal, int symbol, int countdown, int tally) {

    public enum Parity {
        ANY,
        EVEN,
        ODD
    }

    public boolean fits(int face) {
        if (symbol != Face.BLANK) {
            return face == symbol || face == Face.WILD;
        }
        if (!Face.hasPips(face)) {
            return Face.isBase(face)
                    && atLeast == 0
                    && atMost == Face.MAX_PIPS
                    && parity == Parity.ANY
                    && countdown == 0;
        }
        return face >= atLeast
                && face <= atMost
                && (parity == Parity.ANY || (face % 2 == 0) == (parity == Parity.EVEN));
    }
}
