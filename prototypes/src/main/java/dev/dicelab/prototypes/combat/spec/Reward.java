package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.expr.Calculation;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be picked or bought between fights.
 *
 * @param weight its part of the draw in a row of fights
 * @param card the card, equipment or potion that it gives, or {@link Card#NONE}
 * @param relic the status that stands for having it, if it is a relic
 * @param effects with a map they fire when it is taken, and in a row as the next fight starts
 * @param condition it is there to be taken only while this holds
 */
public record Reward(
        String name,
        String path,
        Kind kind,
        List<String> words,
        int weight,
        int card,
        @Nullable Quantity relic,
        Effects effects,
        @Nullable Amount price,
        @Nullable Calculation condition) {
    public static final int NONE = -1;

    /** As many as an action has room for. */
    public static final int MAX = 8000;

    public enum Kind {
        CARD,
        EQUIPMENT,
        RELIC,
        POTION,
        /** One of {@code run.rewards} that has effects. */
        REWARD,
        /** An answer to a room or an event, or a service of a shop. */
        CHOICE;

        /** Whether the hero can have just one of each. */
        public boolean isUnique() {
            return this == RELIC || this == EQUIPMENT;
        }
    }

    /**
     * Some different rewards, to be drawn: first a lot by its weight, and then any of its wares.
     *
     * @param chance that there is such a draw at all
     * @param luck the name of its stream
     */
    public record Shelf(int count, double chance, List<Lot> lots, long luck) {
        public Set<Integer> rewards() {
            return lots.stream()
                    .flatMap(lot -> lot.wares().stream())
                    .map(Ware::reward)
                    .collect(Collectors.toCollection(TreeSet::new));
        }
    }

    /** Its weight is above 0. */
    public record Lot(int weight, List<Ware> wares) {}

    /** With the price that it has on this shelf, unless it has one of its own. */
    public record Ware(int reward, @Nullable Amount price) {}
}
