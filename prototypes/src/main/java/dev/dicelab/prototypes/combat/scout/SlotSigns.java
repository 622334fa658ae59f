package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.prototypes.combat.play.Resolver;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.stream.Stream;

/** The dice and slots of a fight with slots: how likely each card is to fire, with a nudge and without, and for how much. */
final class SlotSigns {
    /** Chances are sixths, and a sign should be of about 1. */
    private static final float GAIN = 2;

    private final Board board;
    private final Resolver resolver;
    private final Printed printed;
    private final FaceOdds[] odds;
    private final Rules.Cost nudge;

    /** How often a picked card fires if it is not matched. A match adds once more. */
    private final float unmatched;

    /** By card, its place in {@link #matches}. */
    private final int[] elementOf;

    /** By element, after an entry for cards that have none: the chance of a match, and of one within a nudge. */
    private final float[] matches;

    private final float[] matchesNear;

    // By card.
    private final int[] onPicker;
    private final int[] onMatcher;
    private final int[] inSlot;

    private final int written;
    private final int slotOdds;
    private final int emptySlots;
    private final int elementOdds;

    // Of what is printed on the cards that fire: at any roll, at the next turn's if that is known, and at this turn's.
    private final int lasting;
    private final int coming;
    private final int now;

    SlotSigns(Fight fight, SignList list) {
        Spec spec = fight.spec;
        board = fight.board;
        resolver = fight.moves.resolver;
        printed = new Printed(fight);
        odds = Stream.of(board.dice.rings)
                .limit(board.dice.own)
                .map(ring -> new FaceOdds(ring, spec.rules()))
                .toArray(FaceOdds[]::new);
        nudge = spec.rules().nudge();
        unmatched = spec.rules().resolution() == Rules.Resolution.SLOT ? 1 : 0;
        elementOf = spec.cards().stream()
                .mapToInt(card -> Math.max(0, card.element() + 1))
                .toArray();
        matches = new float[spec.elements().size() + 1];
        matchesNear = matches.clone();
        onPicker = byCard(spec, list, "picked", "picked.near");
        onMatcher = byCard(spec, list, "shown", "shown.near");
        inSlot = byCard(spec, list, "slotted");
        written = list.several(board.dice.faces(), place -> "written" + (place + 1));
        slotOdds = list.several(spec.slots(), slot -> "slot" + (slot + 1) + ".odds");
        emptySlots = list.plain("slots.empty");
        elementOdds =
                list.several(spec.elements().size(), element -> spec.elements().get(element) + ".odds");
        lasting = totals("lasting", list);
        coming = totals("next", list);
        now = totals("now", list);
    }

    private static int[] byCard(Spec spec, SignList list, String... names) {
        int[] at = new int[spec.cards().size()];
        for (int card : spec.inPlay().cards()) {
            at[card] = list.several(
                    names.length, i -> names[i] + "." + spec.cards().get(card).name());
        }
        return at;
    }

    private int totals(String name, SignList list) {
        int at = printed.signs(name, list);
        printed.signs(name + ".near", list);
        return at;
    }

    void write(float[] signs, boolean midTurn) {
        boolean nudges = nudge.perTurn() > 0;
        for (FaceOdds die : odds) {
            die.reckon();
        }
        match();
        for (FaceOdds die : odds) {
            faces(signs, die, nudges);
        }
        for (int element = 1; element < matches.length; element++) {
            signs[elementOdds + element - 1] = GAIN * matches[element];
        }
        signs[emptySlots] = board.slots.empty() / 2f;
        fired(signs, lasting, false, nudges);
        if (foresee(midTurn) || midTurn) {
            boolean affordable = nudge.energy() <= board.turn.energy() && board.turn.uses(Verb.NUDGE) < nudge.perTurn();
            fired(signs, midTurn ? now : coming, true, midTurn ? affordable : nudges);
        }
    }

    /** Takes in the faces that dice lie on or are known to come to, and returns whether there are any. */
    private boolean foresee(boolean midTurn) {
        boolean any = false;
        for (FaceOdds die : odds) {
            Ring ring = die.ring;
            int face = ring.isKnown() ? ring.settle(ring.landing()) : Ring.NOWHERE;
            if (midTurn && ring.shown() != Ring.NOWHERE) {
                face = Bits.has(board.dice.lifted(), ring.die) ? Ring.NOWHERE : ring.shown();
            }
            if (face != Ring.NOWHERE) {
                die.fix(face);
                any = true;
            }
        }
        if (any) {
            match();
        }
        return any;
    }

    private void match() {
        for (int element = 0; element < matches.length; element++) {
            matches[element] = matchesNear[element] = 0;
        }
        for (int matcher : resolver.matchers) {
            FaceOdds die = odds[matcher];
            for (int i = 0; i < die.count; i++) {
                int face = die.faces[i];
                int element = face == Face.WILD ? 0 : Face.isEtched(face) ? elementOf[Face.card(face)] : face + 1;
                int last = face == Face.WILD ? matches.length - 1 : element == 0 ? -1 : element;
                for (; element <= last; element++) {
                    matches[element] += die.shows[i];
                    matchesNear[element] += die.reach[i];
                }
            }
        }
    }

    private void faces(float[] signs, FaceOdds die, boolean nudges) {
        boolean picks = die.ring.role == CombatDie.Role.PICKS;
        for (int i = 0; i < die.count; i++) {
            int face = die.faces[i];
            signs[written + die.ring.offset + die.indices[i]] = 0.5f;
            if (Face.isEtched(face)) {
                int at = (picks ? onPicker : onMatcher)[Face.card(face)];
                signs[at] += GAIN * die.shows[i];
                signs[at + 1] += nudges ? die.reach[i] : 0;
            } else if (picks && face < board.slots.count) {
                signs[slotOdds + face] += GAIN * die.shows[i];
                if (board.slots.card(face) != Card.NONE) {
                    signs[inSlot[board.slots.card(face)]] += GAIN * die.shows[i];
                }
            }
        }
    }

    private void fired(float[] signs, int at, boolean withSlots, boolean nudges) {
        for (FaceOdds die : odds) {
            boolean picks = die.ring.role == CombatDie.Role.PICKS;
            for (int i = 0; i < die.count; i++) {
                int card = picks && withSlots ? resolver.picked(die.faces[i]) : Face.card(die.faces[i]);
                if (card != Card.NONE) {
                    float plain = die.shows[i];
                    float near = die.reach[i];
                    if (picks) {
                        // One nudge turns either die, but not both.
                        float match = matches[elementOf[card]];
                        float matchNear = matchesNear[elementOf[card]];
                        near = unmatched * near + plain * (matchNear > 1 ? 1 : matchNear) + (near - plain) * match;
                        plain *= unmatched + match;
                    }
                    printed.add(signs, at, card, GAIN * plain);
                    printed.add(signs, at + printed.quantities.size(), card, nudges ? near : 0);
                }
            }
        }
    }
}
