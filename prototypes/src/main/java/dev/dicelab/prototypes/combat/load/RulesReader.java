package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.DieNames;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Share;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the {@code rules} of a combat file. */
record RulesReader(Setting rules, Names names) {
    private static final Key<Integer> COST = Shapes.number("cost", "The energy that it takes, besides a card's cost.");
    private static final Key<Integer> PER_TURN =
            LimitsReader.bound("perTurn", "How often in a turn, all dice together.");
    private static final Key<Integer> MIN_FACES = Key.of(
                    "minFaces",
                    Shape.whole(1, Spec.MAX_NUMBER),
                    "The fewest written faces that a die can be left with.")
            .orElse(1);
    private static final Key<Boolean> TOGETHER =
            Key.flag("together", "Whether one reroll takes any number of dice, before any is spent.");
    private static final Key<Setting> KNOWN = Key.of(
                    "dice", Shape.oneOrMore(Shapes.NAME).unread(), "The dice whose landing is known.")
            .needed();
    private static final Key<Setting> BONUS = Shapes.effects("The bonus.").needed();
    private static final Key<Setting> OPPOSITES = Key.of(
                    "opposites",
                    Shape.unreadList(Shape.unreadList(Shapes.NAME, 2, 2), 0, Integer.MAX_VALUE),
                    "Pairs of elements, as in [[fire, water]].")
            .needed();
    private static final Key<BigDecimal> ENEMY_HP = Key.of(
                    "enemyHp", Shape.share(), "The share of the enemies' HP at which it opens.")
            .needed();

    private static final Key<Rules.Resolution> RESOLUTION = Key.word(
            "resolution",
            Rules.Resolution.SLOT,
            "Under slot a card that matches its element fires double; under both-match only such a card fires.");
    private static final Key<Setting> ETCH = rule("etch", Shape.map(Keys.of(COST, PER_TURN)));
    private static final Key<Setting> SCRAPE = rule("scrape", Shape.map(Keys.of(COST, PER_TURN, MIN_FACES)));
    private static final Key<Setting> NUDGE = rule("nudge", Shape.map(Keys.of(COST, PER_TURN)));
    private static final Key<Setting> REROLL = rule("reroll", Shape.map(Keys.of(COST, PER_TURN, TOGETHER)));
    private static final Key<Setting> KNOWN_FACE = rule("knownFace", Shape.map(Keys.of(KNOWN)));
    private static final Key<Setting> DOUBLES = rule("doubles", Shape.map(Keys.of(BONUS)));
    private static final Key<Setting> WHEEL = rule("wheel", Shape.map(Keys.of(OPPOSITES)));
    private static final Key<Setting> GATE = rule("gate", Shape.map(Keys.of(ENEMY_HP)));
    private static final Key<Setting> STYLES =
            rule("styles", Shape.byName(Shape.word(Rules.Style.class)).unread());
    private static final Keys KEYS =
            Keys.of(RESOLUTION, ETCH, SCRAPE, NUDGE, REROLL, KNOWN_FACE, DOUBLES, WHEEL, GATE, STYLES);
    private static final Keys WITH_SLOTS = Keys.of(RESOLUTION, DOUBLES, WHEEL, GATE);

    static final Key<Setting> KEY =
            Key.of("rules", Shape.map(KEYS), "A rule that is left out, or off, is not in the game.");

    private static Key<Setting> rule(String name, Shape<Setting> shape) {
        return Key.of(
                name,
                shape,
                Rules.SWITCHABLE.stream()
                        .filter(rule -> rule.name().equals(name))
                        .findFirst()
                        .orElseThrow()
                        .sentence());
    }

    Rules read(EffectsReader effects) {
        if (names.slots() == 0) {
            (names.dice().isEmpty() ? KEYS : WITH_SLOTS)
                    .all()
                    .forEach(key -> key.at(rules).ifPresent(rule -> {
                        throw rule.error("this rule needs " + (WITH_SLOTS.all().contains(key) ? "slots" : "dice")
                                + ", and the prototype has none");
                    }));
        }
        return new Rules(
                RESOLUTION.in(rules),
                cost(ETCH),
                cost(SCRAPE),
                cost(NUDGE),
                cost(REROLL),
                SCRAPE.at(rules).map(MIN_FACES::in).orElse(1),
                REROLL.at(rules).map(TOGETHER::in).orElse(false),
                KNOWN_FACE.find(rules).map(KNOWN::get).map(this::dice).orElse(0L),
                DOUBLES.find(rules)
                        .map(rule -> effects.read(BONUS.get(rule), Scope.HERO))
                        .orElse(null),
                WHEEL.find(rules)
                        .flatMap(rule -> OPPOSITES.get(rule).attempt(this::opposites))
                        .orElse(Set.of()),
                GATE.find(rules).map(ENEMY_HP::in).map(Share::of).orElse(Share.NONE),
                STYLES.attempt(rules, this::styles).orElse(Map.of()),
                Rules.SWITCHABLE.stream()
                        .filter(rule -> rules.find(rule.name()).isPresent())
                        .toList());
    }

    private Rules.Cost cost(Key<Setting> verb) {
        return verb.find(rules)
                .map(rule -> new Rules.Cost(COST.in(rule), PER_TURN.in(rule)))
                .orElse(Rules.Cost.OFF);
    }

    private long dice(Setting list) {
        return list.oneOrMore().stream()
                .mapToLong(name -> DieNames.named(name, names.dice()))
                .reduce(0, (a, b) -> a | b);
    }

    private Set<List<Integer>> opposites(Setting list) {
        Set<List<Integer>> pairs = new HashSet<>();
        // A list of plain words is one slip, and not one for each word.
        List<Setting> items = list.items().stream().anyMatch(item -> item.node() instanceof Node.Sequence)
                ? list.items()
                : list.items().stream().limit(1).toList();
        for (List<Integer> two : Setting.each(items, this::pair)) {
            pairs.add(two);
            pairs.add(List.of(two.get(1), two.get(0)));
        }
        return Set.copyOf(pairs);
    }

    private List<Integer> pair(Setting pair) {
        List<Integer> two = pair.oneOrMore().stream()
                .map(name -> name.indexIn(names.elements()))
                .toList();
        if (two.size() != 2 || two.get(0).equals(two.get(1))) {
            throw pair.error("expected a pair of different elements, as in 'opposites: [[fire, water]]'");
        }
        return two;
    }

    private Map<Integer, Rules.Style> styles(Setting styles) {
        Map<Integer, Rules.Style> byElement = new HashMap<>();
        styles.entries().forEach((name, style) -> {
            if (byElement.put(style.key(name).indexIn(names.elements()), style.choice(Rules.Style.class)) != null) {
                style.report("this element has a style already");
            }
        });
        return Map.copyOf(byElement);
    }
}
