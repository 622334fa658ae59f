package dev.dicelab.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Plug-ins that are built once, against the core alone, and are not on the tests' class path. */
public final class PluginJars {
    public static final String GAMES = "META-INF/services/" + GameType.class.getName();

    private static final String SOURCES =
            (Files.exists(Path.of("../sim")) ? "../sim/lab/" : "") + "src/test/resources/plugin/";

    /** A game for two, with the abilities that the example lacks, and with faults to order. */
    public static final Path STAKES = Path.of("target/own-games/stakes.jar");

    static {
        String classes = "target/own-games/stakes";
        compile(classes, "Stakes");
        run("jar", List.of("--create", "--file", STAKES.toString(), "-C", classes, "."));
        write(STAKES, with(STAKES, GAMES, "stakes.Stakes"));
    }

    private PluginJars() {}

    /** Compiles sources of the tests' plug-ins into a folder. */
    public static void compile(String classes, String... names) {
        run(
                "javac",
                Stream.concat(
                                Stream.of("-cp", locationOf(Game.class), "-d", classes),
                                Stream.of(names).map(name -> SOURCES + name + ".java"))
                        .toList());
    }

    /** A jar's entries, with one added or replaced. */
    public static Map<String, byte[]> with(Path jar, String name, String text) {
        Map<String, byte[]> entries = entries(jar);
        entries.put(name, text.getBytes(UTF_8));
        return entries;
    }

    public static Map<String, byte[]> entries(Path jar) {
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

    public static Path write(Path jar, Map<String, byte[]> entries) {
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

    /** Runs a tool of the JDK. */
    public static void run(String tool, List<String> args) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(out, out, args.toArray(String[]::new)))
                .as(said.toString())
                .isZero();
    }

    /** The jar or folder that a class came from. */
    public static String locationOf(Class<?> type) {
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
