package dev.dicelab.lab.charter;

import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.Ruling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The kinds of clause: those for any game, and those that a game adds. */
final class Checks {
    private record Check(List<String> keys, BiFunction<Clause, Candidate, Question> reader) {}

    private static final Map<String, Check> COMMON = new TreeMap<>(Map.of(
            "band", played(BandQuestion::read, "metric", "min", "max"),
            "gap", played(GapQuestion::read, "metric", "min", "max", "against"),
            "load-bearing", played(GapQuestion::loadBearing, "metric", "min", "rule"),
            "no-dead-cards", played(UseQuestion::cards, "min", "except"),
            "no-dead-verbs", played(UseQuestion::verbs, "min", "except"),
            "no-drift", played(DriftQuestion::read, "from", "tolerance"),
            "plays-cleanly", played(CleanQuestion::read),
            "additive", new Check(List.of("base", "rule"), Additive::read)));

    private Checks() {}

    private static Check played(BiFunction<Clause, Candidate, Question> reader, String... keys) {
        return new Check(Stream.concat(Stream.of(keys), Clause.TERMS.stream()).toList(), reader);
    }

    /** For a clause that is at fault there is a stand-in, so that the others are read too. It is never settled. */
    static Question read(Clause clause, Candidate candidate) {
        return clause.body()
                .attempt(body -> question(clause, candidate))
                .orElseGet(() -> new Settled(candidate.standIn(clause), Ruling.Evidence.of(false, "", Facts.NONE)));
    }

    private static Question question(Clause clause, Candidate candidate) {
        Map<String, Check> checks = new LinkedHashMap<>(COMMON);
        if (candidate.loaded().game() instanceof Probed game) {
            game.probes()
                    .forEach((name, keys) -> checks.putIfAbsent(
                            name,
                            played((own, about) -> ProbeQuestion.read(name, own, about), keys.toArray(String[]::new))));
        }
        if (clause.body().find("check").isEmpty()) {
            // A misspelt key says more than a missing one.
            clause.allow(checks.values().stream()
                    .flatMap(check -> check.keys().stream())
                    .distinct()
                    .toList());
        }
        Check check = clause.check().among(checks);
        clause.allow(check.keys());
        return check.reader().apply(clause, candidate);
    }

    /** Checks what can be checked of a clause that is for none of the prototypes at hand. */
    static void skim(Clause clause) {
        clause.check()
                .attempt(Setting::text)
                .map(name -> COMMON.get(name.toLowerCase(Locale.ROOT)))
                .ifPresent(check -> clause.allow(check.keys()));
    }
}
