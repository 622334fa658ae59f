package dev.dicelab.prototypes.combat.probe;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.probe.ProbeOutcome;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Spec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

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
                return games -> new RollProbes(games).action(verbs);
            })),
            watching("roll-paid", games -> new RollProbes(games).paid()),
            watching("roll-cost-binds", games -> new RollProbes(games).binds()),
            watching("roll-bounded", games -> new RollProbes(games).bounded()),
            watching("roll-no-profit", games -> new RollProbes(games).noProfit()),
            watching(
                    "elements-differ",
                    games -> games.watchedBy(ElementWatch.class, ElementWatch::new)
                            .finding(games.count())),
            watching("face-action", games -> new FaceProbes(games).action()),
            watching("face-lasts", games -> new FaceProbes(games).lasts()),
            watching("face-visible", games -> new FaceProbes(games).visible()),
            watching("face-testable", games -> new FaceProbes(games).testable()),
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

    private static Map.Entry<String, Check> watching(String name, Probed.Probe probe) {
        return Map.entry(name, new Check(Keys.of(), (spec, clause) -> probe));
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
