package dev.dicelab.prototypes.combat;

import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Event;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.prototypes.PrototypeShelf;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.aim.Zone;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A hand-built fight. The whole deck is drawn each turn, and tests choose the landings, so nothing is left to luck. */
final class Position {
    static final int NUMBER = 0;
    static final int ELEMENT = 1;

    /** So that a test can set any of them: a status that nothing gives does nothing. */
    private static final String ALL_STATUSES =
            "hero.start={strength: 0, dexterity: 0, thorns: 0, weak: 0, vulnerable: 0, frail: 0, venom: 0}";

    private static final String BASE = """
            slots: 2
            hero: {hp: 50, hand: 10}
            energy: {base: 10}
            dice:
              number: [1, blank, 2, blank, blank, blank]
              element: [fire, blank, water, blank, blank, earth]
            rules: {etch: {cost: 0}, scrape: {cost: 1}, nudge: {cost: 2}}
            cards:
              ember: {element: fire, cost: 1, copies: 2, effects: [{damage: 3}]}
              mist: {element: water, cost: 2, effects: [{block: 5}]}
            enemy: {hp: 100, intents: [{effects: []}]}
            """;

    final Combat game;
    final Fight fight;

    /** A game makes its list anew whenever it is asked. */
    private final List<Variable> variables;

    /** The base file with changes, each as {@code PATH=VALUE}. */
    Position(String... changes) {
        this(YamlReader.file(BASE, "base"), changes);
    }

    /** A fight without slots, against an enemy that waits. The cards are given as YAML, and all are in the hand. */
    static Position ofDeck(String cards, String... changes) {
        return new Position(
                YamlReader.file(
                        "{hero: {hp: 50, hand: 20}, energy: {base: 3}, enemy: {hp: 100, intents: [{effects: []}]}, cards: {"
                                + cards + "}}",
                        "deck"),
                changes);
    }

    /** A pool, with these dice and this equipment. */
    static Position ofPool(String dice, String equipment, String... changes) {
        return new Position(
                YamlReader.file(
                        "{hero: {hp: 50}, enemy: {hp: 100, intents: [{effects: []}]}, dice: " + dice + ", equipment: {"
                                + equipment + "}}",
                        "pool"),
                changes);
    }

    /** A built-in, with the whole deck in hand and energy to spare. */
    static Position builtIn(String name, String... changes) {
        Node.Mapping file =
                new Catalog(List.of(new PrototypeShelf())).merged(Kind.PROTOTYPE, Reference.typed("test", name), null);
        return new Position(
                file,
                Stream.concat(Stream.of("hero.hand=30", "energy={base: 30, perEmptySlot: 0}"), Stream.of(changes))
                        .toArray(String[]::new));
    }

    private Position(Node.Mapping base, String... changes) {
        Node.Mapping file = Change.parse("test", ALL_STATUSES).applyTo(base);
        for (String change : changes) {
            file = Change.parse("test", change).applyTo(file);
        }
        game = (Combat) new CombatType().load(Setting.root(file));
        variables = game.variables();
        fight = (Fight) game.newState();
        fight.start(1);
    }

    /** A fight in which ember has these effects. */
    static Position withEmber(String effects, String... changes) {
        return new Position(Stream.concat(Stream.of("cards.ember.effects=" + effects), Stream.of(changes))
                .toArray(String[]::new));
    }

    static String intent(String effects) {
        return "enemy.intents=[{effects: " + effects + "}]";
    }

    private int[] actions() {
        int[] actions = new int[game.maxActions()];
        return Arrays.copyOf(actions, Actions.listAll(fight, game.verbs().size(), actions));
    }

    List<String> legal(String start) {
        return IntStream.of(actions())
                .mapToObj(fight::describe)
                .filter(text -> text.startsWith(start))
                .toList();
    }

    int action(String description) {
        return IntStream.of(actions())
                .filter(action -> fight.describe(action).equals(description))
                .findFirst()
                .orElseThrow(() -> new AssertionError(description + " is not among " + legal("")));
    }

    Position take(String... descriptions) {
        Stream.of(descriptions).forEach(description -> fight.apply(action(description)));
        return this;
    }

    /** Sets where the dice will land, by face from 1. */
    Position land(int number, int element) {
        fight.board.dice.rings[NUMBER].setLanding(number - 1);
        fight.board.dice.rings[ELEMENT].setLanding(element - 1);
        fight.changed();
        return this;
    }

    Position roll(int number, int element) {
        return land(number, element).take("roll");
    }

    Position finish(int number, int element) {
        return roll(number, element).take("resolve");
    }

    /** Plays ember and ends the turn with it firing once, unmatched. */
    Position fireEmber() {
        return take("play ember in slot 1").finish(1, 3);
    }

    /** Ends a turn in which nothing is done. */
    Position idle() {
        return take("roll", "resolve");
    }

    String ring(int die) {
        Ring ring = fight.board.dice.rings[die];
        return IntStream.range(0, ring.size)
                .mapToObj(i -> game.spec.faceName(die, ring.face(i)))
                .collect(Collectors.joining(" "));
    }

    /** The faces shown, from 1: the number die's, then the element die's. */
    List<Integer> shown() {
        return List.of(fight.board.dice.rings[NUMBER].shown() + 1, fight.board.dice.rings[ELEMENT].shown() + 1);
    }

    List<String> hand() {
        return pile(Zone.HAND);
    }

    /** Notes each later event of these kinds, as its name and its fields. */
    List<String> hear(String... names) {
        List<String> heard = new ArrayList<>();
        fight.listen((event, first, second, third) -> {
            Event kind = game.events().get(event);
            if (List.of(names).contains(kind.name())) {
                heard.add(kind.name()
                        + List.of(first, second, third).subList(0, kind.fields().size()));
            }
        });
        return heard;
    }

    int dealt() {
        return fight.board.units.front().maxHp() - fight.board.units.front().hp();
    }

    /** In the file's order. */
    List<String> pile(Zone zone) {
        return IntStream.range(0, game.spec.cards().size())
                .boxed()
                .flatMap(card ->
                        Collections.nCopies(
                                fight.board.deck.count(zone, card),
                                game.spec.cards().get(card).name())
                                .stream())
                .toList();
    }

    /** Of each living enemy, in order. */
    List<Integer> enemies(String held) {
        List<Integer> all = new ArrayList<>();
        for (Unit enemy = fight.board.units.first(); enemy != null; enemy = fight.board.units.after(enemy)) {
            all.add(enemy.has(column(held)));
        }
        return all;
    }

    private int column(String held) {
        return game.spec.quantities().stream().map(Quantity::heldWord).toList().indexOf(held);
    }

    /** Sets something such as {@code hero.block}. */
    Position set(String variable, int value) {
        Unit unit = variable.startsWith("hero.") ? fight.board.hero : fight.board.units.front();
        unit.hold(column(variable.substring(variable.indexOf('.') + 1)), value);
        fight.changed();
        return this;
    }

    int has(String variable) {
        return (int) read(variable);
    }

    double read(String variable) {
        return reading(variable).read(fight, Actions.NONE);
    }

    double read(String variable, String action) {
        return reading(variable).read(fight, action(action));
    }

    private Variable.Reading reading(String name) {
        return variables.stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst()
                .orElseThrow()
                .reading();
    }

    double measure(String name) {
        double[] measures = new double[game.measures().size()];
        fight.measure(measures, 0);
        return measures[game.measures().indexOf(name)];
    }

    /** Starts many fights, and gives the share that comes to each result. */
    <T> Map<T, Double> shares(Function<Position, T> result) {
        int fights = 20_000;
        Map<T, Double> shares = new HashMap<>();
        for (int seed = 0; seed < fights; seed++) {
            fight.start(seed);
            shares.merge(result.apply(this), 1.0 / fights, Double::sum);
        }
        return shares;
    }
}
