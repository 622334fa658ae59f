package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.expr.Calculation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One kind of enemy.
 *
 * @param path its key in the file
 * @param minion whether the fight can be won while it lives
 * @param intents all that it has, in its opener and in every phase
 * @param opener positions among those, which come first
 * @param phases the first has no condition and no effects
 */
public record Enemy(
        String name,
        String path,
        Health health,
        List<Stacks> start,
        boolean minion,
        List<Intent> intents,
        List<Integer> opener,
        List<Phase> phases) {

    public static final int MAX_KINDS = 1000;

    public enum Order {
        CYCLE,
        WEIGHTED
    }

    /**
     * One move.
     *
     * @param name its position among {@link Names#intents}; for one with no name, a number of its own past them
     * @param then what may follow it, in place of the usual order
     */
    public record Intent(
            int name,
            Calculation weight,
            @Nullable Calculation condition,
            int maxInARow,
            Limits limits,
            List<Sequel> then,
            Effects effects) {}

    public record Sequel(int name, Calculation weight) {}

    /** An order, and the stretch of {@link #intents} that come in it. */
    public record Routine(Order order, int first, int count) {}

    /**
     * A part of the fight.
     *
     * @param below it begins only when the enemy has less than this share of its most HP; null for any HP
     * @param effects fire as it begins
     * @param routine the very same as the phase before has, if the enemy goes on as before
     */
    public record Phase(@Nullable Share below, @Nullable Calculation condition, Effects effects, Routine routine) {}

    public Stream<Effects> intentEffects() {
        return intents.stream().map(Intent::effects);
    }

    public Stream<Effects> phaseEffects() {
        return phases.stream().map(Phase::effects);
    }
}
