package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Game;
import dev.dicelab.lab.results.Results;
import dev.dicelab.testing.PluginJars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The manual's page on games of one's own, with its paths as they are from this module's folder. */
public final class OwnGamesManual {
    public static final String OUT = "target/own-games/";

    /** The example, built as the manual says. */
    public static final Path DELVE = Path.of(OUT + "delve.jar");

    static {
        follow("javac");
        follow("jar");
    }

    private OwnGamesManual() {}

    public static String block(String language) {
        return blocks(language).findFirst().orElseThrow();
    }

    private static Stream<String> blocks(String language) {
        try {
            return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                    .matcher(Files.readString(Path.of("../docs/guides/own-games.md")))
                    .results()
                    .map(block -> block.group(1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The arguments of each of its lines that start this program. */
    public static Stream<String> lines(String program) {
        return blocks("console")
                .flatMap(String::lines)
                .filter(line -> line.startsWith("$ " + program + " "))
                .map(line -> line.substring(program.length() + 3)
                        .replace("examples/", "../examples/")
                        .replace("out/", OUT));
    }

    /** Runs its line for a tool of the JDK, as a shell would. */
    private static void follow(String tool) {
        PluginJars.run(
                tool,
                Stream.of(lines(tool).findFirst().orElseThrow().split(" ", -1))
                        .flatMap(OwnGamesManual::expanded)
                        .toList());
    }

    private static Stream<String> expanded(String word) {
        if (word.startsWith("cli/target/lib/dicelab-core-")) {
            assertThat(word).endsWith("-" + Results.productVersion() + ".jar");
            return Stream.of(PluginJars.locationOf(Game.class));
        }
        if (!word.endsWith("/*.java")) {
            return Stream.of(word);
        }
        try (Stream<Path> files = Files.list(Path.of(word.replace("/*.java", "")))) {
            return files.map(Path::toString).toList().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
