package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Finding;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The clauses about how much a player must learn and read. They are answered from the rules, with no games. */
record Legibility(Combat game) {
    static final int MOST_ON_A_FACE = 3;

    /** The three of every fight, the switchable ones, the passives, each enemy's phases, and the four of a run. */
    static final int MOST_RULES =
            3 + RulesReader.SWITCHABLE.size() + PassivesReader.MAX_PASSIVES + RunReader.MAX_ENCOUNTERS + 4;

    /** Those that every fight has, and then those that can be switched off. */
    Finding ruleBudget(int max) {
        Setup setup = game.setup();
        Map<String, String> rules = new LinkedHashMap<>();
        rules.put("slots", "The number die picks the card in a slot.");
        rules.put(
                "matching",
                setup.rules().resolution() == Rules.Resolution.SLOT
                        ? "The picked card fires double if the element die matches it."
                        : "The picked card fires only if the element die matches it.");
        rules.put(
                "energy",
                setup.energy().carry()
                        ? "Actions cost energy, and what you do not spend is kept."
                        : "Actions cost energy, which is refilled each turn.");
        // Passives of different owners may have one name.
        game.rules()
                .forEach(
                        rule -> rules.put(rules.containsKey(rule.name()) ? rule.path() : rule.name(), rule.sentence()));
        Facts sentences = Facts.NONE;
        for (Map.Entry<String, String> rule : rules.entrySet()) {
            sentences = sentences.with(rule.getKey(), rule.getValue());
        }
        return Finding.of(
                rules.size() <= max,
                rules.size() + " rules are in force; wanted: at most " + max + ". "
                        + rules.entrySet().stream()
                                .map(rule -> rule.getKey() + ": " + rule.getValue())
                                .collect(Collectors.joining(" ")),
                Facts.NONE.with("count", rules.size()).with("max", max).with("rules", sentences));
    }

    /** No name means two kinds of thing, and none that the designer gives holds a reserved word. */
    Finding oneMeaning(List<String> reserved) {
        Map<String, Set<String>> meanings = new LinkedHashMap<>();
        BiConsumer<String, String> add =
                (word, meaning) -> meanings.computeIfAbsent(word.toLowerCase(Locale.ROOT), key -> new LinkedHashSet<>())
                        .add(meaning);
        gameWords(add);
        List<String> clashes = new ArrayList<>();
        ownWords((name, meaning) -> {
            add.accept(name, meaning);
            reserved.stream()
                    .filter(word -> Pattern.compile("(?iu)(?<!\\p{L})" + Pattern.quote(word) + "(?!\\p{L})")
                            .matcher(name)
                            .find())
                    .forEach(word -> clashes.add(Words.quote(word) + " is reserved, but is in the name of " + meaning
                            + ", " + Words.quote(name)));
        });
        meanings.forEach((word, all) -> {
            if (all.size() > 1 && reserved.stream().noneMatch(word::equalsIgnoreCase)) {
                clashes.add(Words.quote(word) + " is " + Words.list(all, "and"));
            }
        });
        List<String> distinct = clashes.stream().distinct().toList();
        return Finding.of(
                distinct.isEmpty(),
                distinct.isEmpty()
                        ? "Each of " + meanings.size() + " words has one meaning."
                        : String.join("; ", distinct) + ".",
                Facts.NONE.with("words", meanings.size()).with("clashes", distinct));
    }

    private void gameWords(BiConsumer<String, String> add) {
        Setup setup = game.setup();
        List<String> verbs = Stock.verbs(setup);
        verbs.forEach(verb -> add.accept(verb, "an action"));
        setup.rules().inForce().stream()
                .map(Rule::name)
                .filter(name -> !verbs.contains(name))
                .forEach(name -> add.accept(name, "a rule"));
        setup.rules().styles().values().stream().sorted().forEach(style -> add.accept(Setting.word(style), "a style"));
        Stream.of("blank", "wild").forEach(face -> add.accept(face, "a kind of face"));
        Stream.of("slot", "face", "hp", "energy").forEach(word -> add.accept(word, "a part of the game"));
        Move.DICE.forEach(die -> add.accept(die, "a die"));
        setup.effects(Effect.Shift.class)
                .map(Effect.Shift::quantity)
                .filter(quantity -> quantity.type() != Quantity.Type.COUNTER && quantity.type() != Quantity.Type.ENERGY)
                .forEach(quantity -> add.accept(quantity.word(), "an effect"));
    }

    /** A card's reward and a counter's passive may have its name, since they are that very thing to a player. */
    private void ownWords(BiConsumer<String, String> add) {
        Setup setup = game.setup();
        setup.elements().forEach(element -> add.accept(element, "an element"));
        Stock.cards(setup).forEach(card -> add.accept(setup.cards().get(card).name(), "a card"));
        setup.counters().forEach(counter -> add.accept(counter.quantity().word(), "a counter"));
        setup.passives().stream()
                .filter(passive -> passive.counter() == null
                        || !passive.counter()
                                .word()
                                .equalsIgnoreCase(passive.rule().name()))
                .forEach(passive -> add.accept(passive.rule().name(), "a passive"));
        setup.enemies().forEach(enemy -> add.accept(enemy.name(), "an enemy"));
        setup.run().rewards().stream()
                .filter(reward -> reward.card() == Card.NONE)
                .forEach(reward -> add.accept(reward.name(), "a reward"));
    }

    /** A base face shows one thing. A card shows its name and its element, and a level too if its worth changes in play. */
    Finding faceLoad(int max) {
        Setup setup = game.setup();
        Set<Integer> placed = Stock.placed(setup);
        boolean etches = Stock.verbs(setup).contains("etch");
        List<Card> cards = Stock.cards(setup).stream()
                .filter(card -> etches || placed.contains(card))
                .map(setup.cards()::get)
                .toList();
        List<String> levelled = cards.stream()
                .filter(card -> !card.effects().isFixed())
                .map(Card::name)
                .toList();
        int most = cards.isEmpty() ? 1 : levelled.isEmpty() ? 2 : MOST_ON_A_FACE;
        String what = switch (most) {
            case 1 -> "A face shows 1 thing, a slot or an element";
            case 2 -> "A face shows up to 2 things, a card and its element";
            default ->
                "A face with " + Words.list(levelled, "or")
                        + " shows 3 things: the card, its element, and a worth that changes in play";
        };
        return Finding.of(
                most <= max,
                what + "; wanted: at most " + max + ".",
                Facts.NONE.with("most", most).with("max", max).with("cards", levelled));
    }
}
