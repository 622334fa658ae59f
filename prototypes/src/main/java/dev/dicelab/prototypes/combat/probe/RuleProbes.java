package dev.dicelab.prototypes.combat.probe;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.RunPlan;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Status;
import dev.dicelab.prototypes.combat.state.Units;
import dev.dicelab.prototypes.combat.state.Verb;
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
record RuleProbes(Spec spec) {
    static final int MOST_ON_A_FACE = 3;

    /** The three of every fight, the switchable ones, statuses, passives, each enemy's phases, and the four of a run. */
    static final int MOST_RULES = 3
            + Rules.SWITCHABLE.size()
            + Status.BUILT_IN
            + Status.MAX
            + Passive.MAX
            + Enemy.MAX_KINDS
            + RunPlan.MAX_ENCOUNTERS * Units.MAX_ENEMIES
            + 4;

    /** A name that the designer gave, and where. */
    private record OwnWord(String name, String meaning, String path) {
        static OwnWord under(String key, String name, String meaning) {
            return new OwnWord(name, meaning, key + "." + name);
        }
    }

    /** Those that every fight has, and then those that can be switched off. */
    ProbeOutcome ruleBudget(int max) {

        Map<String, String> rules = new LinkedHashMap<>();
        if (spec.hasPool()) {
            rules.put("pool", "Roll your dice each turn, and spend them.");
        }
        if (spec.hasSlots()) {
            rules.put("slots", "The number die picks the card in a slot.");
            rules.put(
                    "matching",
                    spec.rules().resolution() == Rules.Resolution.SLOT
                            ? "The picked card fires double if the element die matches it."
                            : "The picked card fires only if the element die matches it.");
        } else if (!spec.names().deck().isEmpty()) {
            rules.put("cards", "Draw a hand each turn. A card acts when you play it.");
        }
        if (spec.hasSlots() || spec.energy().base() > 0) {
            rules.put(
                    "energy",
                    spec.energy().carry()
                            ? "Actions cost energy, and what you do not spend is kept."
                            : "Actions cost energy, which is refilled each turn.");
        }
        // A passive may have the name of one of those.
        spec.switchable()
                .forEach(
                        rule -> rules.put(rules.containsKey(rule.name()) ? rule.path() : rule.name(), rule.sentence()));

        return ProbeOutcome.of(
                        rules.size() <= max,
                        rules.size() + " rules are in force; wanted: at most " + max + ". "
                                + rules.entrySet().stream()
                                        .map(rule -> rule.getKey() + ": " + rule.getValue())
                                        .collect(Collectors.joining(" ")),
                        Facts.NONE.with("count", rules.size()).with("max", max).with("rules", rules))
                .demanding(
                        "At most " + max + " rules are in force.",
                        spec.switchable().stream().map(Rule::path).toList());
    }

    /** No name means two kinds of thing, and none that the designer gives holds a reserved word. */
    ProbeOutcome oneMeaning(List<String> reserved) {
        Map<String, Set<String>> meanings = new LinkedHashMap<>();
        BiConsumer<String, String> add =
                (word, meaning) -> meanings.computeIfAbsent(word.toLowerCase(Locale.ROOT), key -> new LinkedHashSet<>())
                        .add(meaning);
        gameWords(add);
        List<String> clashes = new ArrayList<>();
        Set<String> keys = new LinkedHashSet<>();
        List<OwnWord> own = ownWords();
        own.forEach(each -> add.accept(each.name(), each.meaning()));
        for (OwnWord each : own) {
            int before = clashes.size();
            reserved.stream()
                    .filter(word -> Pattern.compile("(?iu)(?<!\\p{L})" + Pattern.quote(word) + "(?!\\p{L})")
                            .matcher(each.name())
                            .find())
                    .forEach(word -> clashes.add(Words.quote(word) + " is reserved, but is in the name of "
                            + each.meaning() + ", " + Words.quote(each.name())));
            if (clashes.size() > before
                    || meanings.getOrDefault(each.name().toLowerCase(Locale.ROOT), Set.of())
                                    .size()
                            > 1) {
                keys.add(each.path());
            }
        }
        meanings.forEach((word, all) -> {
            if (all.size() > 1 && reserved.stream().noneMatch(word::equalsIgnoreCase)) {
                clashes.add(Words.quote(word) + " is " + Words.list(all, "and"));
            }
        });
        List<String> distinct = clashes.stream().distinct().toList();
        return ProbeOutcome.of(
                        distinct.isEmpty(),
                        distinct.isEmpty()
                                ? "Each of " + meanings.size() + " words has one meaning."
                                : String.join("; ", distinct) + ".",
                        Facts.NONE.with("words", meanings.size()).with("clashes", distinct))
                .demanding(
                        "No word names two kinds of thing"
                                + (reserved.isEmpty() ? "" : ", and no name holds " + Words.list(reserved, "or")) + ".",
                        List.copyOf(keys));
    }

    private void gameWords(BiConsumer<String, String> add) {

        List<String> verbs = Verb.inPlay(spec);
        verbs.forEach(verb -> add.accept(verb, "an action"));
        spec.rules().inForce().stream()
                .map(Rule::name)
                .filter(name -> !verbs.contains(name))
                .forEach(name -> add.accept(name, "a rule"));
        spec.rules().styles().values().stream().sorted().forEach(style -> add.accept(Setting.word(style), "a style"));
        Stream.of("blank", "wild").forEach(face -> add.accept(face, "a kind of face"));
        Stream.of("slot", "face", "hp", "energy").forEach(word -> add.accept(word, "a part of the game"));
        spec.ownDice().forEach(die -> add.accept(die.kind(), "a die"));
        Stream.concat(
                        spec.inPlay().effects().stream(),
                        spec.cards().stream()
                                .filter(card -> spec.hasSlots())
                                .flatMap(card -> card.effects().all()))
                .flatMap(effect -> effect instanceof Effect.Shift shift ? Stream.of(shift) : Stream.empty())
                .map(Effect.Shift::quantity)
                .filter(quantity -> quantity.type() == Quantity.Type.STATUS
                        ? spec.statuses().get(quantity.status()).source() == Status.Source.BUILT_IN
                        : quantity.type() != Quantity.Type.ENERGY)
                .forEach(quantity -> add.accept(quantity.word(), "an effect"));
    }

    /** A card's reward and a counter's passive may have its name, since they are that very thing to a player. */
    private List<OwnWord> ownWords() {
        return Stream.of(
                        spec.elements().stream().map(element -> new OwnWord(element, "an element", "dice")),
                        spec.cardsInPlay()
                                .filter(card -> card.kind() != Card.Kind.FACE)
                                .map(card -> new OwnWord(card.name(), "a card", card.path())),
                        spec.statusesInPlay()
                                .filter(status -> status.source() != Status.Source.BUILT_IN)
                                .map(status -> status.source() == Status.Source.COUNTERS
                                        ? OwnWord.under(
                                                "counters", status.quantity().word(), "a counter")
                                        : OwnWord.under(
                                                "statuses", status.quantity().word(), "a status")),
                        spec.loudPassives().stream()
                                .filter(passive -> !(passive.holder() instanceof Passive.OfStatus of)
                                        || !of.status()
                                                .word()
                                                .equalsIgnoreCase(passive.rule().name()))
                                .map(passive -> new OwnWord(
                                        passive.rule().name(),
                                        "a passive",
                                        passive.rule().path())),
                        spec.enemiesInPlay().map(enemy -> new OwnWord(enemy.name(), "an enemy", enemy.path())),
                        spec.run().rewards().stream()
                                .filter(reward -> reward.card() == Card.NONE)
                                .map(reward -> OwnWord.under("run.rewards", reward.name(), "a reward")))
                .flatMap(words -> words)
                .toList();
    }

    /** A base face shows one thing. A card shows its name and its element, and a level too if its worth changes in play. */
    ProbeOutcome faceLoad(int max) {

        boolean etches = Verb.inPlay(spec).contains("etch");
        List<Card> cards = spec.inPlay().cards().stream()
                .filter(card -> etches || spec.isOnADie(card))
                .map(spec.cards()::get)
                .toList();
        List<Card> changing =
                cards.stream().filter(card -> !card.effects().isFixed()).toList();
        List<String> levelled = changing.stream().map(Card::name).toList();
        int most = cards.isEmpty() ? 1 : levelled.isEmpty() ? 2 : MOST_ON_A_FACE;
        String what = switch (most) {
            case 1 -> "A face shows 1 thing, a slot or an element";
            case 2 -> "A face shows up to 2 things, a card and its element";
            default ->
                "A face with " + Words.list(levelled, "or")
                        + " shows 3 things: the card, its element, and a worth that changes in play";
        };
        return ProbeOutcome.of(
                        most <= max,
                        what + "; wanted: at most " + max + ".",
                        Facts.NONE.with("most", most).with("max", max).with("cards", levelled))
                .demanding(
                        "No face shows more than " + max + (max == 1 ? " thing." : " things."),
                        max == 1
                                ? List.of(etches ? "rules.etch" : "dice")
                                : changing.stream().map(Card::path).toList());
    }
}
