package dev.dicelab.prototypes.combat.hunt;

import static java.util.Objects.requireNonNull;

import dev.dicelab.prototypes.combat.observe.Lookahead;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.observe.VisibleValues;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the cards read, and which statuses are on the table, worked out once for all the moves of a decision. */
final class Glance {
    /** Each has a trait for each card, so there must be few. */
    private static final int MOST_WATCHED = 8;

    // A card's figures, by position.
    private static final int DAMAGE = 0;
    private static final int BLOCK = 1;
    private static final int FLOW = 2;
    private static final int STACKS = 3;
    private static final int FIGURES = 4;

    /** The statuses that anything gives, the designer's own first. */
    final List<Quantity> watched;

    private final float[] figures;

    /** By card, the decision that its figures are of. */
    private final long[] readAt;

    private @Nullable ObservedFight fight;
    private long version;
    private long decision;
    private long resolvedAt;
    private double resolved;
    private long statuses;
    private boolean hasOwnStatus;

    Glance(Spec spec) {
        watched = spec.inPlay()
                .effects(Effect.Shift.class)
                .map(Effect.Shift::quantity)
                .filter(Quantity::isStacks)
                .distinct()
                .sorted(Comparator.comparing(quantity -> -quantity.column()))
                .limit(MOST_WATCHED)
                .toList();
        figures = new float[spec.cards().size() * FIGURES];
        readAt = new long[spec.cards().size()];
    }

    void at(ObservedFight position) {
        if (position == fight && position.version() == version) {
            return;
        }
        fight = position;
        version = position.version();
        decision++;
        statuses = 0;
        hasOwnStatus = false;
        for (int i = 0; i < watched.size(); i++) {
            int column = watched.get(i).column();
            if (position.board.hero.has(column) != 0
                    || position.board.units.front().has(column) != 0) {
                statuses |= 1L << i;
                hasOwnStatus |= watched.get(i).status() >= Status.BUILT_IN;
            }
        }
    }

    /** A bit for each of those {@link #watched} that the hero or the first enemy has. */
    long statuses() {
        return statuses;
    }

    boolean hasOwnStatus() {
        return hasOwnStatus;
    }

    /** How much more the resolve would deal after a nudge. */
    double gainOf(int nudge) {
        Lookahead lookahead = requireNonNull(fight).lookahead;
        if (resolvedAt != decision) {
            resolvedAt = decision;
            resolved = lookahead.resolvedDamage(Verb.action(Verb.RESOLVE, 0, 0));
        }
        return lookahead.resolvedDamage(nudge) - resolved;
    }

    float damage(int card) {
        return figure(card, DAMAGE);
    }

    float block(int card) {
        return figure(card, BLOCK);
    }

    /** Cards drawn and energy together. */
    float flow(int card) {
        return figure(card, FLOW);
    }

    float stacks(int card) {
        return figure(card, STACKS);
    }

    private float figure(int card, int which) {
        int at = card * FIGURES;
        if (readAt[card] != decision) {
            readAt[card] = decision;
            VisibleValues visible = requireNonNull(fight).visible;
            figures[at + DAMAGE] = (float) visible.printed(card, Quantity.DAMAGE.column());
            figures[at + BLOCK] = (float) visible.printed(card, Quantity.BLOCK_COLUMN);
            figures[at + FLOW] = (float)
                    (visible.printed(card, Quantity.DRAW.column()) + visible.printed(card, Quantity.ENERGY.column()));
            figures[at + STACKS] = (float) visible.printed(card, VisibleValues.STACKS);
        }
        return figures[at + which];
    }
}
