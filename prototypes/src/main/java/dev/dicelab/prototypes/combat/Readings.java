package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import java.util.BitSet;

/**
 * The readings that depend on a prototype's counters and cards. They are records so that like prototypes have equal
 * variables, and share compiled code. In a prototype's own formulas, the action is the side that owns the formula.
 */
final class Readings {
    private Readings() {}

    /** What a side has. */
    record Held(Target target, Quantity quantity) implements Variable.Reading {
        @Override
        public double read(View view, int owner) {
            Fight fight = (Fight) view;
            int side = target.side(owner);
            return fight.forecast.isRunning()
                    ? fight.forecast.get(side, quantity)
                    : fight.fighter(side).get(quantity);
        }
    }

    record MaxHp(Target target) implements Variable.Reading {
        @Override
        public double read(View view, int owner) {
            return ((Fight) view).fighter(target.side(owner)).maxHp;
        }
    }

    /** A printed amount of a script's action, or else of the {@link Subject}. */
    record Printed(Quantity quantity, boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            Fight fight = (Fight) view;
            return ofAction
                    ? fight.sight.printedFor(action, quantity)
                    : fight.sight.printed(fight.subject.card, quantity);
        }
    }

    record Cost(boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            int card = card(view, action, ofAction);
            return card == Card.NONE ? 0 : ((Fight) view).cards[card].cost();
        }
    }

    /** Whether the card is one of these. */
    record Among(BitSet cards, boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            int card = card(view, action, ofAction);
            return card != Card.NONE && cards.get(card) ? 1 : 0;
        }
    }

    record Uses(int verb) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            return (double) ((Fight) view).scorecard.uses[verb];
        }
    }

    private static int card(View view, int action, boolean ofAction) {
        Fight fight = (Fight) view;
        return ofAction ? fight.sight.card(action) : fight.subject.card;
    }
}
