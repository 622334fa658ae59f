package dev.dicelab.prototypes.combat.load.effects;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Stacks;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the {@code effects} of a card, an intent, a passive or anything else that has them. */
public final class EffectsReader {
    private static final Key<Setting> IF = Shapes.condition("A condition for all the effects of this item.");
    private static final Key<Recipient> TO = Key.of("to", Recipient.SHAPE, "Whom they go to.");
    private static final Key<Setting> TIMES = Key.of("times", Shapes.AMOUNT, "How often they fire.");
    private static final Key<Boolean> FLAT =
            Key.flag("flat", "Whether no status changes its damage and Block. Flat damage is no hit.");
    private static final Keys QUALIFIERS = Keys.of(IF, TO, TIMES, FLAT);

    private static final Keys GIVEN = Keys.of(
                    amount(Quantity.DAMAGE.word(), "Hits the foe. Block soaks it first."),
                    amount(Quantity.BLOCK.word(), "Soaks damage until its holder's next turn."),
                    amount(Quantity.HP.word(), "Gives HP back, up to maxHp."))
            .and(BuiltInStatuses.asKeys(Shapes.AMOUNT))
            .and(
                    amount(Quantity.DRAW.word(), "Cards for the hero."),
                    amount(Quantity.ENERGY.word(), "Energy for the hero."));

    /** What a unit can start with. */
    public static final Keys STACKS = Keys.of(amount(Quantity.BLOCK.word(), "Block."))
            .and(BuiltInStatuses.asKeys(Shapes.LEVEL))
            .andOwn(Shapes.LEVEL, "Stacks of the status of this name.", "statuses", "counters");

    private static final Shape<Setting> HELD = Shape.named(
            "held",
            () -> Shape.map(STACKS.and(
                    amount("hp", "HP, past Block."),
                    amount(Quantity.ENERGY.word(), "The hero's energy."),
                    amount(Quantity.GOLD, "The hero's gold."),
                    amount(RunEffectsReader.MAX_HP.name(), "Between fights, under lose: the most HP."))));

    private static final Key<Setting> LOSE = Key.of("lose", HELD, "Takes away, as in {hp: 3}.");
    private static final Key<Setting> SET = Key.of("set", HELD, "Sets anything but energy, as in {block: 0}.");
    private static final Key<Setting> INNER =
            Shapes.effects("Several effects that share this item's if, to and times.");

    /** No status can have one of these names. */
    public static final Keys OF_FIGHTS = GIVEN.and(LOSE, SET)
            .and(FaceEffectsReader.KEYS)
            .and(GambleReader.KEYS)
            .and(CardEffectsReader.KEYS)
            .and(EnemyEffectsReader.KEYS)
            .and(INNER)
            .and(QUALIFIERS);

    public static final Keys KEYS = OF_FIGHTS
            .and(RunEffectsReader.KEYS)
            .andOwn(Shapes.AMOUNT, "Gives stacks of the status of this name.", "statuses", "counters");

    /** What is valid but probably not meant. */
    public final List<String> notices = new ArrayList<>();

    public final FormulaReader formulas;
    public final CardEffectsReader cards;
    public final RunEffectsReader between;

    private final FaceEffectsReader faces;
    private final GambleReader gambles;
    private final EnemyEffectsReader enemies;
    private final Map<String, Quantity> given = new LinkedHashMap<>();
    private final Map<String, Quantity> held = new LinkedHashMap<>();

    public EffectsReader(Names names) {
        formulas = new FormulaReader(names);
        faces = new FaceEffectsReader(names, formulas);
        cards = new CardEffectsReader(names, formulas);
        enemies = new EnemyEffectsReader(names, formulas);
        between = new RunEffectsReader(names, formulas);
        gambles = new GambleReader(notices::add);
        for (Quantity quantity : names.quantities()) {
            if (quantity.canBeGiven()) {
                given.put(quantity.word(), quantity);
            }
            if (quantity.isHeld() || quantity.type() == Quantity.Type.ENERGY) {
                held.put(quantity.heldWord(), quantity);
            }
        }
    }

    private static Key<Setting> amount(String word, String help) {
        return Key.of(word, Shapes.AMOUNT, help);
    }

    public Effects read(Setting list, Scope scope) {
        int before = formulas.readsOfTheFoe();
        List<Effect> effects = Setting.each(list.oneOrMore(), item -> item(item, scope)).stream()
                .flatMap(List::stream)
                .toList();
        return new Effects(effects, text(list), formulas.readsOfTheFoe() > before);
    }

    /** Those under a key that may be left out. */
    public Effects optional(Key<Setting> key, Setting map, Scope scope) {
        return key.at(map).map(list -> read(list, scope)).orElse(Effects.NONE);
    }

    /** Block and statuses, by name. */
    public List<Stacks> stacks(Setting map) {
        List<String> words = held.keySet().stream()
                .filter(word -> !word.equals("hp") && !word.equals(Quantity.ENERGY.word()))
                .toList();
        List<Stacks> stacks = new ArrayList<>();
        map.allow(words)
                .entries()
                .forEach((word, amount) -> stacks.add(new Stacks(
                        requireNonNull(held.get(word)),
                        formulas.level(amount, requireNonNull(held.get(word)), Scope.SIDES))));
        return List.copyOf(stacks);
    }

    /** {@code damage 2 if turn > 3}. A roll is only named, since its outcomes are told as they come. */
    public static String text(Setting list) {
        return list.oneOrMore().stream()
                .map(item -> Trees.children(item.node()).entrySet().stream()
                        .map(entry -> GambleReader.KEYS.names().contains(entry.getKey())
                                ? "an outcome by chance"
                                : entry.getKey() + " "
                                        + (entry.getValue() instanceof Node.Scalar scalar
                                                ? scalar.text()
                                                : YamlWriter.inline(entry.getValue())))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(", "));
    }

    /** A counter keeps its name even where an effect or a qualifier has the same. */
    private boolean isQualifier(String word, Setting item) {
        return QUALIFIERS.names().contains(word) && (!given.containsKey(word) || Shapes.isWord(item.get(word), "true"));
    }

    /** An item with several effects applies them in the order written, and its qualifiers cover them all. */
    private List<Effect> item(Setting item, Scope outer) {
        Set<String> words = KEYS.check(item, given.keySet()).mapping().live().keySet();
        Optional<Recipient> to = TO.find(item);
        Scope scope = to.map(recipient -> outer.at(recipient.aim())).orElse(outer);
        List<Effect> effects = new ArrayList<>();
        for (String word : words) {
            if (!isQualifier(word, item)
                    && (given.containsKey(word) || KEYS.names().contains(word))) {
                effects.addAll(item.attempt(whole -> effect(word, whole, scope)).orElse(List.of()));
            }
        }
        if (!words.isEmpty() && words.stream().allMatch(word -> isQualifier(word, item))) {
            throw item.error(Words.quote(words.iterator().next())
                    + " needs an effect beside it, as in {damage: 3, if: turn > 2}");
        }
        if (isFlat(item) && !words.contains(Quantity.DAMAGE.word()) && !words.contains(Quantity.BLOCK.word())) {
            throw FLAT.get(item).error("this goes only beside 'damage' or 'block'");
        }
        List<Effect> aimed = to.map(recipient -> recipient.around(effects)).orElse(effects);
        List<Effect> repeated = TIMES.at(item)
                .map(times -> List.<Effect>of(
                        new Effect.Repeat(formulas.amount(times, outer), new Effects(aimed), times.location())))
                .orElse(aimed);
        Calculation condition = formulas.condition(IF, item, outer);
        return condition == null ? repeated : List.of(new Effect.Conditional(condition, new Effects(repeated)));
    }

    private boolean isFlat(Setting item) {
        return FLAT.at(item).isPresent() && isQualifier(FLAT.name(), item) && FLAT.in(item);
    }

    private List<Effect> effect(String word, Setting item, Scope scope) {
        Setting value = item.get(word);
        Quantity quantity = given.get(word);
        if (quantity != null) {
            refuseNegative(quantity, value);
            return List.of(RunEffectsReader.checked(
                    new Effect.Shift(
                            Effect.Operation.GIVE,
                            quantity,
                            aim(item, quantity, scope, quantity.usual()),
                            formulas.amount(value, scope),
                            isFlat(item)),
                    value,
                    scope));
        }
        if (word.equals(LOSE.name()) || word.equals(SET.name())) {
            return taking(value.key(word).choice(Effect.Operation.class), value, item, scope);
        }
        if (word.equals(INNER.name())) {
            return read(value, scope).stream().toList();
        }
        if (!word.equals(EnemyEffectsReader.INTENT.name())) {
            refuseTarget(item, word);
        }
        RunEffectsReader.refuseOfFights(word, value, scope);
        if (RunEffectsReader.reads(word, value, scope)) {
            return List.of(between.read(word, value, scope));
        }
        if (EnemyEffectsReader.KEYS.names().contains(word)) {
            return enemies.read(word, value, scope);
        }
        if (CardEffectsReader.KEYS.names().contains(word)) {
            return List.of(cards.read(word, value, scope));
        }
        return List.of(
                FaceEffectsReader.KEYS.names().contains(word)
                        ? faces.read(word, value, scope)
                        : gambles.read(word, value, inner -> read(inner, scope)));
    }

    private static void refuseNegative(Quantity quantity, Setting value) {
        Optional<BigDecimal> negative =
                value.decimal().filter(number -> number.signum() < 0 && Numbers.isWhole(number));
        if (negative.isPresent() && quantity.type() == Quantity.Type.STATUS) {
            throw value.error("expected a whole number from 0 to " + Spec.MAX_NUMBER
                    + "; to take some away, write lose: {" + quantity.word() + ": "
                    + Numbers.plain(negative.get().negate()) + "}");
        }
    }

    private List<Effect> taking(Effect.Operation operation, Setting amounts, Setting item, Scope scope) {
        if (!amounts.isMap()) {
            throw amounts.expected("what to " + Setting.word(operation) + ", such as {hp: 3}");
        }
        List<Effect> effects = new ArrayList<>();
        Stream<String> more = operation == Effect.Operation.LOSE && scope.between()
                ? Stream.of(RunEffectsReader.MAX_HP.name())
                : Stream.empty();
        amounts.allow(Stream.concat(held.keySet().stream(), more).toList())
                .entries()
                .forEach((word, amount) -> {
                    Quantity quantity = held.get(word);
                    if (quantity == null) {
                        effects.add(between.grow(-1, amount, scope));
                        return;
                    }
                    if (operation == Effect.Operation.SET && !quantity.isHeld()) {
                        amount.report("energy can be gained and lost, but not set");
                    }
                    effects.add(RunEffectsReader.checked(
                            new Effect.Shift(
                                    operation,
                                    quantity,
                                    aim(item, quantity, scope, Aim.SELF),
                                    operation == Effect.Operation.SET
                                            ? formulas.level(amount, quantity, scope)
                                            : formulas.amount(amount, scope),
                                    false),
                            amount,
                            scope));
                });
        return effects;
    }

    private static Aim aim(Setting item, Quantity quantity, Scope scope, Aim otherwise) {
        if (quantity.usual() == Aim.HERO) {
            refuseTarget(item, quantity.word());
            return Aim.HERO;
        }
        return requireNonNullElse(scope.aim(), otherwise);
    }

    private static void refuseTarget(Setting item, String word) {
        TO.at(item).ifPresent(to -> {
            throw to.error(Words.quote(word) + " has no choice of target; give it an item of its own, without 'to'");
        });
    }
}
