package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Quantity;
import java.util.Arrays;

/** The mean of what is printed on the playable cards of the deck, worked out once for a decision. */
final class TypicalCard {
    /** In place of a quantity's column. */
    static final int COST = VisibleValues.PIPS;

    private final ObservedFight fight;

    /** By column, from {@link #COST}. */
    private final double[] means = new double[Quantity.BASIC.size() - COST];

    private long version = -1;

    TypicalCard(ObservedFight fight) {
        this.fight = fight;
    }

    static double printed(ObservedFight fight, int card, int column) {
        return column == COST ? fight.spec.cards().get(card).cost() : fight.visible.printedAtRest(card, column);
    }

    double of(int column) {
        if (version != fight.version()) {
            workOut();
            version = fight.version();
        }
        return means[column - COST];
    }

    private void workOut() {
        Arrays.fill(means, 0);
        int count = 0;
        for (int card = fight.spec.names().deckCards() - 1; card >= 0; card--) {
            int copies = fight.board.deck.owned(card);
            if (copies > 0 && !fight.spec.cards().get(card).is(Card.Keyword.UNPLAYABLE)) {
                count += copies;
                for (int i = 0; i < means.length; i++) {
                    means[i] += copies * printed(fight, card, i + COST);
                }
            }
        }
        for (int i = 0; i < means.length; i++) {
            means[i] /= Math.max(1, count);
        }
    }
}
