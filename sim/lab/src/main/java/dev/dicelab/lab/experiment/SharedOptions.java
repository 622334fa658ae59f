package dev.dicelab.lab.experiment;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.run.Effort;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings that all experiments share, as one place gives them: the command line, a study, or one of its
 * experiments. What a place leaves out is empty or null.
 */
public record SharedOptions(
        List<Reference> policies,
        @Nullable Reference opponent,
        List<Change> changes,
        @Nullable String seed,
        OptionalLong games,
        OptionalDouble precision) {
    static final List<String> KEYS = List.of("policy", "opponent", "set", "seed", "games", "precision");

    static SharedOptions in(Setting map, Path folder) {
        List<Change> changes = new ArrayList<>();
        map.attempt("set", Setting::mapping)
                .ifPresent(set -> set.entries()
                        .forEach((path, value) -> map.check(whole -> changes.add(Change.in(path, value, folder)))));
        return new SharedOptions(
                map.attempt("policy", policies -> references(policies, folder)).orElse(List.of()),
                map.attempt("opponent", opponent -> Reference.in(opponent, folder))
                        .orElse(null),
                changes,
                map.attempt("seed", Setting::text).orElse(null),
                map.attempt("games", Effort::games).map(OptionalLong::of).orElse(OptionalLong.empty()),
                map.attempt("precision", Effort::precision)
                        .map(OptionalDouble::of)
                        .orElse(OptionalDouble.empty()));
    }

    static List<Reference> references(Setting names, Path folder) {
        if (names.oneOrMore().isEmpty()) {
            throw names.error("the list is empty");
        }
        return names.oneOrMore().stream()
                .map(name -> Reference.in(name, folder))
                .toList();
    }

    /** These, where they say something, and else the others. Games and precision go together; changes add up. */
    SharedOptions over(SharedOptions others) {
        boolean effort = games.isPresent() || precision.isPresent();
        return new SharedOptions(
                policies.isEmpty() ? others.policies : policies,
                opponent == null ? others.opponent : opponent,
                Stream.concat(others.changes.stream(), changes.stream()).toList(),
                seed == null ? others.seed : seed,
                effort ? games : others.games,
                effort ? precision : others.precision);
    }

    SharedOptions withPlayersOf(SharedOptions others) {
        return new SharedOptions(others.policies, others.opponent, changes, seed, games, precision);
    }

    public Request request(String title, List<Reference> prototypes) {
        return new Request(
                title,
                prototypes,
                policies,
                opponent,
                changes,
                seed == null ? Request.DEFAULT_SEED : seed,
                Effort.of(games, precision));
    }
}
