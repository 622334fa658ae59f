package dev.dicelab.reports.ci;

import static dev.dicelab.reports.Reports.page;
import static dev.dicelab.reports.Reports.text;
import static dev.dicelab.testing.Studies.answer;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.study;
import static dev.dicelab.testing.Studies.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.results.CsvTables;
import dev.dicelab.reports.results.ResultsPage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictsTest {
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
        Results results = play("check: v26, charter: " + write("c.yaml", ONE_OF_EACH));

        assertThat(answer(results)).isEqualTo(Answer.NO);
        assertThat(text(results, false))
                .contains("1 failed, 1 undecided, 1 waived and 1 passed", "dicelab tune v26")
                .doesNotContain("\u001b");

        org.w3c.dom.Document xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(JUnitReport.of(results).getBytes(UTF_8)));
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

        assertThat(MarkdownReport.of(ResultsPage.of(results)))
                .contains("### FAIL: easy", "\\<b\\>a\\</b\\> \\| \\[b\\](c) \\&")
                .doesNotContain("@e");
        org.jsoup.nodes.Document html = page(results);
        assertThat(html.select(".fail, .undecided, .waived, .pass").eachText())
                .containsExactly("FAIL", "UNDECIDED", "waived", "pass");
        assertThat(html.select("b")).isEmpty();
        assertThat(CsvTables.of(results).get("verdicts.csv"))
                .contains("V26 Etch,easy,band,fail,")
                .isEqualTo(CsvTables.printed(results));
    }

    @Test
    void aStudyCanHoldChecks() throws IOException {
        write("c.yaml", ONE_OF_EACH);
        Path study = write(
                "s.yaml",
                "games: 1000\nexperiments: [{run: v26}, {check: v26, charter: c.yaml}, {check: v26, charter: c.yaml}]");
        Results results = play(study(study, ""));

        assertThat(texts(json(results).at("/experiments/1/verdicts"), "/verdict"))
                .containsExactly("pass", "fail", "undecided", "waived");
        assertThat(JUnitReport.of(results)).contains("classname=\"1 c: V26 Etch\"", "classname=\"2 c: V26 Etch\"");
    }
}
