package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckOutputTest {
    /** V26 wins 59.1%, so a thousand games leave {@code close} open. */
    private static final String ONE_OF_EACH = """
            games: 1000
            clauses:
              - {id: fine, check: face-load, max: 2}
              - {id: easy, check: band, metric: winRate, min: 0.8}
              - {id: close, check: band, metric: winRate, min: 0.59}
              - {id: few, check: rule-budget, max: 5}
            waivers: {v26: {few: "=<b>a</b> | [b](c) & \\"d\\" @e \\e"}}
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void everyFormHasTheSameVerdictsAndKeepsTextAsText() throws Exception {
        Path junit = folder.resolve("new/junit.xml");
        Path markdown = folder.resolve("summary.md");
        Dicelab result = Dicelab.run(
                "check v26 --charter",
                write("c.yaml", ONE_OF_EACH),
                "--junit",
                junit,
                "--markdown",
                markdown,
                "--out",
                folder.resolve("out"));
        assertThat(result.exit()).isEqualTo(ExitCode.ANSWER_IS_NO);
        assertThat(result.out())
                .contains("1 failed, 1 undecided, 1 waived and 1 passed", "dicelab tune v26")
                .doesNotContain("\u001b");

        org.w3c.dom.Document xml =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(junit.toFile());
        XPath path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate(
                        "concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors, //testsuite/@skipped)",
                        xml))
                .isEqualTo("4111");
        assertThat(path.evaluate(
                        "concat(//testcase[failure]/@name, ' ', //testcase[error]/@name, ' ', //testcase[skipped]/@name)",
                        xml))
                .isEqualTo("easy close few");
        assertThat(path.evaluate("//skipped/@message", xml)).contains("<b>a</b> | [b](c) & \"d\"");

        assertThat(Files.readString(markdown))
                .contains("| easy | FAIL |", "\\<b\\>a\\</b\\> \\| \\[b\\](c) \\&")
                .doesNotContain("@e");
        org.jsoup.nodes.Document html = Jsoup.parse(folder.resolve("out/index.html"));
        assertThat(html.select("td.fail, td.undecided, td.waived, td.pass").eachText())
                .containsExactly("FAIL", "UNDECIDED", "waived", "pass");
        assertThat(html.select("b")).isEmpty();
        assertThat(Files.readString(folder.resolve("out/verdicts.csv")))
                .contains("V26 Etch,easy,band,fail,")
                .isEqualTo(Dicelab.run("check v26 --format csv --charter", folder.resolve("c.yaml"))
                        .out());
    }

    @Test
    void undecidedWithNoFailureExitsWith3() {
        assertThat(Checked.clause("check: band, metric: winRate, min: 0.59", "v26", "--games", 1000)
                        .run()
                        .exit())
                .isEqualTo(ExitCode.UNDECIDED);
    }

    @Test
    void noByteDependsOnThreadsOrOnAnAbsolutePath() throws IOException {
        Path prototype = write("mine.yaml", "{extends: v28, enemy: {hp: 63}}");
        String one = Checked.against("combat", prototype, "--threads", 1, "--games", 8000)
                .run()
                .out();
        assertThat(one).contains("dicelab replay mine.yaml").doesNotContain(folder.toString());
        assertThat(Checked.against("combat", prototype, "--threads", 5, "--games", 8000)
                        .run()
                        .out())
                .isEqualTo(one);
    }

    @Test
    void aSuggestedReplaySurvivesTheShell() throws IOException {
        String seed = "-it's $HOME; `id`";
        JsonNode evidence = Checked.clause(
                        "check: face-action",
                        "{extends: v26, name: \"a 'b' $(c)\"}",
                        "--seed=" + seed,
                        "--set",
                        "dice.number=[1, 2, 3, blank]")
                .only()
                .get("evidence");
        JsonNode replay = Checked.follow(evidence.get("replay"), "--format", "json")
                .json()
                .at("/experiments/0");
        assertThat(List.of(replay.get("seed").asText(), replay.get("prototype").asText()))
                .containsExactly(seed, "a 'b' $(c)");
        assertThat(replay.at("/inputs/prototype/dice/number")).hasSize(4);
    }

    @Test
    void theSuggestedTuneMendsTheBand() throws IOException {
        String charter = Dicelab.SAMPLES + "charter.yaml";
        JsonNode failed =
                Checked.against(charter, "v26", "--set", "enemy.hp=80").find("", "win-rate");
        JsonNode tuned = Checked.follow(failed.at("/evidence/tune"), "--games", 300, "--format", "json")
                .json()
                .at("/experiments/0/set");
        assertThat(Checked.against(
                                charter,
                                "v26",
                                "--set",
                                "enemy.hp=" + tuned.get("enemy.hp"),
                                "--set",
                                "hero.hp=" + tuned.get("hero.hp"))
                        .run()
                        .exit())
                .isZero();
    }

    @Test
    void aStudyCanHoldChecks() throws IOException {
        write("c.yaml", ONE_OF_EACH);
        Path study = write(
                "s.yaml",
                "games: 1000\nexperiments: [{run: v26}, {check: v26, charter: c.yaml}, {check: v26, charter: c.yaml}]");
        Dicelab result = Dicelab.run("study --format json", study, "--junit", folder.resolve("j.xml"));
        assertThat(result.exit()).isEqualTo(ExitCode.ANSWER_IS_NO);
        assertThat(Dicelab.texts(result.json().at("/experiments/1/verdicts"), "/verdict"))
                .containsExactly("pass", "fail", "undecided", "waived");
        assertThat(Files.readString(folder.resolve("j.xml")))
                .contains("classname=\"1 c: V26 Etch\"", "classname=\"2 c: V26 Etch\"");
    }

    @Test
    void aReportReplacesNoOtherFile() throws IOException {
        Path charter = write("c.yaml", ONE_OF_EACH);
        assertThat(Dicelab.run("check v26 --charter", charter, "--junit", charter)
                        .exit())
                .isEqualTo(ExitCode.BAD_INPUT);
        assertThat(charter).hasContent(ONE_OF_EACH);
    }
}
