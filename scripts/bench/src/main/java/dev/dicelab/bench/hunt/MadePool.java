package dev.dicelab.bench.hunt;

import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.lab.results.Discovery;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A prototype with a pool of plain cards made at random, among which some faults may be planted. */
final class MadePool {
    private static final List<String> ELEMENTS = List.of("sun", "moon", "thorn");

    private static final String ETCH = """
            game: combat
            maxTurns: 30
            slots: 3
            hero: {hp: 40, hand: 4}
            energy: {base: 2, perEmptySlot: 1}
            dice: {number: [1, blank, 2, blank, 3, blank], element: [sun, blank, moon, blank, thorn, blank]}
            rules: {etch: {cost: 0, perTurn: 1}, scrape: {cost: 1}, nudge: {cost: 1, perTurn: 1}}
            enemy: {hp: 70, intents: [{effects: [{damage: 1d4+4}]}, {effects: [{damage: 3}, {weak: 1}]}, {effects: [{damage: 5}, {strength: 1}]}]}
            """;

    private static final String DECK = """
            game: combat
            maxTurns: 30
            hero: {hp: 50, hand: 5, maxHand: 10}
            energy: {base: 3}
            enemy: {hp: 90, intents: [{effects: [{damage: 2d6+5}]}, {effects: [{damage: 7}, {block: 5}]}, {effects: [{damage: 9}, {strength: 2}]}]}
            """;

    /** What a plain card may do beside its blow, and how many points of damage that is priced at. */
    private static final List<Map.Entry<String, Integer>> EXTRAS = List.of(
            Map.entry("weak: 1", 1),
            Map.entry("vulnerable: 1", 1),
            Map.entry("venom: 2", 2),
            Map.entry("heal: 2", 2),
            Map.entry("draw: 1", 1),
            Map.entry("thorns: 1", 3),
            Map.entry("strength: 1", 4));

    /** By the names of its cards. */
    final Map<List<String>, Plant> planted = new LinkedHashMap<>();

    private final boolean etch;
    private final RandomStream luck = new RandomStream("pool");
    private final List<String> cards = new ArrayList<>();
    private final List<String> statuses = new ArrayList<>();

    /** It has so many plants of each kind that has any. Pools of successive seeds go through the plants in turn. */
    MadePool(boolean etch, int size, int seed, Map<Discovery.Kind, Integer> plants) {
        this.etch = etch;
        luck.start(Seeds.of(etch + " " + size + " " + seed + " " + plants.isEmpty()));
        new TreeMap<>(plants).forEach((kind, count) -> {
            List<Plant> fitting = Plant.ALL.stream()
                    .filter(plant ->
                            plant.kind() == kind && plant.fights() != (etch ? Plant.Fights.DECK : Plant.Fights.ETCH))
                    .toList();
            IntStream.range(0, count).forEach(i -> plant(fitting.get((seed * count + i) % fitting.size())));
        });
        if (etch) {
            IntStream.range(0, 6).forEach(i -> add("starter" + i, plain(1 + i % 2), 2));
        } else {
            add("Strike", "cost: 1, effects: [{damage: 6}]", 5);
            add("Defend", "cost: 1, effects: [{block: 5}]", 4);
            add("Bash", "cost: 2, effects: [{damage: 8}, {vulnerable: 2}]", 1);
        }
        while (cards.size() < size) {
            add("plain" + cards.size(), plain(1 + luck.nextInt(3)), 0);
        }
    }

    private void plant(Plant plant) {
        String own = "p" + planted.size();
        String size = Integer.toString(20 + luck.nextInt(21));
        UnaryOperator<String> filled = text -> text.replace("@", own).replace("#", size);
        plant.statuses().stream().map(filled).forEach(statuses::add);
        List<String> names = new ArrayList<>();
        for (String card : plant.cards()) {
            String name = own + (char) ('a' + names.size());
            names.add(name);
            add(name, filled.apply(card), 0);
        }
        planted.put(names, plant);
    }

    /** Its points go with its cost, give or take a third. */
    private String plain(int cost) {
        int scale = etch ? 1 : 2;
        int points = (etch ? 2 + cost : 1 + 3 * cost) * (2 + luck.nextInt(3)) / 3;
        List<String> effects = new ArrayList<>();
        Map.Entry<String, Integer> extra = EXTRAS.get(luck.nextInt(EXTRAS.size()));
        if (luck.nextInt(2) == 0 && extra.getValue() < points) {
            points -= extra.getValue();
            effects.add("{" + extra.getKey() + "}");
        }
        int block = luck.nextInt(3) == 0 ? 1 + luck.nextInt(points) : 0;
        int damage = scale * (points - block);
        if (block > 0) {
            effects.add(0, "{block: " + scale * block + "}");
        }
        if (damage > 0) {
            effects.add(
                    0,
                    damage > 3 && luck.nextInt(5) == 0
                            ? "{damage: " + damage / 2 + ", times: 2}"
                            : "{damage: " + damage + "}");
        }
        return "~cost: " + cost + ", effects: [" + String.join(", ", effects) + "]";
    }

    /** At a place of its own in the file. */
    private void add(String name, String body, int copies) {
        String element = etch ? "element: " + ELEMENTS.get(luck.nextInt(ELEMENTS.size())) + ", " : "";
        cards.add(
                luck.nextInt(cards.size() + 1),
                name + ": {" + body.replace("~", element) + ", copies: " + copies + "}");
    }

    String yaml() {
        return (etch ? ETCH : DECK) + block("statuses", statuses) + block("cards", cards);
    }

    private static String block(String key, List<String> lines) {
        return lines.isEmpty() ? "" : key + ":\n  " + String.join("\n  ", lines) + "\n";
    }
}
