package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;

/** The dice and slots of a fight with slots: how likely each card is to fire, with a nudge and without, and for how much. */
final class SlotSigns {
    private final Board board;
    private final FaceSigns faces;
    private final Rules.Cost nudge;

    // By die, the face that it is sure to come to: none, and those that are foreseen.
    private final int[] unsure;
    private final int[] foreseen;

    /** By card. */
    private final int[] inSlot;

    private final int emptySlots;

    // Of what is printed on the cards that fire: at the next turn's roll if that is known, and at this turn's.
    private final int coming;
    private final int now;

    SlotSigns(Fight fight, SignList list) {
        Printed printed = new Printed(fight);
        board = fight.board;
        faces = new FaceSigns(fight, printed, list);
        nudge = fight.spec.rules().nudge();
        unsure = new int[board.dice.own];
        Arrays.fill(unsure, Ring.NOWHERE);
        foreseen = unsure.clone();
        inSlot = list.byCard(fight.spec, "slotted");
        emptySlots = list.plain("slots.empty");
        coming = printed.signsWithNear("next", list);
        now = printed.signsWithNear("now", list);
    }

    void write(float[] signs, boolean midTurn) {
        float[] outlook = faces.outlook(unsure);
        faces.write(outlook, signs);
        for (int slot = 0; slot < board.slots.count; slot++) {
            if (board.slots.card(slot) != Card.NONE) {
                signs[inSlot[board.slots.card(slot)]] += faces.slot(outlook, slot);
            }
        }
        signs[emptySlots] = board.slots.empty() / 2f;
        boolean foresees = foresee(midTurn);
        if (foresees || midTurn) {
            boolean affordable = nudge.energy() <= board.turn.energy() && board.turn.uses(Verb.NUDGE) < nudge.perTurn();
            faces.addSlots(
                    foresees ? faces.outlook(foreseen) : outlook,
                    signs,
                    midTurn ? now : coming,
                    midTurn ? affordable : nudge.perTurn() > 0);
        }
    }

    /** Notes the faces that dice lie on or are known to come to, and returns whether there are any. */
    private boolean foresee(boolean midTurn) {
        boolean any = false;
        for (int die = 0; die < foreseen.length; die++) {
            Ring ring = board.dice.rings[die];
            int face = ring.isKnown() ? ring.settle(ring.landing()) : Ring.NOWHERE;
            if (midTurn && ring.shown() != Ring.NOWHERE) {
                face = Bits.has(board.dice.lifted(), die) ? Ring.NOWHERE : ring.shown();
            }
            foreseen[die] = face;
            any |= face != Ring.NOWHERE;
        }
        return any;
    }
}
