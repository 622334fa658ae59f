package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an amount is of: one of the built-in effects, or a counter.
 *
 * @param column its position among all the quantities of a prototype
 * @param usual whom it goes to unless an effect says otherwise
 * @param max a side never has more
 */
record Quantity(Type type, String word, int column, Target usual, int max) {
    enum Type {
        DAMAGE,
        BLOCK,
        /** What a side has of it is its HP. */
        HEAL,
        STRENGTH,
        DEXTERITY,
        THORNS,
        WEAK,
        VULNERABLE,
        FRAIL,
        VENOM,
        DRAW,
        ENERGY,
        COUNTER
    }

    /** They come first in every prototype, and the counters follow. */
    static final List<Quantity> BUILT_IN = Stream.of(Type.values())
            .filter(type -> type != Type.COUNTER)
            .map(Quantity::builtIn)
            .toList();

    static final List<String> WORDS = BUILT_IN.stream().map(Quantity::word).toList();
    static final Quantity DAMAGE = of(Type.DAMAGE);
    static final Quantity BLOCK = of(Type.BLOCK);
    static final Quantity HP = of(Type.HEAL);

    private static Quantity builtIn(Type type) {
        Target usual = switch (type) {
            case DAMAGE, WEAK, VULNERABLE, FRAIL, VENOM -> Target.FOE;
            case DRAW, ENERGY -> Target.HERO;
            default -> Target.SELF;
        };
        return new Quantity(type, Setting.word(type), List.of(Type.values()).indexOf(type), usual, Fighter.CEILING);
    }

    static Quantity of(Type type) {
        return BUILT_IN.get(WORDS.indexOf(Setting.word(type)));
    }

    /** Whether each side has some of it, to be read, lost and set. */
    boolean isHeld() {
        return type != Type.DAMAGE && usual != Target.HERO;
    }

    /** Its name as something that a side has. */
    String heldWord() {
        return type == Type.HEAL ? "hp" : word;
    }

    /** For a counter, its position among the counters. */
    int counter() {
        return column - BUILT_IN.size();
    }
}
