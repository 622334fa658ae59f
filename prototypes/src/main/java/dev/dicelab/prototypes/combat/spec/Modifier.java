package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.expr.Calculation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of what a status does to a number while its holder has any.
 *
 * @param spend the stacks that are used up each time that it applies
 * @param plain its value if that is a number; otherwise {@link #STACKS} or {@link #WORKED}
 */
public record Modifier(
        Quantity status,
        Of of,
        Step step,
        Calculation value,
        @Nullable Calculation condition,
        int spend,
        double plain) {
    /** As {@link #plain}: the value is the holder's stacks. */
    public static final double STACKS = Double.POSITIVE_INFINITY;

    /** As {@link #plain}: the value takes its formula. */
    public static final double WORKED = Double.NEGATIVE_INFINITY;

    /** The numbers that a status can change. */
    public enum Of {
        DAMAGE_DEALT("damageDealt", "Each hit that the holder deals."),
        DAMAGE_TAKEN("damageTaken", "Each hit on the holder, before Block."),
        HP_LOSS("hpLoss", "Each loss of the holder's HP, from any cause, after Block."),
        BLOCK("block", "Each gain of Block that is not flat."),
        BLOCK_KEPT("blockKept", "The Block that stays when Block drops. It starts from 0."),
        HEAL("heal", "Each healing of the holder."),
        DEBUFF("debuff", "The stacks of each debuff that the holder is given."),
        COST("cost", "The cost of each of the hero's cards, other than X."),
        PLAYABLE("playable", "1 for a card that can be played or etched; at 0 it cannot."),
        FIRINGS("firings", "How often a card that acts when played fires. It starts from 1."),
        HAND("hand", "The cards drawn at the upkeep."),
        DRAW("draw", "The cards that an effect draws."),
        ENERGY("energy", "The energy of a turn."),
        DICE("dice", "How many dice of a pool are rolled at the upkeep.");

        public final String word;
        public final String meaning;

        Of(String word, String meaning) {
            this.word = word;
            this.meaning = meaning;
        }
    }

    /** In the order in which they apply, whichever statuses they come from. */
    public enum Step {
        ADD("add", "What is added first. It may be below 0."),
        TIMES("times", "What the sum is then multiplied by."),
        AT_LEAST("atLeast", "The least that the product can be."),
        AT_MOST("atMost", "The most that it can be.");

        public static final List<Step> ALL = List.of(values());

        public final String word;
        public final String meaning;

        Step(String word, String meaning) {
            this.word = word;
            this.meaning = meaning;
        }
    }
}
