package dev.dicelab.reports.layout;

import static dev.dicelab.reports.Reports.stored;
import static dev.dicelab.reports.Reports.text;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.play;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.Reports;
import dev.dicelab.reports.html.HtmlReport;
import dev.dicelab.reports.results.CsvTables;
import dev.dicelab.reports.results.WebPage;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said when no policy is named, and the expert is asked too. */
class SecondOpinionTest {
    private static final String TOKEN = ", games: 40, set: {policy.fights: 10, policy.trainings: 2}";

    @ParameterizedTest
    @ValueSource(
            strings = {"run: [v26, v28, pig]", "ablate: v26", "cards: v01", "sweep: v26, vary: {enemy.hp: 50..52}"})
    void theScriptsCellsComeFirstAsTheyAreAloneAndTheReportCanBeDrawnAgain(String keys) {
        JsonNode alone = experiment(keys + ", games: 40, policy: competent");

        Results results = play(keys + TOKEN);
        JsonNode both = json(results).at("/experiments/0");

        assertThat(alone.has("findings")).isFalse();
        for (String list : List.of("cells", "comparisons")) {
            assertThat(both.get(list).valueStream().toList())
                    .startsWith(alone.get(list).valueStream().toArray(JsonNode[]::new))
                    .hasSizeGreaterThan(alone.get(list).size());
        }
        assertThat(CsvTables.of(results).get("findings.csv"))
                .startsWith("experiment,kind,cell,against,script,expert,verdict,text")
                .hasLineCount(1 + both.get("findings").size());
        assertThat(Reports.html(stored(Json.text(results.envelope()))))
                .isEqualTo(new HtmlReport(WebPage.of(results), results.version()).html());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run: v26",
                "run: [v26, v28], policy: novice",
                "run: [v26, v28], set: {policy: novice}",
                "sweep: v26, vary: {policy.blunder: [0, 0.1]}",
                "sweep: match, vary: {targetScore: [500, 600]}"
            })
    void thereIsNoneForOnePrototypeANamedPlayerOrAnotherGameAndEachAnswerSaysWhoseItIs(String keys) {
        Results results = play(keys + ", games: 40");

        assertThat(results.warnings() + text(results, false)).doesNotContain("expert");
        assertThat(text(results, false).lines().filter(printed -> printed.startsWith("* ")))
                .isNotEmpty()
                .allMatch(answer -> answer.matches("\\* (The script|For the script|With) '?(competent|novice).*"));
    }
}
