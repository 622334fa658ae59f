package dev.dicelab.prototypes.players;

import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default output, at the default budget, on fights where the script alone gives a wrong answer. */
@Tag("slow")
class PlantedTest {
    private static final String PLANTED = "src/test/resources/planted/";

    private static List<String> calls(JsonNode experiment, String cell) {
        JsonNode finding = experiment
                .get("findings")
                .valueStream()
                .filter(each -> each.get("cell").asText().endsWith(cell))
                .findFirst()
                .orElseThrow();
        return Stream.of("script", "expert", "verdict")
                .map(field -> finding.get(field).asText())
                .toList();
    }

    @Test
    void anOptionIsNotSaidToHurt() {
        assertThat(calls(
                        experiment("run: [" + PLANTED + "witch.yaml, " + PLANTED + "may-scrape.yaml]"),
                        "may-scrape/competent"))
                .containsExactly("harder", "easier", "depends-on-player");
    }

    @Test
    void aRelicThatWinsEveryFightIsNotSaidToBeInTheWay() {
        JsonNode ablation = experiment("ablate: " + PLANTED + "engine.yaml");

        assertThat(calls(ablation, "no whetstone")).containsExactly("easier", "harder", "depends-on-player");
        assertThat(ablation.at("/findings/3/text").asText())
                .containsPattern(
                        "harder for the expert.*wins nearly always, with a margin of \\d+ HP in place of \\d+ HP");
        assertThat(texts(ablation.get("habits"), "/move")).contains("scrape the number die");
    }

    @Test
    void aCardThatCanStayInTheHandIsNotSaidToLoseTheFight() {
        JsonNode cards = experiment("cards: " + PLANTED + "trap.yaml");
        JsonNode pact = cards.at("/cards/8");

        assertThat(calls(cards, "+1 pact")).containsExactly("harder", "unclear", "depends-on-player");
        assertThat(texts(pact.get("worth"), "/policy")).containsExactly("competent", "expert");
        assertThat(pact.at("/worth/1/winRate/value").asDouble()).isCloseTo(0, within(0.03));
    }

    @Test
    void aDearerScrapeNeverHelpsTheExpert() {
        List<JsonNode> margins = experiment("sweep: v26, vary: {rules.scrape.cost: 0..4}")
                .get("cells")
                .valueStream()
                .skip(5)
                .map(cell -> cell.at("/metrics/margin"))
                .toList();

        assertThat(margins).hasSize(5);
        for (int cost = 1; cost < margins.size(); cost++) {
            assertThat(margins.get(cost).get("value").asDouble())
                    .isLessThan(margins.get(cost - 1).get("high").asDouble());
        }
        assertThat(margins.get(4).get("high").asDouble())
                .isLessThan(margins.get(0).get("low").asDouble());
    }

    @ParameterizedTest
    @CsvSource({
        "enemy.hp: 61, 0.99",
        "enemy.hp: 150, 0.85",
        "rules.nudge: off, 0.78",
        "rules.etch: off, 0.18",
        "rules.resolution: both-match, 0.75"
    })
    void theExpertReachesItsFloors(String change, double floor) {
        assertThat(experiment("run: v26, policy: expert, games: 4000, set: {" + change + "}")
                        .at("/cells/0/metrics/winRate/value")
                        .asDouble())
                .isGreaterThan(floor);
    }
}
