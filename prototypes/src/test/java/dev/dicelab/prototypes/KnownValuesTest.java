package dev.dicelab.prototypes;

import static dev.dicelab.testing.Fixtures.FIGHT;
import static dev.dicelab.testing.Fixtures.REFERENCE;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.metrics;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fights' figures are from two other implementations of the rules, at a million games; the match's are exact. */
class KnownValuesTest {
    private static final String SAME_FIGHT =
            FIGHT + ", " + SAMPLES + "fight-known-face.yaml, " + SAMPLES + "fight-from-sheet.yaml";
    /** Within four standard errors, ours and the figure's together, and its rounding. */
    private static void assertAgrees(
            JsonNode estimate, double known, double knownGames, double games, double rounding) {
        double error = (estimate.get("high").asDouble() - estimate.get("low").asDouble()) / 3.92;
        assertThat(estimate.get("value").asDouble())
                .isCloseTo(known, within(4 * error * Math.sqrt(1 + games / knownGames) + rounding));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "fight.yaml, reference, 0.5728, 9.875, 5.714, 40.79",
        "fight.yaml, random, 0.0770, 11.995, 3.088, 52.31",
        "'fight.yaml, set: {rules.etch: off}',  reference, 0.0004, 9.790, 3.519, 35.03",
        "fight-styles.yaml, reference, 0.7056, 9.707, 5.966, 40.75",
        "fight-styles.yaml, random, 0.1547, 12.044, 3.475, 52.31",
        "fight-everything.yaml, reference, 0.2404, 7.494, 7.854, 38.61",
        "fight-everything.yaml, random, 0.0160, 8.551, 3.578, 44.91"
    })
    void theSampleFightsComeOutAsKnown(
            String sample, String policy, double winRate, double turns, double damage, double actions) {
        JsonNode metrics = metrics("run: " + SAMPLES + sample + ", games: 60000, policy: "
                + (policy.equals("random") ? policy : REFERENCE));
        assertAgrees(metrics.get("winRate"), winRate, 1e6, 6e4, 5e-5);
        assertAgrees(metrics.get("turns"), turns, 1e6, 6e4, 5e-4);
        assertAgrees(metrics.get("damagePerTurn"), damage, 1e6, 6e4, 5e-4);
        assertAgrees(metrics.get("actions"), actions, 1e6, 6e4, 5e-3);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {SAMPLES + "bank-policy.yaml", "bank"})
    void bankingAt300Beats500AsOftenAsIsKnown(String policy) {
        JsonNode metrics = metrics(
                "run: " + SAMPLES + "match.yaml, games: 300000, set: {opponent.bankAt: 500}, policy: " + policy);
        assertAgrees(metrics.get("winRate"), 0.535979, Double.POSITIVE_INFINITY, 3e5, 0);
        assertAgrees(metrics.get("turns"), 7.729, Double.POSITIVE_INFINITY, 3e5, 5e-4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                SAME_FIGHT + "|" + REFERENCE,
                SAME_FIGHT + "|random",
                "v26, v27|competent",
                "v26, v27|random",
                "v26|competent, foresight"
            })
    void theseAllPlayTheSameGames(String prototypes, String policies) {
        JsonNode run = experiment("run: [" + prototypes + "], games: 3000, policy: [" + policies + "]");
        assertThat(run.get("comparisons").findValues("gamesDiffering"))
                .isNotEmpty()
                .allMatch(count -> count.asInt() == 0);
        // Two scripts may reach the same choices by different rules.
        assertThat(run.get("cells").findValues("details").stream()
                        .map(details -> List.of(
                                details.get("distributions"),
                                details.get("builds"),
                                details.get("tables")
                                        .valueStream()
                                        .filter(table ->
                                                !table.get("name").asText().equals("rules"))
                                        .toList()))
                        .distinct())
                .hasSize(1);
    }

    @Tag("slow")
    @Test
    void v26MeetsItsDesignTargets() {
        JsonNode cells =
                experiment("ablate: v26, games: 30000, policy: competent").get("cells");
        assertThat(cells.at("/0/metrics/winRate/value").asDouble()).isCloseTo(0.59, within(0.02));
        assertThat(cells.at("/0/metrics/turns/value").asDouble()).isCloseTo(9.0, within(0.5));
        assertThat(cells.at("/0/metrics/damagePerTurn/value").asDouble()).isCloseTo(6.2, within(0.4));
        assertThat(cells.at("/1/set/rules.etch").asText()).isEqualTo("off");
        assertThat(cells.at("/1/metrics/winRate/high").asDouble()).isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"v26, random, competent", "v27, competent, foresight", "'match, opponent: bank',  bank, competent"})
    void theBetterPolicyWinsMore(String prototype, String worse, String better) {
        assertThat(experiment("run: " + prototype + ", games: 3000, policy: [" + worse + ", " + better + "]")
                        .at("/comparisons/0/metrics/winRate/verdict")
                        .asText())
                .isEqualTo("higher");
    }
}
