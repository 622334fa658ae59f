package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Calculation;

/** The effects that change the dice, and the choice of their faces. One that finds no face does nothing. */
final class Engraver {
    private static final int NOWHERE = -1;

    /** While the two writes of a swap are being told. */
    boolean swapping;

    private final Fight fight;
    /** The places that a selector may take. A place is a die and a face, packed as in a {@link Move}. */
    private final int[] candidates;

    Engraver(Fight fight) {
        this.fight = fight;
        this.candidates = new int[fight.number.size() + fight.element.size()];
    }

    void apply(Effect effect, Fighter owner) {
        if (effect instanceof Effect.Write write) {
            int place = choose(write.selector(), list(write.selector(), effect, NOWHERE), owner);
            if (place != NOWHERE) {
                put(place, write.face(), owner);
            }
        } else if (effect instanceof Effect.Scrape scrape) {
            int place = choose(scrape.selector(), list(scrape.selector(), effect, NOWHERE), owner);
            if (place != NOWHERE) {
                scrape(place, owner);
            }
        } else if (effect instanceof Effect.Swap swap) {
            int first = choose(swap.first(), list(swap.first(), effect, NOWHERE), owner);
            int second = first == NOWHERE ? NOWHERE : choose(swap.second(), list(swap.second(), effect, first), owner);
            if (second != NOWHERE) {
                int moved = face(first);
                swapping = true;
                put(first, face(second), owner);
                put(second, moved, owner);
                swapping = false;
            }
        }
    }

    private void scrape(int place, Fighter owner) {
        int card = Face.card(face(place));
        put(place, Face.BLANK, owner);
        if (owner.side == Herald.HERO) {
            fight.triggers.onAction(Cue.SCRAPE, card, Move.die(place));
        }
    }

    /** Lists the places that the effect could change, whatever the selector's formulas say, and counts them. */
    private int list(Selector selector, Effect effect, int partner) {
        int count = 0;
        for (int die = Move.NUMBER; die <= Move.ELEMENT; die++) {
            boolean wanted = selector.die() == Selector.EITHER || selector.die() == die;
            for (int index = 0; wanted && index < fight.ring(die).size(); index++) {
                int place = Move.of(0, 0, die, index);
                Selector.Among kind = face(place) == Face.BLANK ? Selector.Among.BLANK : Selector.Among.WRITTEN;
                if ((selector.among() == Selector.Among.ANY || selector.among() == kind)
                        && suits(effect, place, partner)) {
                    candidates[count++] = place;
                }
            }
        }
        return count;
    }

    private boolean suits(Effect effect, int place, int partner) {
        if (effect instanceof Effect.Write write) {
            return face(place) != write.face();
        }
        if (effect instanceof Effect.Scrape) {
            return canHold(place, Face.BLANK);
        }
        if (partner == NOWHERE) {
            return true;
        }
        return Move.die(place) == Move.die(partner)
                ? face(place) != face(partner)
                : face(place) != face(partner) && canHold(place, face(partner)) && canHold(partner, face(place));
    }

    /** Whether a place can take a face from off its die. A slot means nothing on the element die, nor the reverse. */
    private boolean canHold(int place, int face) {
        return Face.isEtched(face)
                || (face == Face.BLANK && fight.ring(Move.die(place)).written() > 1);
    }

    private int choose(Selector selector, int count, Fighter owner) {
        Subject subject = fight.subject;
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
            subject.die = Move.die(place);
            subject.face = Move.place(place);
            if (condition == null || condition.holds(fight, owner.side)) {
                double value = best == null ? 0 : best.value(fight, owner.side);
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
            chosen = owner.luck.nextInt(passing);
        }
        return passing == 0 ? NOWHERE : candidates[chosen];
    }

    private int face(int place) {
        return fight.ring(Move.die(place)).face(Move.place(place));
    }

    private void put(int place, int face, Fighter owner) {
        fight.ring(Move.die(place)).put(Move.place(place), face, owner.side);
    }
}
