package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        Dicelab result = run("run v26 v28 match --games 500 --out", folder);
        assertThat(result.err()).contains("The report is at " + folder.resolve("index.html"));
        assertThat(result.out().lines()).allMatch(line -> line.length() <= 100);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        ".dicelab", "results.json", "cells.csv", "comparisons.csv", "details.csv", "index.html");
        assertThat(folder.resolve("results.json"))
                .content(UTF_8)
                .isEqualTo(run("run v26 v28 match --games 500 --format json").out());
        assertThat(folder.resolve("cells.csv"))
                .content(UTF_8)
                .isEqualTo(run("run v26 v28 match --games 500 --format csv").out());

        Document page = Jsoup.parse(folder.resolve("index.html"));
        assertThat(page.select("[src], [href^=http]")).isEmpty();
        assertThat(page.select("[id]").eachAttr("id")).doesNotHaveDuplicates();
        assertThat(result.out()).contains(page.select("td.number").first().text());
        assertThat(page.select("svg text").eachText()).as(result.err()).contains("V28 Etch + Element Styles");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "study etch",
                "cards v26",
                "tournament match --policy bank random",
                "tune v26 --vary enemy.hp=60,61 --maximize turns",
                "sweep v26 --vary enemy.hp=1,999 dice.blanks=miss,tumble --pool enemy.hp"
            })
    void everyExperimentHasAReportEvenOfOneGame(String command) throws IOException {
        for (String games : List.of("1", "40")) {
            Dicelab result = run(command + " --explain --games " + games + " --out", folder);
            assertThat(result.exit()).as(result.err()).isZero();
            assertThat(result.out()).doesNotContain("NaN", "Infinity");
            assertThat(Jsoup.parse(folder.resolve("index.html")).select("td.number"))
                    .isNotEmpty();
            assertThat(Files.readString(folder.resolve("results.json"))).doesNotContain("NaN");
        }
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

    @ParameterizedTest
    @ValueSource(
            strings = {"<script>alert(1)</script>", "</svg><img src=x>", "=1+1", "@a, \"b\" {{title}}", "骰子 &amp;"})
    void aNameStaysText(String name) throws IOException {
        run("run v26 --games 20 --out", folder, "{extends: v26, name: '" + name + "'}");
        Document page = Jsoup.parse(folder.resolve("index.html"));
        assertThat(page.select("img")).isEmpty();
        assertThat(page.select("script"))
                .singleElement()
                .matches(script -> script.data().strip().startsWith("\"use strict\""));
        assertThat(page.select("td").eachText()).contains(name);
        assertThat(page.select("svg text").eachText()).contains(name);
        assertThat(table("cells.csv").get(1).get("prototype")).isEqualTo(name.matches("[=@].*") ? "'" + name : name);
    }

    @Test
    void aSecondRunReplacesTheLabsOwnFilesAndLeavesNoStaleTable() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        run("run v26 v28 --games 20 --per-game --out", folder);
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

    @Test
    void progressShowsOnlyOnATerminalAndNeverAmongTheResults() {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Main.run(
                new Streams(InputStream.nullInputStream(), out, new PrintWriter(err), true),
                "run",
                "v26",
                "--games",
                "3000");
        assertThat(err.toString()).contains("3000/3000").endsWith(" \r");
        assertThat(run("run v26 --games 3000")).isEqualTo(new Dicelab(0, out.toString(), ""));
    }

    @Test
    void listNamesEveryFileOfTheBuiltInFolders() throws IOException {
        List<String> files = new ArrayList<>();
        for (String builtIns : List.of("../prototypes", "../policies/scripts")) {
            try (Stream<Path> found = Files.walk(Path.of(builtIns))
                    .filter(file -> file.toString().endsWith(".yaml")
                            && !file.toString().matches(".*\\b(target|src)\\b.*"))) {
                found.filter(Files::isRegularFile)
                        .forEach(file -> files.add(file.getFileName().toString().replace(".yaml", "")));
            }
        }
        assertThat(Dicelab.texts(Dicelab.experiment("list").get("builtIns"), "/name"))
                .containsExactlyInAnyOrderElementsOf(files);
        assertThat(run("list").out()).contains(files);
    }
}
