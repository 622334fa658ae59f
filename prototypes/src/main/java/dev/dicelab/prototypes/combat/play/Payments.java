package dev.dicelab.prototypes.combat.play;

import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Takes;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Dice;
import java.util.List;

/** Which of the dice on the table can pay for what. Sets of dice are {@link Bits}. */
final class Payments {
    private final Dice dice;
    /** By die, the first die of its kind. */
    private final int[] kinds;

    Payments(Board board) {
        dice = board.dice;
        List<String> names = board.spec.dice().stream().map(CombatDie::kind).toList();
        kinds = names.stream().mapToInt(names::indexOf).toArray();
    }

    long fitting(Takes takes) {
        long fitting = 0;
        for (long left = dice.live(); left != 0; left = Bits.rest(left)) {
            fitting |= takes.fits(dice.rings[Bits.lowest(left)].shows()) ? Long.lowestOneBit(left) : 0;
        }
        return fitting;
    }

    long showing(int face) {
        long showing = 0;
        for (long left = dice.live(); left != 0; left = Bits.rest(left)) {
            showing |= dice.rings[Bits.lowest(left)].shows() == face ? Long.lowestOneBit(left) : 0;
        }
        return showing;
    }

    /** Those with which a payment can begin, given that it must be finished. */
    long openers(Takes takes) {
        long fitting = fitting(takes);
        if (!takes.equal()) {
            return Long.bitCount(fitting) >= takes.dice() ? distinct(fitting) : 0;
        }
        long openers = 0;
        for (long left = distinct(fitting); left != 0; left = Bits.rest(left)) {
            int equals = Long.bitCount(showing(dice.rings[Bits.lowest(left)].shows()));
            openers |= equals >= takes.dice() ? Long.lowestOneBit(left) : 0;
        }
        return openers;
    }

    long showingCards() {
        long showing = 0;
        for (long left = dice.live(); left != 0; left = Bits.rest(left)) {
            showing |= Face.isEtched(dice.rings[Bits.lowest(left)].shows()) ? Long.lowestOneBit(left) : 0;
        }
        return distinct(showing);
    }

    /** Of dice of one kind that show the same, only the first: to choose among them is no choice. */
    long distinct(long some) {
        long distinct = some;
        for (long left = some; left != 0; left = Bits.rest(left)) {
            int die = Bits.lowest(left);
            for (long later = Bits.rest(left); later != 0; later = Bits.rest(later)) {
                int other = Bits.lowest(later);
                if (kinds[other] == kinds[die] && dice.rings[other].shows() == dice.rings[die].shows()) {
                    distinct &= ~(1L << other);
                }
            }
        }
        return distinct;
    }
}
