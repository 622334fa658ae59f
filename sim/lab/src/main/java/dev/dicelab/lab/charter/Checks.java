package dev.dicelab.lab.charter;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.RecipeKeys;
import dev.dicelab.lab.results.Discovery;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** The kinds of clause: those for any game, and those that a game adds. */
final class Checks {
    private record Check(Keys keys, BiFunction<Clause, Candidate, Question> reader) {}

    private static final Map<String, Check> COMMON = new TreeMap<>(Map.ofEntries(
            Map.entry("band", played(BandQuestion::read, BandQuestion.KEYS)),
            Map.entry("gap", played(GapQuestion::read, GapQuestion.KEYS)),
            Map.entry("load-bearing", played(GapQuestion::loadBearing, GapQuestion.LOAD_BEARING_KEYS)),
            Map.entry("no-dead-cards", played(UseQuestion::cards, UseQuestion.KEYS)),
            Map.entry("no-dead-verbs", played(UseQuestion::verbs, UseQuestion.KEYS)),
            Map.entry("no-drift", played(DriftQuestion::read, DriftQuestion.KEYS)),
            Map.entry("plays-cleanly", played(CleanQuestion::read, Keys.of())),
            Map.entry("additive", new Check(Additive.KEYS, Additive::read)),
            Map.entry("no-endless-turn", hunted(Discovery.Kind.LOOP)),
            Map.entry("no-broken-combo", hunted(Discovery.Kind.COMBO)),
            Map.entry("no-dominant-card", hunted(Discovery.Kind.DOMINANT))));

    private Checks() {}

    private static Check played(BiFunction<Clause, Candidate, Question> reader, Keys keys) {
        return new Check(keys.and(RecipeKeys.ALL), reader);
    }

    private static Check hunted(Discovery.Kind kind) {
        return new Check(HuntQuestion.KEYS, (clause, candidate) -> HuntQuestion.read(kind, clause, candidate));
    }

    /** Each kind with the keys that it adds to a clause, given the kinds that games declare. */
    static Map<String, Keys> keys(Map<String, Keys> probes) {
        Map<String, Keys> kinds = new LinkedHashMap<>();
        COMMON.forEach((name, check) -> kinds.put(name, check.keys()));
        probes.forEach((name, keys) -> kinds.putIfAbsent(name, keys.and(RecipeKeys.ALL)));
        return kinds;
    }

    /** A game in play tells only the names of its clauses' keys. */
    private static Keys named(List<String> names) {
        return Keys.of(
                names.stream().map(name -> Key.of(name, Shape.anything(), "")).toList());
    }

    /** For a clause that is at fault there is a stand-in, so that the others are read too. It is never settled. */
    static Question read(Clause clause, Candidate candidate) {
        return clause.body()
                .attempt(body -> question(clause, candidate))
                .orElseGet(() -> new Settled(candidate.standIn(clause), Evidence.of(false, "", Facts.NONE)));
    }

    private static Question question(Clause clause, Candidate candidate) {
        Map<String, Check> checks = new LinkedHashMap<>(COMMON);
        if (candidate.loaded().game().byMoves() instanceof Probed game) {
            game.probes()
                    .forEach((name, keys) -> checks.putIfAbsent(
                            name, played((own, about) -> ProbeQuestion.read(name, own, about), named(keys.names()))));
        }
        if (Clause.CHECK.at(clause.body()).isEmpty()) {
            // A misspelt key says more than a missing one.
            clause.allow(checks.values().stream()
                    .flatMap(check -> check.keys().names().stream())
                    .distinct()
                    .toList());
        }
        Check check = clause.check().among(checks);
        clause.allow(check.keys().names());
        return check.reader().apply(clause, candidate);
    }

    /** Checks what can be checked of a clause that is for none of the prototypes at hand. */
    static void skim(Clause clause) {
        clause.check()
                .attempt(Setting::text)
                .map(name -> COMMON.get(name.toLowerCase(Locale.ROOT)))
                .ifPresent(check -> clause.allow(check.keys().names()));
    }
}
