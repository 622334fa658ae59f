package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dicelab.cli.invocation.Streams;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run of the command, in this process. */
record Dicelab(int exit, String out, String err) {
    static final String SAMPLES = "src/test/resources/samples/";
    static final String FIGHT = SAMPLES + "fight.yaml";
    static final String REFERENCE = SAMPLES + "reference-policy.yaml";

    /** The line is split at spaces; further arguments are taken whole. */
    static Dicelab run(String line, Object... more) {
        return typing("", line, more);
    }

    /** With text on standard input. */
    static Dicelab typing(String input, String line, Object... more) {
        return of(input, withoutTheExpert(words(line, more)));
    }

    /** As {@link #run}, and with the second opinion, which takes seconds for each variant. */
    static Dicelab byDefault(String line, Object... more) {
        return of("", words(line, more));
    }

    private static List<String> words(String line, Object... more) {
        return Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(more).map(Object::toString))
                .toList();
    }

    /** Names the default script where the expert would be asked too. A study that names a policy, or solves, is left as it is. */
    private static List<String> withoutTheExpert(List<String> words) {
        List<String> prototypes = IntStream.range(1, words.size())
                .filter(i -> !words.get(i).startsWith("-")
                        && !words.get(i - 1).matches("--(?!explain|force|per-game|allow-command|same-program)[a-z-]+"))
                .mapToObj(words::get)
                .toList();
        boolean asks = switch (words.get(0)) {
            case "ablate", "cards", "sweep" -> true;
            case "run" -> prototypes.size() > 1;
            case "study" -> prototypes.stream().noneMatch(Dicelab::namesAPolicy);
            default -> false;
        };
        return !asks || words.stream().anyMatch(word -> word.matches("--policy.*|--|--allow-command|--help"))
                ? words
                : Stream.concat(words.stream(), Stream.of("--policy=competent")).toList();
    }

    private static boolean namesAPolicy(String study) {
        try {
            return new File(study).isFile()
                    && Files.readAllLines(Path.of(study), ISO_8859_1).stream()
                            .anyMatch(line -> line.matches("policy:.*|.*\\bsolve:.*"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
    static ProcessBuilder process(List<String> options, String... args) {
        ProcessBuilder java = new ProcessBuilder(OwnGamesManual.JAVA, "-XX:TieredStopAtLevel=1", "-Ddicelab.cache=off");
        java.command().addAll(options);
        java.command().addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        java.command().addAll(withoutTheExpert(List.of(args)));
        return java;
    }

    /** The first experiment of a command that must succeed. */
    static JsonNode experiment(String line, Object... more) {
        Dicelab result = run(line.replaceFirst("^\\w+", "$0 --format json"), more);
        assertThat(result.exit()).as(result.err()).isZero();
        return result.json().at("/experiments/0");
    }

    JsonNode json() {
        try {
            return new ObjectMapper().readTree(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> texts(JsonNode array, String pointer) {
        return array.valueStream().map(item -> item.at(pointer).asText()).toList();
    }
}
