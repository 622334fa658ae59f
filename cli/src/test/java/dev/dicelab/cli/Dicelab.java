package dev.dicelab.cli;

import static dev.dicelab.testing.Expected.assertSays;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Streams;
import dev.dicelab.testing.Studies;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command, in this process. */
public record Dicelab(int exit, String out, String err) {

    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** A comparison that names no policy also trains the expert, which takes seconds for each variant. This names one. */
    public static final String SCRIPT_ONLY = "--policy=competent";

    /** The line is split at spaces; further arguments are taken whole. */
    public static Dicelab run(String line, Object... more) {
        return typing("", line, more);
    }

    /** With text on standard input. */
    public static Dicelab typing(String input, String line, Object... more) {
        return of(input, words(line, more));
    }

    private static List<String> words(String line, Object... more) {
        return Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(more).map(Object::toString))
                .toList();
    }

    private static Dicelab of(String input, List<String> words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = words.toArray(String[]::new);
        int exit = Main.run(
                new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintWriter(err), false), args);
        return new Dicelab(exit, out.toString(), err.toString());
    }

    /** The command in a process of its own, with these options for Java. */
    public static ProcessBuilder process(List<String> options, String... args) {
        ProcessBuilder java = new ProcessBuilder(JAVA, "-XX:TieredStopAtLevel=1", "-Ddicelab.cache=off");
        java.command().addAll(options);
        java.command().addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        java.command().addAll(List.of(args));
        return java;
    }

    /** The first experiment of a command that must succeed. */
    public static JsonNode experiment(String line, Object... more) {
        Dicelab result = run(line.replaceFirst("^\\w+", "$0 --format json"), more);
        assertThat(result.exit()).as(result.err()).isZero();
        return result.json().at("/experiments/0");
    }

    public JsonNode json() {
        return Studies.json(out);
    }

    public static void assertRefused(Dicelab result, String... message) {
        assertSays(result.err(), message);
        assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(result.out()).isEmpty();
    }
}
