package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** One run of {@code check}, read from its JSON. */
record Checked(Dicelab run, JsonNode experiment) {
    /** Further arguments are prototypes and options. */
    static Checked against(Object charter, Object... more) {
        Dicelab run = Dicelab.run(
                "check --format json --charter",
                Stream.concat(Stream.of(charter), Stream.of(more)).toArray());
        assertThat(run.exit()).as(run.err()).isIn(ExitCode.DONE, ExitCode.ANSWER_IS_NO, ExitCode.UNDECIDED);
        return new Checked(run, run.json().at("/experiments/0"));
    }

    /** A charter of one clause, with the id {@code c}. */
    static Checked clause(String keys, Object... more) {
        return against("{clauses: [{id: c, " + keys + "}]}", more);
    }

    JsonNode only() {
        assertThat(experiment.get("verdicts")).hasSize(1);
        return experiment.at("/verdicts/0");
    }

    /** The prototype is given by the start of its name. */
    JsonNode find(String prototype, String clause) {
        return experiment
                .get("verdicts")
                .valueStream()
                .filter(verdict -> verdict.get("prototype").asText().startsWith(prototype)
                        && verdict.get("clause").asText().equals(clause))
                .findFirst()
                .orElseThrow();
    }

    String verdict(String prototype, String clause) {
        return find(prototype, clause).get("verdict").asText();
    }

    /** Runs a suggested command with the arguments that a real shell makes of it. */
    static Dicelab follow(JsonNode command, Object... more) throws IOException {
        Process shell =
                new ProcessBuilder("sh", "-c", "dicelab() { printf '%s\\0' \"$@\"; }; " + command.asText()).start();
        List<String> words = List.of(new String(shell.getInputStream().readAllBytes(), UTF_8).split("\0", 0));
        return Dicelab.run(
                words.get(0),
                Stream.concat(words.stream().skip(1), Stream.of(more)).toArray());
    }
}
