package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** Plug-ins that are built once, against the core alone, and are not on the tests' class path. */
final class PluginJars {
    static final String GAMES = "META-INF/services/" + GameType.class.getName();

    /** The example, built as the manual says. */
    static final Path DELVE = Path.of(OwnGamesManual.OUT + "delve.jar");

    /** A game for two, with the abilities that the example lacks, and with faults to order. */
    static final Path STAKES = Path.of(OwnGamesManual.OUT + "stakes.jar");

    static {
        OwnGamesManual.follow("javac");
        OwnGamesManual.follow("jar");
        String classes = OwnGamesManual.OUT + "stakes";
        compile(classes, "Stakes");
        OwnGamesManual.run("jar", List.of("--create", "--file", STAKES.toString(), "-C", classes, "."));
        write(STAKES, with(STAKES, GAMES, "stakes.Stakes"));
    }

    private PluginJars() {}

    /** Compiles sources of the tests' plug-ins into a folder. */
    static void compile(String classes, String... names) {
        OwnGamesManual.run(
                "javac",
                Stream.concat(
                                Stream.of("-cp", OwnGamesManual.locationOf(Game.class), "-d", classes),
                                Stream.of(names).map(name -> "src/test/resources/plugin/" + name + ".java"))
                        .toList());
    }

    /** A jar's entries, with one added or replaced. */
    static Map<String, byte[]> with(Path jar, String name, String text) {
        Map<String, byte[]> entries = entries(jar);
        entries.put(name, text.getBytes(UTF_8));
        return entries;
    }

    static Map<String, byte[]> entries(Path jar) {
        Map<String, byte[]> entries = new TreeMap<>();
        try (JarFile file = new JarFile(jar.toFile())) {
            for (JarEntry entry : file.stream().toList()) {
                entries.put(entry.getName(), file.getInputStream(entry).readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }

    static Path write(Path jar, Map<String, byte[]> entries) {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return jar;
    }
}
