package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.Rules.Cost;
import dev.dicelab.prototypes.combat.Rules.Resolution;
import dev.dicelab.prototypes.combat.Rules.Style;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the {@code rules} of a combat file. */
final class RulesReader {
    static final List<Rule> SWITCHABLE = List.of(
            rule("etch", "Write a card from your hand on a blank face, where it stays."),
            rule("scrape", "Pay to make a written face blank, so that the others come up more."),
            rule("nudge", "Pay to turn a rolled die to its next written face."),
            rule("reroll", "Pay to roll one die again."),
            rule("knownFace", "You can see where a die will land next."),
            rule("doubles", "The same etched card on both dice fires a bonus."),
            rule("wheel", "A card fires at half under its opposite element."),
            rule("gate", "When the enemy is low, a blank of the element die becomes wild."),
            rule("styles", "Each element does something of its own to the die that it is etched on."));

    private final Setting rules;
    private final List<String> elements;

    private RulesReader(Setting rules, List<String> elements) {
        this.rules = rules;
        this.elements = elements;
    }

    static Rules read(Setting file, List<String> elements, List<Enemy> enemies, EffectsReader effects) {
        Setting rules = file.find("rules")
                .orElse(new Setting(
                        "rules", new Node.Mapping(Map.of(), file.node().origin())));
        rules.allow(Stream.concat(Stream.of("resolution"), SWITCHABLE.stream().map(Rule::name))
                .toList());
        return new RulesReader(rules, elements).rules(enemies, effects);
    }

    private static Rule rule(String name, String sentence) {
        return new Rule(name, "rules." + name, sentence);
    }

    private Rules rules(List<Enemy> enemies, EffectsReader effects) {
        BigDecimal gate = only("gate", "enemyHp").map(Setting::share).orElse(BigDecimal.ZERO);
        return new Rules(
                rules.find("resolution")
                        .map(word -> word.choice(Resolution.class))
                        .orElse(Resolution.SLOT),
                cost("etch", "cost", "perTurn"),
                cost("scrape", "cost", "perTurn", "minFaces"),
                cost("nudge", "cost", "perTurn"),
                cost("reroll", "cost", "perTurn"),
                rules.find("scrape")
                        .map(scrape -> scrape.integer("minFaces", 1, SetupReader.MAX_NUMBER, 1))
                        .orElse(1),
                only("knownFace", "dice").map(RulesReader::dice).orElse(Set.of()),
                only("doubles", "effects")
                        .map(list -> effects.read(list, EffectsReader.OF_HERO))
                        .orElse(null),
                only("wheel", "opposites")
                        .flatMap(list -> list.attempt(this::opposites))
                        .orElse(Set.of()),
                enemies.stream()
                        .map(enemy -> gate.multiply(
                                        BigDecimal.valueOf(enemy.health().max()))
                                .intValue())
                        .toList(),
                rules.attempt("styles", this::styles).orElse(Map.of()),
                SWITCHABLE.stream()
                        .filter(rule -> rules.find(rule.name()).isPresent())
                        .toList());
    }

    private Cost cost(String verb, String... keys) {
        return rules.find(verb)
                .map(rule -> rule.allow(keys))
                .map(rule -> new Cost(
                        rule.integer("cost", 0, SetupReader.MAX_NUMBER, 0),
                        rule.integer("perTurn", 0, SetupReader.MAX_NUMBER, Integer.MAX_VALUE)))
                .orElse(Cost.OFF);
    }

    /** The value of a rule that has a single key. */
    private Optional<Setting> only(String rule, String key) {
        return rules.find(rule).map(found -> found.allow(key).get(key));
    }

    private static Set<Integer> dice(Setting names) {
        return names.oneOrMore().stream().map(die -> die.indexIn(Move.DICE)).collect(Collectors.toUnmodifiableSet());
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
        List<Integer> two =
                pair.oneOrMore().stream().map(name -> name.indexIn(elements)).toList();
        if (two.size() != 2 || two.get(0).equals(two.get(1))) {
            throw pair.error("expected a pair of different elements, as in 'opposites: [[fire, water]]'");
        }
        return two;
    }

    private Map<Integer, Style> styles(Setting styles) {
        Map<Integer, Style> byElement = new HashMap<>();
        styles.entries().forEach((name, style) -> {
            if (byElement.put(style.key(name).indexIn(elements), style.choice(Style.class)) != null) {
                style.report(style.error("this element has a style already"));
            }
        });
        return Map.copyOf(byElement);
    }
}
