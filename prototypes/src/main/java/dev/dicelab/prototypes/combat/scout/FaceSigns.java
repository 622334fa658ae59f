package dev.dicelab.prototypes.combat.scout;

import dev.dicelab.core.random.SplitMix;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the faces alone decide in a fight with slots: how likely each is to come up, with a nudge and without, and what
 * the etched ones fire. That is an <em>outlook</em>: these signs, and after them a few chances for {@link #addSlots}. A
 * player weighs the same dice over and over, so the latest outlooks are kept.
 */
final class FaceSigns {
    /** Chances are sixths, and a sign should be of about 1. */
    private static final float GAIN = 2;

    /** The numbers in all the outlooks that are kept. */
    private static final int ROOM = 1 << 18;

    private final Board board;
    private final Printed printed;
    private final FaceOdds[] odds;
    private final int[] matchers;
    private final boolean nudges;

    /** How often a picked card fires if it is not matched. A match adds once more. */
    private final float unmatched;

    /** By card: its element from 1, or 0. */
    private final int[] elementOf;

    private final int elements;

    /** Where these signs begin among all. The places below count from there. */
    private final int first;

    // By card.
    private final int[] onPicker;
    private final int[] onMatcher;
    private final int written;
    private final int slotOdds;
    private final int elementOdds;
    private final int fired;
    private final int signCount;

    /** By slot, the chance that it is within a nudge. */
    private final int slotReach;

    // By element, after an entry for cards that have none: the chance of a match, and of one within a nudge.
    private final int matches;
    private final int matchesNear;

    /** A random number for each face and then each die, from which an outlook's key is summed (Carter and Wegman, 1979). */
    private final long[] salts;

    private final long[] keys;
    private final float[] @Nullable [] outlooks;

    FaceSigns(Fight fight, Printed printed, SignList list) {
        Spec spec = fight.spec;
        board = fight.board;
        this.printed = printed;
        odds = Stream.of(board.dice.rings)
                .limit(board.dice.own)
                .map(FaceOdds::new)
                .toArray(FaceOdds[]::new);
        matchers = fight.moves.resolver.matchers;
        nudges = spec.rules().nudge().perTurn() > 0;
        unmatched = spec.rules().resolution() == Rules.Resolution.SLOT ? 1 : 0;
        elementOf = spec.cards().stream()
                .mapToInt(card -> Math.max(0, card.element() + 1))
                .toArray();
        elements = spec.elements().size();
        first = list.size();
        onPicker = list.byCard(spec, "picked", "picked.near");
        onMatcher = list.byCard(spec, "shown", "shown.near");
        written = list.several(board.dice.faces(), place -> "written" + (place + 1)) - first;
        slotOdds = list.several(spec.slots(), slot -> "slot" + (slot + 1) + ".odds") - first;
        elementOdds = list.several(elements, element -> spec.elements().get(element) + ".odds") - first;
        fired = printed.signsWithNear("lasting", list) - first;
        signCount = list.size() - first;
        slotReach = signCount;
        matches = slotReach + spec.slots();
        matchesNear = matches + elements + 1;
        salts = IntStream.range(0, board.dice.faces() + odds.length)
                .mapToLong(i -> SplitMix.draw(0, i))
                .toArray();
        keys = new long[Integer.highestOneBit(Math.max(1, ROOM / length()))];
        outlooks = new float[keys.length][];
    }

    private int length() {
        return matchesNear + elements + 1;
    }

    /**
     * The outlook of the dice as they are. It is good until the next call.
     *
     * @param sure by die, the face that it is sure to come to, or {@link Ring#NOWHERE}
     */
    float[] outlook(int[] sure) {
        long key = 0;
        for (FaceOdds die : odds) {
            Ring ring = die.ring;
            key += sure[ring.die] * salts[salts.length - 1 - ring.die];
            for (int index = 0; index < ring.size; index++) {
                key += ring.face(index) * salts[ring.offset + index];
            }
        }
        int place = (int) (key >>> 40) & (keys.length - 1);
        float[] outlook = outlooks[place];
        if (outlook == null || keys[place] != key) {
            outlook = outlook == null ? new float[length()] : outlook;
            describe(outlook, sure);
            outlooks[place] = outlook;
            keys[place] = key;
        }
        return outlook;
    }

    private void describe(float[] outlook, int[] sure) {
        Arrays.fill(outlook, 0);
        for (FaceOdds die : odds) {
            die.reckon(sure[die.ring.die]);
        }
        for (int matcher : matchers) {
            match(outlook, odds[matcher]);
        }
        for (int element = 0; element < elements; element++) {
            outlook[elementOdds + element] = GAIN * outlook[matches + element + 1];
        }
        for (FaceOdds die : odds) {
            faces(outlook, die);
        }
    }

    private void match(float[] outlook, FaceOdds die) {
        for (int i = 0; i < die.count; i++) {
            int face = die.face(i);
            int element = face == Face.WILD ? 0 : Face.isEtched(face) ? elementOf[Face.card(face)] : face + 1;
            int last = face == Face.WILD ? elements : element == 0 ? -1 : element;
            for (; element <= last; element++) {
                outlook[matches + element] += die.shows[i];
                outlook[matchesNear + element] += die.reach[i];
            }
        }
    }

    private void faces(float[] outlook, FaceOdds die) {
        boolean picks = die.ring.role == CombatDie.Role.PICKS;
        for (int i = 0; i < die.count; i++) {
            int face = die.face(i);
            float shows = die.shows[i];
            float reach = nudges ? die.reach[i] : 0;
            outlook[written + die.ring.offset + die.indices[i]] = 0.5f;
            if (Face.isEtched(face)) {
                int card = Face.card(face);
                int at = (picks ? onPicker : onMatcher)[card] - first;
                outlook[at] += GAIN * shows;
                outlook[at + 1] += reach;
                float near = picks ? nearIfPicked(outlook, card, shows, reach) : reach;
                printed.add(outlook, fired, card, GAIN * shows * (picks ? times(outlook, card) : 1), nudges ? near : 0);
            } else if (picks && face < board.slots.count) {
                outlook[slotOdds + face] += GAIN * shows;
                outlook[slotReach + face] += reach;
            }
        }
    }

    /** How often a card fires once it is picked. */
    private float times(float[] outlook, int card) {
        return unmatched + outlook[matches + elementOf[card]];
    }

    /** How often it could with a nudge, which turns either die but not both. */
    private float nearIfPicked(float[] outlook, int card, float shows, float reach) {
        float matchNear = outlook[matchesNear + elementOf[card]];
        return unmatched * reach
                + shows * (matchNear > 1 ? 1 : matchNear)
                + (reach - shows) * outlook[matches + elementOf[card]];
    }

    void write(float[] outlook, float[] signs) {
        System.arraycopy(outlook, 0, signs, first, signCount);
    }

    /** The sign of the chance that a slot is picked. */
    float slot(float[] outlook, int slot) {
        return outlook[slotOdds + slot];
    }

    /** Writes what is printed on all that fires, from faces and from slots, as {@link Printed#signsWithNear} has it. */
    void addSlots(float[] outlook, float[] signs, int at, boolean withNudge) {
        System.arraycopy(outlook, fired, signs, at, (withNudge ? 2 : 1) * printed.quantities.size());
        for (int slot = 0; slot < board.slots.count; slot++) {
            int card = board.slots.card(slot);
            if (card != Card.NONE) {
                float picked = slot(outlook, slot);
                float near = withNudge ? nearIfPicked(outlook, card, picked / GAIN, outlook[slotReach + slot]) : 0;
                printed.add(signs, at, card, picked * times(outlook, card), near);
            }
        }
    }
}
