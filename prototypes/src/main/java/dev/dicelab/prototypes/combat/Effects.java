package dev.dicelab.prototypes.combat;

import java.util.List;
import java.util.stream.Stream;

/** A list of effects, with the amounts that a player reads off it worked out once. */
@SuppressWarnings("EnumOrdinal") // The ordinal only indexes a private table, where a map would box.
final class Effects {
    private final Effect[] effects;
    private final double[] means;
    private final double[] printed = new double[Effect.Type.values().length];

    Effects(List<Effect> effects) {
        this.effects = effects.toArray(Effect[]::new);
        this.means = effects.stream()
                .mapToDouble(effect -> Math.max(0, effect.amount().mean()))
                .toArray();
        for (int i = 0; i < means.length; i++) {
            printed[this.effects[i].type().ordinal()] += means[i];
        }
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
        return printed[type.ordinal()];
    }

    int scratchSize() {
        return Stream.of(effects)
                .mapToInt(effect -> effect.amount().scratchSize())
                .max()
                .orElse(0);
    }
}
