package dev.dicelab.prototypes.combat.load;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.FormulaReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the intents of one enemy, wherever they stand, into one list. */
final class IntentsReader {
    private static final int MAX_INTENTS = 1000;
    private static final Shape<Setting> CHANCE =
            Shape.anyOf(Shape.figure(0, Spec.MAX_NUMBER), Shape.matching("[A-Za-z]", "a formula"));

    private static final Key<Setting> EFFECTS =
            Shapes.effects("What fires, in order.").needed();
    private static final Key<Setting> WEIGHT = Key.of("weight", CHANCE, "Its part of the draw under order: weighted.")
            .byDefault("1");
    private static final Key<Setting> IF = Shapes.condition("It is skipped unless this holds.");
    private static final Key<Setting> NAME = Key.of("name", Shapes.NAME, "What it is called.");
    private static final Key<Integer> IN_A_ROW = Key.of(
                    "maxInARow",
                    Shape.whole(1, Spec.MAX_NUMBER),
                    "It is skipped once it has been the enemy's last so many moves.")
            .orElse(Limits.ANY, "no bound");
    private static final Key<Setting> THEN = Key.of(
            "then",
            Shape.anyOf(Shapes.NAME, Shape.byName(CHANCE)),
            "The intent that follows it, or several by name with their weights.");
    private static final Keys KEYS = Keys.of(EFFECTS, WEIGHT, IF, NAME, IN_A_ROW, LimitsReader.PER_FIGHT, THEN);

    private static final Shape<Setting> SEVERAL = Shape.named(
            "intents",
            () -> Shape.anyOf(Shape.unreadList(Shape.map(KEYS), 1, MAX_INTENTS), Shape.byName(Shape.map(KEYS))));

    static final Key<Enemy.Order> ORDER =
            Key.word("order", Enemy.Order.CYCLE, "A cycle goes round the intents; weighted draws one by weight.");
    static final Key<Setting> INTENTS =
            Key.of("intents", SEVERAL, "What the enemy can do in a turn: a list, or a map by name.");
    static final Key<Setting> EXTRA = Key.of(
            "extraIntents",
            SEVERAL,
            "Intents that come only when they are named: by opener, by then, or by the effect intent.");
    static final Key<Setting> OPENER =
            Key.of("opener", Shape.oneOrMore(Shapes.NAME).unread(), "The names of its first moves.");

    private final Map<String, Integer> allNames;
    private final List<String> ownNames;
    private final EffectsReader effects;
    private final LimitsReader limits;

    private final List<Enemy.Intent> intents = new ArrayList<>();

    IntentsReader(Map<String, Integer> allNames, List<String> ownNames, EffectsReader effects, LimitsReader limits) {
        this.allNames = allNames;
        this.ownNames = ownNames;
        this.effects = effects;
        this.limits = limits;
    }

    /** The names under an enemy or a phase, in a file that has not been checked. */
    static Stream<String> names(Node owner) {
        return Stream.of(INTENTS, EXTRA)
                .flatMap(key -> Stream.ofNullable(Trees.children(owner).get(key.name())))
                .flatMap(several -> several instanceof Node.Mapping map
                        ? map.live().keySet().stream()
                        : Trees.children(several).values().stream().flatMap(intent -> label(intent).stream()));
    }

    private static Optional<String> label(Node intent) {
        return Trees.text(intent, NAME.name()).map(String::strip);
    }

    List<Enemy.Intent> all() {
        return List.copyOf(intents);
    }

    Enemy.Routine routine(Setting owner) {
        Enemy.Order order = ORDER.in(owner);
        Setting several = INTENTS.get(owner);
        int first = intents.size();
        List<Setting> read = add(several);
        if (read.isEmpty() || read.size() > MAX_INTENTS) {
            throw several.error("an enemy has 1 to " + MAX_INTENTS + " intents; one that waits has 'effects: []'");
        }
        if (order == Enemy.Order.WEIGHTED
                && read.stream()
                        .allMatch(intent -> WEIGHT.at(intent)
                                .flatMap(Setting::figure)
                                .filter(weight -> weight.signum() == 0)
                                .isPresent())) {
            throw several.error("at least one intent needs a weight above 0");
        }
        if (ORDER.at(owner).isEmpty()
                && read.stream().anyMatch(intent -> WEIGHT.at(intent).isPresent())) {
            effects.notices.add(
                    several.path()
                            + ": they come round in order, and their weights do nothing; write 'order: weighted' to draw by weight");
        }
        return new Enemy.Routine(order, first, read.size());
    }

    void readExtra(Setting enemy) {
        EXTRA.at(enemy).ifPresent(several -> several.check(this::add));
    }

    /** Positions among all its intents, which must have been read. */
    List<Integer> opener(Setting enemy) {
        List<Integer> names = intents.stream().map(Enemy.Intent::name).toList();
        return Setting.each(
                OPENER.at(enemy).map(Setting::oneOrMore).orElse(List.of()), name -> names.indexOf(named(name)));
    }

    private List<Setting> add(Setting several) {
        if (several.node() instanceof Node.Mapping map && !map.entries().containsKey(EFFECTS.name())) {
            several.entries().forEach((name, intent) -> intents.add(intent(intent, Optional.of(name))));
            return List.copyOf(several.entries().values());
        }
        several.items().forEach(intent -> intents.add(intent(intent, label(intent.node()))));
        return several.items();
    }

    private Enemy.Intent intent(Setting intent, Optional<String> name) {
        KEYS.check(intent);
        return new Enemy.Intent(
                name.map(allNames::get).orElse(allNames.size() + intents.size()),
                WEIGHT.attempt(intent, this::weight).orElse(FormulaReader.constant(1, intent)),
                effects.formulas.condition(IF, intent, Scope.SIDES),
                IN_A_ROW.in(intent),
                limits.of(Limits.ANY, LimitsReader.PER_FIGHT.in(intent), Limits.ANY),
                THEN.attempt(intent, this::sequels).orElse(List.of()),
                effects.read(EFFECTS.get(intent), Scope.SIDES));
    }

    private Calculation weight(Setting weight) {
        if (weight.figure()
                .filter(number -> number.signum() < 0 || number.compareTo(BigDecimal.valueOf(Spec.MAX_NUMBER)) > 0)
                .isPresent()) {
            throw weight.expected("a number from 0 to " + Spec.MAX_NUMBER + ", or a formula");
        }
        return effects.formulas.number(weight, Scope.SIDES);
    }

    private List<Enemy.Sequel> sequels(Setting then) {
        if (!then.isMap()) {
            return List.of(new Enemy.Sequel(named(then), FormulaReader.constant(1, then)));
        }
        Map<Integer, Enemy.Sequel> sequels = new LinkedHashMap<>();
        then.entries().forEach((word, weight) -> {
            int name = named(weight.key(word));
            if (sequels.put(name, new Enemy.Sequel(name, weight(weight))) != null) {
                throw weight.error("another entry is for the same intent");
            }
        });
        return List.copyOf(sequels.values());
    }

    private int named(Setting name) {
        if (ownNames.isEmpty()) {
            throw name.error("none of this enemy's intents has a name; write them as a map, by name");
        }
        return requireNonNull(allNames.get(ownNames.get(Shapes.indexOf(name, ownNames))));
    }
}
