package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The kinds of value that many keys of a combat file have. */
public final class Shapes {
    public static final Shape<Integer> NUMBER = Shape.whole(0, Spec.MAX_NUMBER);

    public static final Shape<Setting> AMOUNT =
            Shape.named("amount", () -> Shape.anyOf(Shape.amount(Spec.MAX_NUMBER), Shapes.RANGE));

    static final Shape<Setting> LEVEL = Shape.anyOf(AMOUNT, Shape.whole(-Spec.MAX_NUMBER, -1));

    static final Shape<Setting> RANGE = Shape.matching("^[0-9]+ ?\\.\\. ?[0-9]+$", "a range such as 3..7");

    public static final Shape<Setting> EFFECTS = Shape.named(
            "effects", () -> Shape.oneOrMore(Shape.map(EffectsReader.KEYS)).unread());

    public static final Shape<Setting> NAME = Shape.text().unread();

    public static final Key<Setting> DESCRIPTION = Key.of("description", NAME, "Free text.");

    private Shapes() {}

    public static Key<Setting> effects(String help) {
        return Key.of("effects", EFFECTS, help);
    }

    public static Key<Setting> condition(String help) {
        return Key.of("if", Shape.formula(), help);
    }

    /** A whole number that is 0 unless it is given. */
    public static Key<Integer> number(String name, String help) {
        return Key.of(name, NUMBER, help).orElse(0);
    }

    /** A whole number, or a word that stands for one. */
    public static Shape<Integer> numberOr(String word, int meant) {
        return Shape.anyOf(NUMBER, Shape.word(List.of(word)))
                .then(value -> isWord(value, word) ? meant : NUMBER.read(value));
    }

    /** A part of a draw, such as 3, 2.5 or 60%, in thousandths. */
    public static int weight(Setting value) {
        BigDecimal weight = value.figure()
                .filter(number -> number.signum() >= 0 && number.compareTo(BigDecimal.valueOf(Spec.MAX_NUMBER)) <= 0)
                .orElseThrow(() -> value.expected("a weight from 0 to " + Spec.MAX_NUMBER + ", or a percentage"));
        Numbers.refuseAmbiguousWhole(value.text(), value::error);
        BigDecimal parts = (value.text().endsWith("%") ? weight.movePointRight(2) : weight).movePointRight(3);
        if (!Numbers.isWhole(parts) || parts.compareTo(BigDecimal.valueOf(Spec.CEILING)) > 0) {
            throw value.expected("a weight with at most three decimals");
        }
        return parts.intValueExact();
    }

    /** Letter case can tell two names apart, so the exact one comes first. */
    public static int indexOf(Setting name, List<String> names) {
        int exact = names.indexOf(name.text());
        return exact >= 0 ? exact : name.indexIn(names);
    }

    /** For a name that is only shown, and so can be anything. */
    public static Optional<String> label(Key<Setting> key, Setting map) {
        return key.at(map).filter(given -> !given.node().text().isBlank()).map(Setting::text);
    }

    public static boolean isWord(Setting value, String word) {
        return Words.same(value.node().text(), word);
    }

    /** A value that is no map is short for a map with only this key. */
    public static Setting spelt(Setting value, Key<?> main) {
        return value.isMap()
                ? value
                : value.with(new Node.Mapping(
                        Map.of(main.name(), value.node()), value.node().origin()));
    }
}
