package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.play.Resolver;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;

/** Where the dice may land at the next roll, as it bears on a play, an etch or a scrape. */
final class RollOdds {
    private final Dice dice;
    private final Options options;
    private final Resolver resolver;

    /** By slot, as they were when the dice had seen so many changes. */
    private final double[] bySlot;

    private final double[] ofOneDie;
    private long changes = -1;

    RollOdds(Fight fight) {
        dice = fight.board.dice;
        options = fight.options;
        resolver = fight.moves.resolver;
        bySlot = new double[fight.spec.slots()];
        ofOneDie = bySlot.clone();
    }

    double of(int action) {
        int place = Verb.place(action);
        int verb = Actions.verb(action);
        if (verb == Verb.PLAY) {
            return options.isInstant(Verb.card(action)) ? 0 : ofSlot(place);
        }
        if (verb > Verb.SCRAPE) {
            return 0;
        }
        Ring ring = dice.ofFace(place);
        return verb == Verb.ETCH
                ? ring.chanceIfEtched(place - ring.offset, Verb.card(action))
                : ring.chance(place - ring.offset);
    }

    private int index(int place) {
        return place - dice.ofFace(place).offset;
    }

    /** The chance that any die picks it. */
    double ofSlot(int slot) {
        if (changes != dice.changes()) {
            changes = dice.changes();
            reckonSlots();
        }
        return bySlot[slot];
    }

    private void reckonSlots() {
        reckon(dice.rings[resolver.pickers[0]], bySlot);
        for (int i = 1; i < resolver.pickers.length; i++) {
            reckon(dice.rings[resolver.pickers[i]], ofOneDie);
            for (int slot = 0; slot < bySlot.length; slot++) {
                bySlot[slot] += (1 - bySlot[slot]) * ofOneDie[slot];
            }
        }
    }

    private static void reckon(Ring ring, double[] bySlot) {
        Arrays.fill(bySlot, 0);
        for (int index = 0; index < ring.size; index++) {
            if (Face.isBase(ring.face(index))) {
                bySlot[ring.face(index)] += ring.chance(index);
            }
        }
    }

    boolean isKnown(int action) {
        int verb = Actions.verb(action);
        int place = Verb.place(action);
        if (verb == Verb.PLAY && !options.isInstant(Verb.card(action))) {
            for (int die : resolver.pickers) {
                int settled = foreseen(dice.rings[die]);
                if (settled != Ring.NOWHERE && dice.rings[die].face(settled) == place) {
                    return true;
                }
            }
        }
        if (verb == Verb.ETCH) {
            Ring ring = dice.ofFace(place);
            return ring.isKnown() && ring.wouldSettle(ring.landing(), index(place), Verb.card(action));
        }
        return verb == Verb.SCRAPE && foreseen(dice.ofFace(place)) == index(place);
    }

    private static int foreseen(Ring ring) {
        return ring.isKnown() ? ring.settle(ring.landing()) : Ring.NOWHERE;
    }

    /** Only a card that is picked has any but 1. */
    double knownMultiplier(int action) {
        int verb = Actions.verb(action);
        if (verb > Verb.ETCH) {
            return 0;
        }
        int card = Verb.card(action);
        boolean picked = verb == Verb.PLAY
                ? !options.isInstant(card)
                : dice.ofFace(Verb.place(action)).role == CombatDie.Role.PICKS;
        int halves = -1;
        for (int die : resolver.matchers) {
            int settled = foreseen(dice.rings[die]);
            if (picked && settled != Ring.NOWHERE) {
                halves = Math.max(halves, resolver.halvesUnder(card, dice.rings[die].face(settled)));
            }
        }
        return halves < 0 ? 1 : halves / 2.0;
    }

    /** About the face that an etch takes chance from, or that a scrape hands it to. */
    boolean isNextEtched(int action) {
        if (Actions.verb(action) != Verb.ETCH && Actions.verb(action) != Verb.SCRAPE) {
            return false;
        }
        Ring ring = dice.ofFace(Verb.place(action));
        return Face.isEtched(ring.face(ring.nearestWritten(index(Verb.place(action)), Verb.FORWARD)));
    }
}
