package dev.dicelab.reports.answers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dicelab.reports.Reports;
import dev.dicelab.testing.Studies;
import org.jsoup.Jsoup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The script finds Soft a little easier than V26, and Straw much easier. The expert's figures are then put in. */
class ExpertTextTest {
    private static final JsonNode PLAYED = Studies.json(Studies.play(
            "run: [v26, {extends: v26, name: Soft, enemy: {hp: 56}}, {extends: v26, name: Straw, enemy: {hp: 48}}],"
                    + " games: 1000, set: {policy.fights: 10, policy.trainings: 2}"));

    @ParameterizedTest
    @CsvSource({
        "0.6, higher, 0.8, higher, The expert agrees",
        "0.8, higher, 0.6, higher, That depends on the player",
        "0.61, higher, 0.6, higher, The expert may rank them otherwise",
        "0.2, lower, 0.8, higher, That depends on the player",
        "0.41, unclear, 0.8, higher, The expert confirms only part of that",
        "0.41, unclear, 0.42, unclear, The expert does not confirm that"
    })
    void theExpertAgreesOnlyIfItsVerdictsAndItsOrderDo(
            double soft, String ofSoft, double straw, String ofStraw, String stance) {
        JsonNode results = PLAYED.deepCopy();
        JsonNode run = results.at("/experiments/0");
        figure(run.at("/cells/3"), 0.4);
        figure(run.at("/cells/4"), soft);
        figure(run.at("/cells/5"), straw);
        figure(run.at("/comparisons/2"), soft - 0.4).put("verdict", ofSoft);
        figure(run.at("/comparisons/3"), straw - 0.4).put("verdict", ofStraw);

        assertThat(Jsoup.parse(Reports.html(Reports.stored(results.toString())))
                        .select(".pair .answer")
                        .eachText())
                .satisfiesExactly(
                        script -> assertThat(script).startsWith("For the script, Straw is the easiest"),
                        expert -> assertThat(expert).startsWith(stance + ":"));
    }

    private static ObjectNode figure(JsonNode holder, double value) {
        return ((ObjectNode) holder.at("/metrics/winRate"))
                .put("value", value)
                .put("low", value - 0.02)
                .put("high", value + 0.02);
    }
}
