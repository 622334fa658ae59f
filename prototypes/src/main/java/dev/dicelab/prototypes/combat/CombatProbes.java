package dev.dicelab.prototypes.combat;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.probe.Finding;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** The kinds of clause that only a fight can answer. */
final class CombatProbes {
    private record Check(List<String> keys, BiFunction<Combat, Setting, Probed.Probe> reader) {}

    private static final Map<String, Check> CHECKS = new TreeMap<>(Map.ofEntries(
            Map.entry("roll-action", new Check(List.of("verb"), (game, clause) -> {
                List<String> verbs = clause.find("verb")
                        .map(verb -> List.of(RollProbes.VERBS.get(verb.indexIn(RollProbes.VERBS))))
                        .orElse(RollProbes.VERBS);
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
                    "max",
                    (rules, clause) -> rules.ruleBudget(max(clause, Legibility.MOST_RULES, "rules in a prototype"))),
            reading(
                    "face-load",
                    "max",
                    (rules, clause) -> rules.faceLoad(max(clause, Legibility.MOST_ON_A_FACE, "things on a face"))),
            reading(
                    "one-meaning",
                    "reserved",
                    (rules, clause) ->
                            rules.oneMeaning(clause.find("reserved").map(Setting::oneOrMore).orElse(List.of()).stream()
                                    .map(Setting::text)
                                    .toList()))));

    private CombatProbes() {}

    private static Map.Entry<String, Check> watching(String name, Probed.Probe probe) {
        return Map.entry(name, new Check(List.of(), (game, clause) -> probe));
    }

    private static Map.Entry<String, Check> reading(
            String name, String key, BiFunction<Legibility, Setting, Finding> reader) {
        return Map.entry(name, new Check(List.of(key), (game, clause) -> {
            Finding finding = reader.apply(new Legibility(game), clause);
            return games -> finding;
        }));
    }

    private static int max(Setting clause, int most, String what) {
        Setting max = clause.get("max");
        int value = max.integer(1, SetupReader.MAX_NUMBER);
        if (value >= most && max.decimal().isPresent()) {
            throw max.error(
                    "this can never fail: there are at most " + most + " " + what + "; tighten it, or take it out");
        }
        return value;
    }

    static Map<String, List<String>> keys() {
        Map<String, List<String>> keys = new LinkedHashMap<>();
        CHECKS.forEach((name, check) -> keys.put(name, check.keys()));
        return keys;
    }

    static Probed.Probe read(Combat game, String check, Setting clause) {
        return requireNonNull(CHECKS.get(check)).reader().apply(game, clause);
    }
}
