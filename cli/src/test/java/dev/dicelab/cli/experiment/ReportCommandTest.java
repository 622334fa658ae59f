package dev.dicelab.cli.experiment;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportCommandTest {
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
                "ablate v26 --games 40 --charter combat " + SCRIPT_ONLY,
                "cards v26 --games 10 --policy random",
                "sweep v26 --vary enemy.hp=50,60 rules.etch.cost=1,2 --pool enemy.hp --games 40 " + SCRIPT_ONLY,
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

    @Test
    void theStoredCommandHasNothingOfThisMachine() throws IOException {
        Path mine = Files.writeString(folder.resolve("my fight.yaml"), "{extends: v26}");
        Path ogre = Files.writeString(folder.resolve("ogre.yaml"), "{hp: 50, intents: [{effects: [{damage: 2}]}]}");
        Document page = page("run --threads=2 --games 5 --seed x --explain", mine, "--set", "enemy=@" + ogre);
        assertThat(page.select("pre").eachText())
                .contains("dicelab run --games 5 --seed x 'my fight.yaml' --set enemy=@ogre.yaml");
        assertThat(page.outerHtml()).doesNotContain(folder.toString());
    }
}
