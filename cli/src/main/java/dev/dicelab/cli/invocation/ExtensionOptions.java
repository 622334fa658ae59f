package dev.dicelab.cli.invocation;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The cell factory of one command line, with whatever its options add to it. */
@Command
public final class ExtensionOptions implements AutoCloseable {
    public static final String SAME_PROGRAM = "--same-program";

    private static final int MAX_TIMEOUT_SECONDS = 86_400;

    private final Set<String> jars = new LinkedHashSet<>();
    private boolean commands;
    private boolean sameProgram;
    private List<Path> plugins = List.of();
    private @Nullable CellFactory factory;

    @Option(
            names = "--command-timeout",
            paramLabel = "SECONDS",
            scope = ScopeType.INHERIT,
            order = 102,
            description = "How long such a program may take over one answer (default: 60).")
    private @Nullable String timeout;

    /** A field would lose the jars named before the subcommand when more are named after it. */
    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            scope = ScopeType.INHERIT,
            order = 100,
            description = "Add the games, policies and built-ins of a jar. Repeat for several.")
    void addPlugins(List<String> named) {
        jars.addAll(named);
    }

    @Option(
            names = "--allow-command",
            scope = ScopeType.INHERIT,
            order = 101,
            description = "Let a prototype with 'game: command' start its program.")
    void allowCommands(boolean allowed) {
        commands = allowed;
    }

    @Option(
            names = SAME_PROGRAM,
            scope = ScopeType.INHERIT,
            order = 103,
            description =
                    "Reuse the last run's games of such a program: you vouch that it, and all that it loads, is unchanged.")
    void vouchForProgram(boolean same) {
        sameProgram = same;
    }

    /** Those whose code may have run. */
    public List<Path> plugins() {
        return plugins;
    }

    CellFactory factory() {
        if (factory == null) {
            plugins = jars.stream()
                    .map(jar ->
                            TextFile.locate(Path.of(""), jar, problem -> new InputException("--plugin: " + problem)))
                    .toList();
            factory = CellFactory.discover(
                    new Extensions(
                            plugins,
                            commands,
                            sameProgram,
                            timeout == null
                                    ? Extensions.NONE.timeoutSeconds()
                                    : Setting.option("--command-timeout", timeout)
                                            .integer(1, MAX_TIMEOUT_SECONDS)),
                    players());
        }
        return factory;
    }

    /** The folder of trained players, in the cache that the launcher or the user names, or else the user's usual one. */
    private static @Nullable Path players() {
        Function<String, Optional<String>> variable =
                name -> Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
        String cache = Optional.ofNullable(System.getProperty("dicelab.cache"))
                .or(() -> variable.apply("DICELAB_CACHE"))
                .orElseGet(() -> variable.apply("XDG_CACHE_HOME").orElse(System.getProperty("user.home") + "/.cache")
                        + "/dicelab");
        try {
            return cache.equals("off") ? null : Path.of(cache, "players");
        } catch (InvalidPathException notInThisLocale) {
            return null;
        }
    }

    @Override
    public void close() {
        if (factory != null) {
            factory.close();
        }
    }
}
