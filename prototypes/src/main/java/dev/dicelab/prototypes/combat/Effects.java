package dev.dicelab.prototypes.combat;

import java.util.List;
import java.util.stream.Stream;

/** A list of effects, with the amounts that a player reads off it worked out once. */
final class Effects {
    private final Effect[] effects;
    private final double[] means;

    Effects(List<Effect> effects) {
        this.effects = effects.toArray(Effect[]::new);
        this.means = effects.stream()
                .mapToDouble(effect -> Math.max(0, effect.amount().mean()))
                .toArray();
    }

    int size() {
        return effects.length;
    }

    Effect get(int index) {
        return effects[index];
    }

    /** One effect's amount, with dice at their mean. */
    double mean(int index) {
        return means[index];
    }

    /** The sum of the amounts of one type, with dice at their mean. */
    double printed(Effect.Type type) {
        double sum = 0;
        for (int i = 0; i < means.length; i++) {
            sum += effects[i].type() == type ? means[i] : 0;
        }
        return sum;
    }

    int scratchSize() {
        return Stream.of(effects)
                .mapToInt(effect -> effect.amount().scratchSize())
                .max()
                .orElse(0);
    }
}
