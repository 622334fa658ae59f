package dev.dicelab.prototypes.combat;

import dev.dicelab.core.dice.Notation;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the {@code effects} of a card, an intent or a bonus. */
final class EffectsReader {
    private EffectsReader() {}

    /** Each item is a map from effect to amount. One with several keys applies them in the order written. */
    static Effects read(Setting list) {
        List<Effect> effects = new ArrayList<>();
        for (Setting item : list.oneOrMore()) {
            for (String word : item.allow(Effect.Type.WORDS).mapping().live().keySet()) {
                effects.add(new Effect(Effect.Type.valueOf(word.toUpperCase(Locale.ROOT)), amount(item.get(word))));
            }
        }
        return new Effects(effects);
    }

    private static Notation amount(Setting amount) {
        if (amount.decimal().isPresent()) {
            return new Notation.Constant(amount.integer(0, SetupReader.MAX_NUMBER));
        }
        if (!(amount.node() instanceof Node.Scalar)
                || !amount.text().toLowerCase(Locale.ROOT).contains("d")) {
            // Without a die, "2-4" is more likely a range than a sum, and would silently be 0.
            throw amount.expected("a whole number, or dice such as 2d6+1");
        }
        return Notation.parse(amount.text(), amount::error);
    }
}
