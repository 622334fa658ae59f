package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Calculation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One enemy, as its file has it.
 *
 * @param path its key in the file
 * @param phases those after the first, in the order in which they begin
 */
record Enemy(String name, String path, Health health, Routine routine, List<Phase> phases, List<Passive> passives) {
    enum Order {
        CYCLE,
        WEIGHTED
    }

    record Intent(int weight, @Nullable Calculation condition, Effects effects) {}

    /** An order and the intents that come in it. */
    static final class Routine {
        private final Order order;
        private final List<Intent> intents;
        private final Effects @Nullable [] plainCycle;

        Routine(Order order, List<Intent> intents) {
            this.order = order;
            this.intents = intents;
            this.plainCycle = order == Order.CYCLE
                            && !intents.isEmpty()
                            && intents.stream().allMatch(intent -> intent.condition() == null)
                    ? intents.stream().map(Intent::effects).toArray(Effects[]::new)
                    : null;
        }

        Order order() {
            return order;
        }

        List<Intent> intents() {
            return intents;
        }

        /** The effects of the intents, if they simply come round in order. The array must not be changed. */
        Effects @Nullable [] plainCycle() {
            return plainCycle;
        }
    }

    /**
     * A later part of the fight.
     *
     * @param belowHp it begins only when the enemy has less HP than this
     * @param effects fire as it begins
     * @param routine null if the enemy goes on as before
     */
    record Phase(
            int belowHp,
            @Nullable Calculation condition,
            Effects effects,
            @Nullable Routine routine) {}

    /** The effects of every intent of every phase. */
    Stream<Effects> intents() {
        return Stream.concat(Stream.of(routine), phases.stream().flatMap(phase -> Stream.ofNullable(phase.routine())))
                .flatMap(each -> each.intents().stream())
                .map(Intent::effects);
    }
}
