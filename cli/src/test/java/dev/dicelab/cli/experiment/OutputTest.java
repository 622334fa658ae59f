package dev.dicelab.cli.experiment;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static dev.dicelab.cli.Dicelab.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputTest {
    @TempDir
    Path folder;

    private List<CSVRecord> table(String name) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Files.readString(folder.resolve(name))))
                .getRecords();
    }

    @Test
    void theFolderHoldsWhatTheFormatsPrintAndASelfContainedReport() throws IOException {
        Dicelab result = run("run v26 v28 match --games 500 --out", folder, SCRIPT_ONLY);
        assertThat(result.err()).contains("The report is at " + folder.resolve("index.html"));
        assertThat(result.out().lines()).allMatch(line -> line.length() <= 100);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        ".dicelab", "results.json", "cells.csv", "comparisons.csv", "details.csv", "index.html");
        assertThat(folder.resolve("results.json"))
                .content(UTF_8)
                .isEqualTo(run("run v26 v28 match --games 500 --format json", SCRIPT_ONLY)
                        .out());
        assertThat(folder.resolve("cells.csv"))
                .content(UTF_8)
                .isEqualTo(run("run v26 v28 match --games 500 --format csv", SCRIPT_ONLY)
                        .out());

        Document page = Jsoup.parse(folder.resolve("index.html"));
        assertThat(page.select("[src], [href^=http]")).isEmpty();
        assertThat(page.select("[id]").eachAttr("id")).doesNotHaveDuplicates();
        assertThat(result.out()).contains(page.select("td:not([class])").first().text());
        assertThat(page.select("svg text").eachText()).as(result.err()).contains("V28 Etch + Element Styles");
    }

    @Test
    void perGameRowsAreTheGamesBehindTheFigures() throws IOException {
        JsonNode cell = Dicelab.experiment("run v26 match --games 2345 --per-game --out", folder)
                .at("/cells/0");
        List<CSVRecord> fights = table("games.csv").stream()
                .filter(row -> row.get("cell").equals("v26/competent"))
                .toList();
        int[] turns = fights.stream()
                .mapToInt(row -> Integer.parseInt(row.get("turns")))
                .toArray();
        assertThat(fights.stream().map(row -> Integer.valueOf(row.get("game"))))
                .containsExactlyElementsOf(IntStream.range(0, 2345).boxed().toList());
        assertThat(IntStream.of(turns).average().orElseThrow())
                .isCloseTo(cell.at("/metrics/turns/value").asDouble(), within(1e-8));

        int[] sorted = IntStream.of(turns).sorted().toArray();
        JsonNode notable = cell.at("/details/notableGames");
        assertThat(Stream.of("shortest", "typical", "longest")
                        .map(name -> turns[notable.get(name).asInt()]))
                .containsExactly(sorted[0], sorted[1172], sorted[2344]);
        int[] margins = fights.stream()
                .mapToInt(row -> Math.abs(Integer.parseInt(row.get("margin"))))
                .toArray();
        assertThat(margins[notable.get("closest").asInt()])
                .isEqualTo(IntStream.of(margins).min().orElseThrow());
    }

    @Test
    void aSecondRunReplacesTheLabsOwnFilesAndLeavesNoStaleTable() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        run("run v26 v28 --games 20 --per-game --out", folder, SCRIPT_ONLY);
        assertThat(run("run match --games 20 --out", folder).exit()).isZero();
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        ".dicelab", "notes.txt", "results.json", "cells.csv", "details.csv", "index.html");
    }

    @Test
    void aFileThatTheLabDidNotWriteIsNeverReplaced() throws IOException {
        Files.writeString(folder.resolve("index.html"), "<p>My site</p>");
        Dicelab result = run("run v26 --out", folder);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("index.html is there already and was not written by dicelab");
        assertThat(folder.resolve("index.html")).hasContent("<p>My site</p>");
    }
}
