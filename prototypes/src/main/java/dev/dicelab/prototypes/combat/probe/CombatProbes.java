package dev.dicelab.prototypes.combat.probe;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The kinds of clause that only a fight can answer. */
public final class CombatProbes {
    private record Check(Keys keys, BiFunction<Spec, Setting, Probed.Probe> reader) {}

    private static final Key<String> VERB = Key.of(
                    "verb", Shape.word(RollProbes.VERBS), "The verb that must change a roll.")
            .byDefault("either");
    private static final Key<Integer> MAX = Key.of(
                    "max", Shape.whole(1, Spec.MAX_NUMBER), "The most that there may be.")
            .needed();
    private static final Key<List<String>> RESERVED = Key.of(
                    "reserved", Shape.oneOrMore(Shape.text()), "Words that no name may hold.")
            .orElse(List.of());

    private static final Map<String, Check> CHECKS = new TreeMap<>(Map.ofEntries(
            Map.entry("roll-action", new Check(Keys.of(VERB), (spec, clause) -> {
                List<String> verbs = VERB.find(clause).map(List::of).orElse(RollProbes.VERBS);
                return games -> new RollProbes(games)
                        .action(verbs)
                        .demanding(
                                "The player can pay to change a roll, by " + Words.list(verbs, "or") + ".",
                                verbs.stream().map(verb -> "rules." + verb).toList());
            })),
            ofRolls("roll-paid", RollProbes::paid, "Each action that changes a roll has a cost, and takes it.", "cost"),
            ofRolls(
                    "roll-cost-binds",
                    RollProbes::binds,
                    "The player is sometimes too short of energy to change a roll.",
                    "cost"),
            ofRolls(
                    "roll-bounded",
                    RollProbes::bounded,
                    "The player cannot go on changing a roll for ever.",
                    "perTurn"),
            ofRolls(
                    "roll-no-profit",
                    RollProbes::noProfit,
                    "Changing a roll never leaves more energy than before.",
                    "cost"),
            watching(
                    "elements-differ",
                    (spec, games) -> games.watchedBy(ElementWatch.class, ElementWatch::new)
                            .finding(games.count())
                            .demanding("Each element does something of its own to the dice.", List.of("rules.styles"))),
            ofFaces("face-action", FaceProbes::action, "The player can change a face during a turn."),
            ofFaces(
                    "face-lasts",
                    FaceProbes::lasts,
                    "A face that the player changed early can last to the end of the fight."),
            ofFaces("face-visible", FaceProbes::visible, "A changed face shows at the player's next choice."),
            ofFaces(
                    "face-testable",
                    FaceProbes::testable,
                    "The action that changes a face does so again when it is repeated on a copy."),
            reading(
                    "rule-budget",
                    MAX,
                    (rules, clause) -> rules.ruleBudget(max(clause, RuleProbes.MOST_RULES, "rules in a prototype"))),
            reading(
                    "face-load",
                    MAX,
                    (rules, clause) -> rules.faceLoad(max(clause, RuleProbes.MOST_ON_A_FACE, "things on a face"))),
            reading("one-meaning", RESERVED, (rules, clause) -> rules.oneMeaning(RESERVED.in(clause)))));

    private CombatProbes() {}

    private static Map.Entry<String, Check> watching(String name, BiFunction<Spec, Probed.Games, ProbeOutcome> probe) {
        return Map.entry(name, new Check(Keys.of(), (spec, clause) -> games -> probe.apply(spec, games)));
    }

    /** The key is the one to look at in each rule that changes a roll. With no such rule, one has to be added. */
    private static Map.Entry<String, Check> ofRolls(
            String name, Function<RollProbes, ProbeOutcome> probe, String demand, String key) {
        return watching(name, (spec, games) -> {
            List<String> keys = RollProbes.VERBS.stream()
                    .filter(spec.rules()::has)
                    .map(verb -> "rules." + verb + "." + key)
                    .toList();
            return probe.apply(new RollProbes(games))
                    .demanding(demand, keys.isEmpty() ? List.of("rules.nudge", "rules.reroll") : keys);
        });
    }

    private static Map.Entry<String, Check> ofFaces(
            String name, Function<FaceProbes, ProbeOutcome> probe, String demand) {
        return watching(
                name,
                (spec, games) ->
                        probe.apply(new FaceProbes(games)).demanding(demand, List.of("rules.etch", "rules.scrape")));
    }

    private static Map.Entry<String, Check> reading(
            String name, Key<?> key, BiFunction<RuleProbes, Setting, ProbeOutcome> reader) {
        return Map.entry(name, new Check(Keys.of(key), (spec, clause) -> {
            ProbeOutcome finding = reader.apply(new RuleProbes(spec), clause);
            return games -> finding;
        }));
    }

    private static int max(Setting clause, int most, String what) {
        Setting max = MAX.get(clause);
        int value = MAX.in(clause);
        if (value >= most && max.decimal().isPresent()) {
            throw max.error(
                    "this can never fail: there are at most " + most + " " + what + "; tighten it, or take it out");
        }
        return value;
    }

    public static Map<String, Keys> keys() {
        Map<String, Keys> keys = new LinkedHashMap<>();
        CHECKS.forEach((name, check) -> keys.put(name, check.keys()));
        return keys;
    }

    public static List<Probed.Trait> audit(Probed.Games games) {
        return new FaceProbes(games).audit();
    }

    public static Probed.Probe read(Spec spec, String check, Setting clause) {
        return requireNonNull(CHECKS.get(check)).reader().apply(spec, clause);
    }
}
