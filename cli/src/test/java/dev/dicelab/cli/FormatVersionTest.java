package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in results-format-1 stand for those that users have kept. They are never made again. */
class FormatVersionTest {
    private static final Path KEPT = Path.of("src/test/resources/results-format-1");

    @TempDir
    Path folder;

    @Test
    void everyKindOfResultsOfFormatOneIsStillDrawnWithItsFigures() throws IOException {
        JsonNode study = new ObjectMapper().readTree(KEPT.resolve("study.json").toFile());
        assertThat(Dicelab.texts(study.get("experiments"), "/kind"))
                .containsExactly("run", "ablate", "cards", "sweep", "tune", "tournament", "solve", "check");

        Dicelab drawn = run("report", KEPT.resolve("study.json"), "--out", folder);
        assertThat(drawn.exit()).as(drawn.err()).isZero();
        List<String> rows = Files.readAllLines(folder.resolve("cells.csv"));
        int row = 1;
        for (JsonNode experiment : study.get("experiments")) {
            assertThat(drawn.out()).contains(experiment.get("title").asText());
            for (JsonNode cell : experiment.get("cells")) {
                JsonNode first = cell.get("metrics").elements().next();
                assertThat(rows.get(row++).split(",", -1))
                        .contains(first.get("low").decimalValue().toPlainString());
            }
        }
        assertThat(rows).hasSize(row);

        assertThat(run("report", KEPT.resolve("odds.json"), "--out", folder).out())
                .contains("2d6", "1/36");
    }

    @Test
    void resultsOfFormatOneHaveNoFieldThatIsNoLongerWritten() throws IOException {
        assertStillWritten(
                "",
                new ObjectMapper().readTree(KEPT.resolve("study.json").toFile()),
                run(LongRunTest.EVERY_EXPERIMENT + " --format json").json());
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

    @Test
    void aNewerFileIsRefusedInPlainWordsAndLeftAloneWhateverItsShape() throws IOException {
        String newer = "{\"format\": 2, \"runs\": []}";
        Path file = Files.writeString(folder.resolve("results.json"), newer);
        for (Dicelab refused : List.of(
                run("report", file),
                run("replay", file),
                run("replay --verify", file),
                run("replay pig --save", file),
                run("run pig --out", folder),
                run("report", KEPT.resolve("odds.json"), "--out", folder))) {
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains("format 2 needs a newer dicelab");
        }
        assertThat(folder.toFile().list()).containsExactly("results.json");
        assertThat(file).hasContent(newer);
    }
}
