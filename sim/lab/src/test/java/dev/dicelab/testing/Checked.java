package dev.dicelab.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.lab.results.Results;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One check against a charter, with its JSON. */
public record Checked(Results results, JsonNode experiment) {
    /** The prototypes are joined by commas. Further keys are those of an experiment. */
    public static Checked against(Object charter, Object prototypes, String... keys) {
        Results results = Studies.play("check: [" + prototypes + "], charter: " + charter
                + Stream.of(keys).map(key -> ", " + key).collect(Collectors.joining()));
        return new Checked(results, Studies.json(results).at("/experiments/0"));
    }

    /** A charter of one clause, with the id {@code c}. */
    public static Checked clause(String clause, Object prototypes, String... keys) {
        return against("{clauses: [{id: c, " + clause + "}]}", prototypes, keys);
    }

    public Answer answer() {
        return Studies.answer(results);
    }

    public String warnings() {
        return String.join("\n", results.warnings());
    }

    public JsonNode only() {
        assertThat(experiment.get("verdicts")).hasSize(1);
        return experiment.at("/verdicts/0");
    }

    /** The prototype is given by the start of its name. */
    public JsonNode find(String prototype, String clause) {
        return experiment
                .get("verdicts")
                .valueStream()
                .filter(verdict -> verdict.get("prototype").asText().startsWith(prototype)
                        && verdict.get("clause").asText().equals(clause))
                .findFirst()
                .orElseThrow();
    }

    public String verdict(String prototype, String clause) {
        return find(prototype, clause).get("verdict").asText();
    }
}
