package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @TempDir
    Path folder;

    private Document page(String command, Object... more) throws IOException {
        Dicelab result = Dicelab.run(
                command,
                Stream.concat(Stream.of(more), Stream.of("--out", folder)).toArray());
        assertThat(result.exit()).as(result.err()).isIn(ExitCode.DONE, ExitCode.ANSWER_IS_NO, ExitCode.UNDECIDED);
        return Jsoup.parse(folder.resolve("index.html"));
    }

    /** The first run prints from what it has in memory, and the second from the file. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "run gauntlet match --games 40",
                "ablate v26 --games 40 --charter combat",
                "cards v26 --games 10 --policy random",
                "sweep v26 --vary enemy.hp=50,60 rules.etch.cost=1,2 --pool enemy.hp --games 40",
                "tune v26 --vary enemy.hp=40,41 --target winRate=0.5..1 --games 40",
                "tournament match --policy bank random --games 40",
                "solve match --set targetScore=500 --position score=100 dice=1,5,2",
                "check v26 v28 --charter combat --games 100",
                "odds 2d6 d4! 3d6kh1"
            })
    void everyKindIsDrawnAgainFromItsResultsAlone(String command) throws IOException {
        Path first = folder.resolve("first");
        Path second = folder.resolve("second");
        Dicelab played = Dicelab.run(command + " --explain --out", first);
        assertThat(played.exit()).as(played.err()).isNotIn(ExitCode.BAD_INPUT, ExitCode.FAILED);
        Path alone = Files.copy(first.resolve("results.json"), folder.resolve("kept.json"));

        Dicelab drawn = Dicelab.run("report --explain", alone, "--out", second);

        assertThat(drawn.exit()).as(drawn.err()).isZero();
        assertThat(drawn.out()).isEqualTo(played.out());
        for (String name : first.toFile().list((parent, each) -> !each.equals(".dicelab"))) {
            assertThat(Files.readString(second.resolve(name)))
                    .as(name)
                    .isEqualTo(Files.readString(first.resolve(name)));
        }
    }

    @Test
    void inPlaceItWritesOnlyThePageAndShowsWhatTheFileSays() throws IOException {
        page("run v26 --games 20 --per-game");
        Path results = folder.resolve("results.json");
        Files.writeString(results, Files.readString(results).replace("\"Win rate\"", "\"Triumphs\""));

        assertThat(Dicelab.run("report", folder).exit()).isZero();
        assertThat(Jsoup.parse(folder.resolve("index.html")).select("th").eachText())
                .contains("Triumphs");
        assertThat(folder.resolve("games.csv")).exists();

        Files.writeString(folder.resolve("index.html"), "mine");
        assertThat(Dicelab.run("report", results).exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(folder.resolve("index.html")).hasContent("mine");
    }

    @Test
    void whatIsNotResultsIsRefusedInPlainWords() throws IOException {
        String good = Dicelab.run("run pig --games 5 --format json").out();
        Map<String, String> problems = Map.of(
                "",
                "the file is empty",
                "[1]",
                "these are not dicelab's results",
                good.substring(0, 500),
                "not valid JSON",
                good.replaceFirst("\"format\": 1", "\"format\": 2"),
                "format 2 needs a newer dicelab",
                good.replaceFirst("\"games\": 5", "\"games\": \"many\""),
                "experiments.0.cells.0.games",
                good.replaceFirst("\"cells\":", "\"cells\": [], \"old\":"),
                "do not fit together",
                Dicelab.run("roll d6 --format json").out(),
                "a report is drawn from the results of run");
        for (Map.Entry<String, String> problem : problems.entrySet()) {
            Dicelab result = Dicelab.run("report", Files.writeString(folder.resolve("r.json"), problem.getKey()));
            assertThat(result.exit()).as(result.err()).isEqualTo(ExitCode.BAD_INPUT);
            assertThat(result.err()).contains("r.json", problem.getValue());
        }
        assertThat(Dicelab.run("report", folder).err()).contains("there is no file", "results.json");
        assertThat(folder.resolve("index.html")).doesNotExist();
    }

    @Test
    void theGamesToStepThroughAreTheBatchsFirstWonAndLost() throws IOException {
        Document page = page("run v26 --games 60 --per-game");
        JsonNode stories = Dicelab.experiment("run v26 --games 60").at("/cells/0/details/stories");

        assertThat(Dicelab.texts(stories, "/outcome")).containsExactly("win", "loss");
        assertThat(stories.findValues("game").stream().map(JsonNode::asInt)).contains(0);
        for (JsonNode story : stories) {
            JsonNode events =
                    Dicelab.experiment("replay v26 --game " + story.get("game")).get("events");
            assertThat(events.get(events.size() - 1).get("outcome")).isEqualTo(story.get("outcome"));
            List<String> written = events.valueStream()
                    .filter(event -> event.get("event").asText().equals("write")
                            && event.get("die").asText().equals("number"))
                    .map(event -> event.get("face") + event.get("now").asText())
                    .toList();
            JsonNode last =
                    story.get("scenes").get(story.get("scenes").size() - 1).at("/dice/0");
            List<String> etched = IntStream.range(0, 6)
                    .filter(i -> last.at("/looks/" + i).asText().equals("etched"))
                    .mapToObj(i -> (i + 1) + "[" + last.at("/faces/" + i).asText() + "]")
                    .toList();
            assertThat(etched).isNotEmpty().isSubsetOf(written);
        }
        assertThat(page.select(".game")).hasSize(2);
        assertThat(page.select(".scene[hidden]")).as("hidden with scripts off").isEmpty();
        assertThat(page.select(".scene .etched.new")).isNotEmpty();
        assertThat(page.select("figcaption").text())
                .contains("The dice at the start", "The most common dice", "HP at the end of each turn");
    }

    @Test
    void aGameWithNoDiceToDrawStillHasAStepForEachTurn() throws IOException {
        Elements scenes = page("run pig --games 1").select(".scene pre");
        assertThat(scenes.eachText().subList(0, 3))
                .map(text -> text.substring(0, 7))
                .containsExactly("Turn 1:", "Turn 2:", "Turn 3:");
    }

    @Test
    void aVeryLongGameIsCutOffAndSaysSo() throws IOException {
        Document page = page("run v26 --games 1 --set maxTurns=300 --set enemy.hp=99999 --set hero.hp=99999");
        assertThat(page.select(".game figcaption").text()).isEqualTo("The start of a long game (game 0)");
        assertThat(page.select(".scene")).hasSize(200);
    }

    /** V26 wins about 59% of its games, and all or none against an enemy of 1 or 999 HP. */
    @Test
    void aWinRateIsInBandOnlyIfItsWholeIntervalIs() throws IOException {
        assertThat(page("sweep v26 --vary enemy.hp=1,60,999 --games 2000 --charter combat")
                        .select(".answer")
                        .first()
                        .text())
                .isEqualTo(
                        "Under competent: Combat charter asks for 50% to 70% wins. In band: enemy.hp=60. Out of band: enemy.hp=1; enemy.hp=999.");
        assertThat(Dicelab.run("run v26 --games 20 --charter combat").out())
                .contains("Too near an edge")
                .doesNotContain("In band");
    }

    @Test
    void theHeatMapOutlinesTheTilesInBand() throws IOException {
        // Only the files' own settings are in band: the rest are won always or never.
        Document page = page("sweep v26 --vary enemy.hp=61,999 hero.hp=1,50 --games 1000 --charter combat");
        assertThat(page.select("svg").first().select("[stroke-width=2.5] > path, path[stroke-width=2.5]"))
                .hasSize(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoFontsTheResultsAndTablesAreStillWritten() throws IOException, InterruptedException {
        Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig></fontconfig>");
        ProcessBuilder java = Dicelab.process(
                        List.of("-Duser.home=" + folder), "run", "v26", "--games", "20", "--out", folder.toString())
                .redirectErrorStream(true);
        java.environment().put("FONTCONFIG_FILE", noFonts.toString());
        Process process = java.start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("Install fontconfig and a font");
        assertThat(process.waitFor()).isZero();
        assertThat(folder.toFile().list()).contains("results.json", "cells.csv");
        assertThat(Jsoup.parse(folder.resolve("index.html")).select("td.number, .ring"))
                .isNotEmpty();
    }

    /** In Pig, holding at about 20 beats holding at once or almost never. */
    @Test
    void aSweepThatPeaksSaysSoBeforeItsSlope() {
        assertThat(Dicelab.run("sweep pig --policy hold --vary policy.holdAt=2,20,99 --games 300")
                        .out())
                .contains("peaks inside the range", "at policy.holdAt=20");
        assertThat(Dicelab.run("sweep v26 --vary enemy.hp=40,60,80 --games 300").out())
                .contains("straight line")
                .doesNotContain("peaks");
    }

    @Test
    void simulatedOddsAreTheRollsOfTheSeed() {
        Map<String, Long> rolled =
                Dicelab.texts(Dicelab.experiment("roll 2d6 --times 10000").get("rolls"), "/total").stream()
                        .collect(Collectors.groupingBy(total -> total, Collectors.counting()));
        JsonNode counts = Dicelab.experiment("odds 2d6").at("/items/0/simulated/counts");
        assertThat(counts).hasSize(11);
        rolled.forEach((total, count) -> assertThat(counts.get(total).asLong()).isEqualTo(count));
    }

    @Test
    void oddsOpenWithASentenceForEachInput() throws IOException {
        Path loot = Files.writeString(folder.resolve("loot.csv"), "text,weight\ngold,3\nrope,1\n");
        Path even = Files.writeString(folder.resolve("even.csv"), "text,weight\nsun,2\nrain,2\nfog,1\n");
        assertThat(page("odds 2d6", loot, even).text())
                .containsSubsequence(
                        "2d6: the mean is 7 and the median 7.",
                        "the likeliest row is 'gold', at 75.00%.",
                        "'sun' and 'rain' are the likeliest, at 40.00% each.",
                        "The chance of each total");
    }

    @Test
    void aSolvedMatchOpensWithTheFirstThrowersChance() throws IOException {
        assertThat(page("solve match").text()).contains("First seat wins: 50.0000%. First thrower wins: 57.96");
    }

    @Test
    void theStoredCommandHasNothingOfThisMachine() throws IOException {
        Path mine = Files.writeString(folder.resolve("my fight.yaml"), "{extends: v26}");
        Path ogre = Files.writeString(folder.resolve("ogre.yaml"), "{hp: 50, intents: [{effects: [{damage: 2}]}]}");
        Document page = page("run --threads=2 --games 5 --seed x --explain", mine, "--set", "enemy=@" + ogre);
        assertThat(page.select("pre").eachText())
                .contains("dicelab run --games 5 --seed x 'my fight.yaml' --set enemy=@ogre.yaml");
        assertThat(page.outerHtml()).doesNotContain(folder.toString());
    }

    @Test
    void aCardsNameStaysTextOnTheDiceAndInTheGames() throws IOException {
        Path sheet = Files.writeString(
                folder.resolve("sheet.csv"), "name,element,cost,copies,damage\n<img src=x></pre>,fire,1,9,9\n");
        Document page = page("run v26 --games 20 --set", "cards=" + sheet);
        assertThat(page.select("img")).isEmpty();
        assertThat(page.select(".ring .etched").eachText()).contains("<img src=x></pre>");
    }

    @Test
    void colourChangesNoText() {
        String[] args = {"check", "v26", "--charter", Dicelab.SAMPLES + "charter.yaml", "--set", "enemy.hp=999"};
        StringWriter out = new StringWriter();
        Main.run(
                new Streams(InputStream.nullInputStream(), out, new PrintWriter(new StringWriter()), false, true),
                args);
        assertThat(out.toString()).contains("\u001B[1;31mFAIL\u001B[0m");
        assertThat(out.toString().replaceAll("\u001B\\[[0-9;]*m", ""))
                .isEqualTo(Dicelab.run(String.join(" ", args)).out());
    }
}
