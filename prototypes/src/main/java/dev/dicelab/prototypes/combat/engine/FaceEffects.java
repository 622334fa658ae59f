package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.aim.Selector;
import dev.dicelab.prototypes.combat.state.Bits;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Subject;
import dev.dicelab.prototypes.combat.state.Unit;

/** The effects that change the dice, and the choice of their faces. One that finds no face does nothing. */
public final class FaceEffects {
    private static final int NOWHERE = -1;

    private final Board board;
    private final Dice dice;
    private final View view;
    private final Triggers triggers;
    private final Chance chance;
    /** The places that a selector may take. A place is a face, counted through all the dice. */
    private final int[] candidates;

    private boolean swapping;

    FaceEffects(Board board, View view, Triggers triggers, Chance chance) {
        this.board = board;
        this.view = view;
        this.triggers = triggers;
        this.chance = chance;
        dice = board.dice;
        candidates = new int[dice.faces()];
    }

    /** Whether the two writes of a swap are being told. */
    public boolean isSwapping() {
        return swapping;
    }

    void apply(Effect.OnDice effect, Unit owner) {
        if (effect instanceof Effect.Write write) {
            int place = choose(write.selector(), effect, NOWHERE, owner);
            if (place != NOWHERE) {
                put(place, write.face(), owner);
            }
        } else if (effect instanceof Effect.Scrape scrape) {
            int place = choose(scrape.selector(), effect, NOWHERE, owner);
            if (place != NOWHERE) {
                scrape(place, owner);
            }
        } else if (effect instanceof Effect.Swap swap) {
            swap(swap, owner);
        } else if (effect instanceof Effect.GainDie gain) {
            gain(gain, owner);
        }
    }

    private void scrape(int place, Unit owner) {
        int card = Face.card(face(place));
        put(place, Face.BLANK, owner);
        if (owner == board.hero) {
            triggers.toAll(Cue.SCRAPE, card, dice.ofFace(place).die);
        }
    }

    private void swap(Effect.Swap swap, Unit owner) {
        int first = choose(swap.first(), swap, NOWHERE, owner);
        int second = first == NOWHERE ? NOWHERE : choose(swap.second(), swap, first, owner);
        if (second != NOWHERE) {
            int moved = face(first);
            swapping = true;
            put(first, face(second), owner);
            put(second, moved, owner);
            swapping = false;
        }
    }

    private void gain(Effect.GainDie gain, Unit owner) {
        int pips = Math.min(Face.MAX_PIPS, chance.pips(gain.pips(), owner));
        Ring gained = dice.gain(pips);
        if (gained == null) {
            throw PlayException.endless(
                    gain.location() + ": the pool can hold at most " + CombatDie.SPARES + " dice beyond its own");
        }
        board.events.tell(Events.GAIN_DIE, gained.die, pips, 0);
    }

    /** Lists the places that the effect could change, whatever the selector's formulas say, and counts them. */
    private int list(Selector selector, Effect effect, int partner) {
        int count = 0;
        for (int place = 0; place < dice.faces(); place++) {
            Selector.Among kind = face(place) == Face.BLANK ? Selector.Among.BLANK : Selector.Among.WRITTEN;
            if (Bits.has(selector.dice(), dice.ofFace(place).die)
                    && (selector.among() == Selector.Among.ANY || selector.among() == kind)
                    && suits(effect, place, partner)) {
                candidates[count++] = place;
            }
        }
        return count;
    }

    private boolean suits(Effect effect, int place, int partner) {
        if (effect instanceof Effect.Write write) {
            return face(place) != write.face();
        }
        if (effect instanceof Effect.Scrape) {
            return dice.ofFace(place).written() > 1;
        }
        return partner == NOWHERE
                || (face(place) != face(partner)
                        && (dice.ofFace(place) == dice.ofFace(partner)
                                || (canTake(place, partner) && canTake(partner, place))));
    }

    /** Whether a place can take the face of another die. A slot means nothing on an element die, nor the reverse. */
    private boolean canTake(int place, int from) {
        Ring ring = dice.ofFace(place);
        return face(from) == Face.BLANK
                ? ring.written() > 1
                : Face.isEtched(face(from)) || ring.role == dice.ofFace(from).role;
    }

    private int choose(Selector selector, Effect effect, int partner, Unit owner) {
        int count = list(selector, effect, partner);
        Subject subject = board.subject;
        int eventCard = subject.card;
        int eventDie = subject.die;
        Calculation condition = selector.condition();
        Calculation best = selector.best();
        int passing = 0;
        int chosen = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            int place = candidates[i];
            subject.card = Face.card(face(place));
            subject.die = dice.ofFace(place).die;
            subject.face = place - dice.ofFace(place).offset;
            if (condition == null || condition.holds(view, owner.id)) {
                double value = best == null ? 0 : best.value(view, owner.id);
                // Chances such as 1/6 are not exact, and faces that tie on paper must tie here.
                if (value > highest + 1e-9) {
                    highest = value;
                    chosen = passing;
                }
                candidates[passing++] = place;
            }
        }
        subject.card = eventCard;
        subject.die = eventDie;
        if (selector.random()) {
            chosen = board.luckOf(owner).nextInt(passing);
        }
        return passing == 0 ? NOWHERE : candidates[chosen];
    }

    private int face(int place) {
        return dice.face(place);
    }

    private void put(int place, int face, Unit owner) {
        Ring ring = dice.ofFace(place);
        ring.put(place - ring.offset, face, owner == board.hero ? Events.BY_HERO : Events.BY_GAME);
    }
}
