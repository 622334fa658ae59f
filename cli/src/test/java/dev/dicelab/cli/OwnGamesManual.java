package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Game;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The manual's page on games of one's own, with its paths as they are from this module's folder. */
final class OwnGamesManual {
    static final String OUT = "target/own-games/";
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private OwnGamesManual() {}

    static String block(String language) {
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
    static Stream<String> lines(String program) {
        return blocks("console")
                .flatMap(String::lines)
                .filter(line -> line.startsWith("$ " + program + " "))
                .map(line -> line.substring(program.length() + 3)
                        .replace("examples/", "../examples/")
                        .replace("out/", OUT));
    }

    /** Runs its line for a tool of the JDK, as a shell would. */
    static void follow(String tool) {
        run(
                tool,
                Stream.of(lines(tool).findFirst().orElseThrow().split(" ", -1))
                        .flatMap(OwnGamesManual::expanded)
                        .toList());
    }

    private static Stream<String> expanded(String word) {
        if (word.startsWith("cli/target/lib/dicelab-core-")) {
            assertThat(word).endsWith(Dicelab.run("--version").out().strip().replace("dicelab ", "-") + ".jar");
            return Stream.of(locationOf(Game.class));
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

    static void run(String tool, List<String> args) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(out, out, args.toArray(String[]::new)))
                .as(said.toString())
                .isZero();
    }

    /** The jar or folder that a class came from. */
    static String locationOf(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
