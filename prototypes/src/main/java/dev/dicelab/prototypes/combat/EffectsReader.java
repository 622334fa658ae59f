package dev.dicelab.prototypes.combat;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the {@code effects} of a card, an intent, a passive or anything else that has them. */
final class EffectsReader {
    /** What the hero's effects can read. */
    static final Set<Topic> OF_HERO = Set.of(Topic.SIDES, Topic.INCOMING);
    /** An intent cannot read its own damage. */
    static final Set<Topic> OF_ENEMY = Set.of(Topic.SIDES);

    private static final List<String> QUALIFIERS = List.of("if", "to", "times");
    private static final List<String> TAKING = List.of("lose", "set");
    /** Every key of an effect, but for a prototype's counters. */
    static final List<String> KEYS = Stream.of(
                    Quantity.WORDS, TAKING, FaceEffectsReader.KEYS, GambleReader.KEYS, QUALIFIERS)
            .flatMap(List::stream)
            .toList();

    final FormulaReader formulas;

    private final FaceEffectsReader faces;
    private final GambleReader gambles;
    private final Map<String, Quantity> given = new LinkedHashMap<>();
    private final Map<String, Quantity> held = new LinkedHashMap<>();
    private final Set<String> keys = new LinkedHashSet<>(KEYS);

    /** What is valid but probably not meant goes to {@code notices}. */
    EffectsReader(Pieces pieces, Consumer<String> notices) {
        formulas = new FormulaReader(pieces);
        faces = new FaceEffectsReader(pieces, formulas);
        gambles = new GambleReader(notices);
        for (Quantity quantity : pieces.quantities()) {
            given.put(quantity.word(), quantity);
            if (quantity.isHeld() || quantity.type() == Quantity.Type.ENERGY) {
                held.put(quantity.heldWord(), quantity);
            }
        }
        keys.addAll(given.keySet());
    }

    Effects read(Setting list, Set<Topic> topics) {
        return new Effects(
                Setting.each(list.oneOrMore(), item -> item(item, topics)).stream()
                        .flatMap(List::stream)
                        .toList(),
                list.oneOrMore().stream().map(EffectsReader::text).collect(Collectors.joining(", ")));
    }

    /** {@code damage 2 if turn > 3}. A roll is only named, since its outcomes are told as they come. */
    private static String text(Setting item) {
        return Trees.children(item.node()).entrySet().stream()
                .map(entry -> GambleReader.KEYS.contains(entry.getKey())
                        ? "an outcome by chance"
                        : entry.getKey() + " "
                                + (entry.getValue() instanceof Node.Scalar scalar
                                        ? scalar.text()
                                        : YamlWriter.inline(entry.getValue())))
                .collect(Collectors.joining(" "));
    }

    /** An item with several effects applies them in the order written, and its qualifiers cover them all. */
    private List<Effect> item(Setting item, Set<Topic> topics) {
        List<Effect> effects = new ArrayList<>();
        Set<String> words = item.allow(keys).mapping().live().keySet();
        for (String word : words) {
            if (keys.contains(word) && !QUALIFIERS.contains(word)) {
                effects.addAll(
                        item.attempt(whole -> effect(word, whole, topics)).orElse(List.of()));
            }
        }
        if (!words.isEmpty() && QUALIFIERS.containsAll(words)) {
            throw item.error(Words.quote(words.iterator().next())
                    + " needs an effect beside it, as in {damage: 3, if: turn > 2}");
        }
        List<Effect> repeated = item.find("times")
                .map(times -> List.<Effect>of(
                        new Effect.Repeat(formulas.amount(times, topics), new Effects(effects), times.location())))
                .orElse(effects);
        Calculation condition = formulas.optional(item, "if", topics);
        return condition == null ? repeated : List.of(new Effect.Conditional(condition, new Effects(repeated)));
    }

    private List<Effect> effect(String word, Setting item, Set<Topic> topics) {
        Setting value = item.get(word);
        Quantity quantity = given.get(word);
        if (quantity != null) {
            return List.of(new Effect.Shift(
                    Effect.Operation.GIVE,
                    quantity,
                    target(item, quantity, quantity.usual()),
                    formulas.amount(value, topics)));
        }
        if (TAKING.contains(word)) {
            return taking(value.key(word).choice(Effect.Operation.class), value, item, topics);
        }
        refuseTarget(item, word);
        return List.of(
                FaceEffectsReader.KEYS.contains(word)
                        ? faces.read(word, value, topics)
                        : gambles.read(word, value, inner -> read(inner, topics)));
    }

    private List<Effect> taking(Effect.Operation operation, Setting amounts, Setting item, Set<Topic> topics) {
        if (!(amounts.node() instanceof Node.Mapping)) {
            throw amounts.expected("what to " + Setting.word(operation) + ", such as {hp: 3}");
        }
        List<Effect> effects = new ArrayList<>();
        amounts.allow(held.keySet()).entries().forEach((word, amount) -> {
            Quantity quantity = requireNonNull(held.get(word));
            if (operation == Effect.Operation.SET && !quantity.isHeld()) {
                amount.report(amount.error("energy can be gained and lost, but not set"));
            }
            effects.add(new Effect.Shift(
                    operation, quantity, target(item, quantity, Target.SELF), formulas.amount(amount, topics)));
        });
        return effects;
    }

    private static Target target(Setting item, Quantity quantity, Target otherwise) {
        if (quantity.usual() == Target.HERO) {
            refuseTarget(item, quantity.word());
            return Target.HERO;
        }
        return item.find("to").map(to -> to.choice(Target.class)).orElse(otherwise);
    }

    private static void refuseTarget(Setting item, String word) {
        item.find("to").ifPresent(to -> {
            throw to.error(Words.quote(word) + " has no choice of target; give it an item of its own, without 'to'");
        });
    }
}
