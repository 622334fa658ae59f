package dev.dicelab.prototypes.combat;

import dev.dicelab.core.dice.Notation;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.stream.Stream;

/** One line of a card or an intent. */
record Effect(Type type, Notation amount) {
    enum Type {
        DAMAGE,
        BLOCK,
        HEAL,
        STRENGTH,
        DEXTERITY,
        THORNS,
        WEAK,
        VULNERABLE,
        FRAIL,
        VENOM;

        static final List<String> WORDS = Stream.of(values()).map(Setting::word).toList();
    }
}
