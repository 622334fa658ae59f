package dev.dicelab.reports;

import static dev.dicelab.reports.Reports.stored;
import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Fixtures.EVERY_EXPERIMENT;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.study;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dicelab.reports.text.TextReport;
import dev.dicelab.testing.Document;
import dev.dicelab.testing.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Results are drawn from their file alone. Those in results-format-1 stand for what users have kept, and are never made again. */
class StoredReportTest {
    private static final Path KEPT = Path.of("src/test/resources/results-format-1");

    private final Mutations mutations = new Mutations();

    @Test
    void anyDamageToResultsGivesAPageOrAClearError(@TempDir Path folder) throws IOException {
        JsonNode study = json(play(study(Files.writeString(folder.resolve("study.yaml"), """
                games: 20
                experiments:
                  - {run: pig, policy: [competent, random]}
                  - {sweep: pig, vary: {targetScore: [10, 20], stake: [0, 1]}, pool: stake}
                  - {tournament: pig, policy: [competent, random]}
                  - {tune: pig, vary: {targetScore: 10..11}, target: {winRate: 0.1..0.9}}
                  - {solve: {extends: pig, targetScore: 5}}
                  - {check: pig, charter: {clauses: [{id: a, check: band, metric: winRate, min: 0.1}]}}
                """), "")));
        List<Document> each = study.get("experiments")
                .valueStream()
                .map(one -> new Document("results", study).with(JsonPointer.compile("/experiments"), List.of(one)))
                .collect(Collectors.toCollection(ArrayList::new));
        each.add(new Document("results", json(Reports.odds("2d4"))));
        mutations.holdsOfTrees(
                50,
                each,
                text -> assertThat(stored(text).terminal().apply(true).sections())
                        .isNotEmpty());
    }

    @Test
    void everyKindOfResultsOfFormatOneIsStillDrawnWithItsFigures() throws IOException {
        JsonNode study = new ObjectMapper().readTree(KEPT.resolve("study.json").toFile());
        assertThat(texts(study.get("experiments"), "/kind"))
                .containsExactly("run", "ablate", "cards", "sweep", "tune", "tournament", "solve", "check");

        StoredReport drawn = StoredReport.from(KEPT.resolve("study.json"));
        String text = TextReport.of(drawn.terminal().apply(false), false);
        String page = Jsoup.parse(Reports.html(drawn)).text();
        List<String> rows = drawn.tables().get().get("cells.csv").lines().toList();
        int row = 1;
        for (JsonNode experiment : study.get("experiments")) {
            assertThat(text.lines()).contains(experiment.get("title").asText());
            assertSays(page, experiment.get("title").asText());
            for (JsonNode cell : experiment.get("cells")) {
                JsonNode first = cell.get("metrics").elements().next();
                assertThat(rows.get(row++).split(",", -1))
                        .contains(first.get("low").decimalValue().toPlainString());
            }
        }
        assertThat(rows).hasSize(row);
        assertThat(drawn.tables().get().get("slopes.csv"))
                .as("as it was written, or its folder would count as edited")
                .doesNotContain("straight");

        StoredReport odds = StoredReport.from(KEPT.resolve("odds.json"));
        assertSays(TextReport.of(odds.terminal().apply(false), false), "2d6", "1/36");
        assertSays(Reports.html(odds), "2d6");
    }

    @Test
    void resultsOfFormatOneHaveNoFieldThatIsNoLongerWritten() throws IOException {
        assertStillWritten(
                "",
                new ObjectMapper().readTree(KEPT.resolve("study.json").toFile()),
                json(play(study(EVERY_EXPERIMENT, "")).askedBy("dicelab study", null)));
    }

    private static void assertStillWritten(String path, JsonNode kept, JsonNode now) {
        assertThat(now.getNodeType()).as(path).isEqualTo(kept.getNodeType());
        if (kept.isArray() && !kept.isEmpty() && !now.isEmpty()) {
            for (int i = 0; i < (path.equals("/experiments") ? kept.size() : 1); i++) {
                assertStillWritten(path + "/" + i, kept.get(i), now.path(i));
            }
        }
        for (Map.Entry<String, JsonNode> field : kept.properties()) {
            assertStillWritten(path + "/" + field.getKey(), field.getValue(), now.path(field.getKey()));
        }
    }
}
