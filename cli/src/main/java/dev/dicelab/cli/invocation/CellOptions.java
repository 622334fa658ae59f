package dev.dicelab.cli.invocation;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.SharedOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say who plays, and on what terms. */
public final class CellOptions {
    @Option(
            names = "--policy",
            paramLabel = "P",
            description =
                    "Who plays: a built-in or a file (default: competent, with expert to check comparisons). Repeat to compare.")
    public List<String> policies = new ArrayList<>();

    @Option(
            names = "--opponent",
            paramLabel = "P",
            description = "The second seat of a two-seat game (default: the same policy).")
    private @Nullable String opponent;

    @Option(names = "--seed", paramLabel = "TEXT", description = "The same seed gives the same games (default: 1).")
    private @Nullable String seed;

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            description = "Change a setting, such as enemy.hp=70, rules.etch=off or policy.bankAt=400.")
    private List<String> changes = new ArrayList<>();

    public SharedOptions shared(List<String> players, OptionalLong games, OptionalDouble precision) {
        return new SharedOptions(
                players.stream()
                        .map(policy -> Reference.typed("--policy", policy))
                        .toList(),
                opponent == null ? null : Reference.typed("--opponent", opponent),
                Change.parseSets(changes),
                seed == null ? null : Setting.option("--seed", seed).text(),
                games,
                precision);
    }
}
