package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.Rule;
import org.jspecify.annotations.Nullable;

/**
 * On a cue, if a condition holds, some effects fire.
 *
 * @param id its position among all the passives of a prototype
 * @param below for a threshold, the share of its owner's most HP
 * @param quiet whether it passes for a part of its status: it is not announced, and is no rule of its own
 */
public record Passive(
        int id,
        Rule rule,
        String location,
        Holder holder,
        Cue cue,
        Share below,
        @Nullable Calculation condition,
        Limits limits,
        boolean quiet,
        Effects effects) {

    /** In one prototype, besides those of the built-in statuses. */
    public static final int MAX = 500;

    /** Whose it is. */
    public sealed interface Holder {}

    public record OfHero() implements Holder {}

    public record OfEnemy(int kind) implements Holder {}

    /** It belongs to each unit that has any of the status. */
    public record OfStatus(Quantity status) implements Holder {}

    /**
     * It belongs to the hero.
     *
     * @param inHand whether it fires for each copy in the hand; if not, it fires when the cue is about this card
     */
    public record OfCard(int card, boolean inHand) implements Holder {}

    /** Whether a unit of this side can have it. */
    public boolean canBelongTo(boolean enemy) {
        return holder instanceof OfStatus || (holder instanceof OfEnemy) == enemy;
    }

    public Passive numbered(int position) {
        return new Passive(position, rule, location, holder, cue, below, condition, limits, quiet, effects);
    }
}
