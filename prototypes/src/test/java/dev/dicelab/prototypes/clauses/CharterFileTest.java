package dev.dicelab.prototypes.clauses;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.refusal;
import static dev.dicelab.testing.Studies.study;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.testing.Checked;
import dev.dicelab.testing.Studies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Waivers, {@code extends}, {@code for}, and what is refused. */
class CharterFileTest {
    private static final String FIVE_RULES = "clauses: [{id: few, check: rule-budget, max: 5}]\n";

    @TempDir
    Path folder;

    private Path charter(String text) throws IOException {
        return Files.writeString(folder.resolve("c.yaml"), text);
    }

    @Test
    void aWaiverCoversOnlyItsPrototypeAndIsReportedWhenNoLongerNeeded() throws IOException {
        Path charter = charter(FIVE_RULES + "waivers: {v26: {few: Next sprint.}, v01: {few: Old.}}");
        Checked waived = Checked.against(charter, "v26, v01");
        assertThat(waived.answer()).isEqualTo(Answer.YES);
        assertThat(waived.find("V26", "few").at("/evidence/waiver/reason").asText())
                .isEqualTo("Next sprint.");
        assertThat(List.of(waived.verdict("V26", "few"), waived.verdict("V01", "few")))
                .containsExactly("waived", "pass");
        assertThat(waived.warnings()).isEqualTo("V01 House Rules passes few, so its waiver is no longer needed.");
        assertThat(texts(
                        Checked.against(charter, "v27, {extends: v26, slots: 3}")
                                .experiment()
                                .get("verdicts"),
                        "/verdict"))
                .containsExactly("fail", "fail");
    }

    @Test
    void aMapChangesSingleClausesAndAListReplacesThemAll() throws IOException {
        Checked changed = Checked.against(charter("extends: combat\nclauses: {C8.2: {max: 5}, C7: off}"), "v26");
        assertThat(changed.verdict("", "C8.2")).isEqualTo("fail");
        assertThat(texts(changed.experiment().get("verdicts"), "/clause"))
                .contains("C9.1")
                .doesNotContain("C7");
        assertThat(Checked.against(charter("extends: combat\n" + FIVE_RULES), "v26")
                        .only()
                        .get("clause")
                        .asText())
                .isEqualTo("few");
    }

    @Test
    void aNameIsRelativeToTheFileThatWroteIt() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(inner.resolve("idle.yaml"), "{extends: competent, name: idle, rules: [{do: roll}]}");
        Files.writeString(
                inner.resolve("base.yaml"),
                "clauses: [{id: c, check: band, metric: winRate, max: 0.9, policy: idle.yaml}]");
        assertThat(Checked.against(charter("extends: inner/base.yaml\nclauses: {c: {max: 0.1}}"), "v26")
                        .only()
                        .at("/evidence/summary")
                        .asText())
                .contains("Under idle", "at most 10%");
    }

    @Test
    void aMisspeltScopeIsWarnedOf() throws IOException {
        Checked checked = Checked.against(
                charter("clauses: [{id: a, check: face-load, max: 2}, {id: b, check: face-load, max: 1, for: v266}]"),
                "v26");
        assertThat(checked.warnings()).contains("Clause b is for 'v266'", "did you mean 'v26'?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            clauses: [{id: a, check: bnad}] | clauses.a.check: 'bnad' is not known here; did you mean 'band'?
            clauses: [{id: a, chekc: band}] | did you mean 'check'?
            clauses: [{check: band}] | clauses.0.id: this key is missing
            clauses: [] | 1 to 500 clauses
            clause: [] | did you mean 'clauses'?
            clauses: [{id: a, check: face-action}, {id: a, check: face-lasts}] | another clause has the id 'a'
            clauses: [{id: a, check: band, metric: winrat, min: 0.5}] | did you mean 'winRate'?
            clauses: [{id: a, check: band, metric: winRate, min: 50}] | expected a share from 0 to 1
            clauses: [{id: a, check: band, metric: turns, min: 50%}] | expected a number
            clauses: [{id: a, check: band, metric: turns, min: 9, max: 6}] | expected a number above min
            clauses: [{id: a, check: band, metric: turns}] | give min, max or both
            clauses: [{id: a, check: band, metric: turns, min: 1, mx: 6}] | did you mean 'max'?
            clauses: [{id: a, check: band, metric: turns, min: 1, policy: competnt}] | did you mean 'competent'?
            clauses: [{id: a, check: gap, metric: turns, min: 1, against: {}}] | say what to compare with
            clauses: [{id: a, check: load-bearing, metric: turns, min: 1, rule: ecth}] | did you mean 'etch'?
            clauses: [{id: a, check: no-dead-cards, except: sprak}] | did you mean 'spark'?
            clauses: [{id: a, check: no-drift, from: none.json, tolerance: {turns: 1}}] | there is no file
            clauses: [{id: a, check: roll-action, verb: etch}] | expected nudge or reroll
            {extends: combat, clauses: {C8.3: off}} | no such entry to switch off
            {extends: combat, waivers: {v26: {C91: why}}} | did you mean 'C9.1'?
            {extends: combat, waivers: {v26: {C9.1: true}}} | expected the reason
            {extends: combat, errorRate: 95%} | expected a chance from
            {extends: combat, game: pig} | this charter is for pig
            """)
    void aFaultNamesItsFileLineAndKey(String text, String message) throws IOException {
        Path charter = charter("# line 1\n" + text);

        assertSays(refusal(() -> Checked.against(charter, "v26")), "c.yaml:2: ", message);
    }

    @Test
    void noByteDependsOnThreadsOrOnAnAbsolutePath() throws IOException {
        String keys = "charter: combat, games: 8000, check: "
                + Files.writeString(folder.resolve("mine.yaml"), "{extends: v28, enemy: {hp: 63}}");
        String one = Json.text(Studies.play(study(keys), 1).envelope());

        assertThat(one).contains("dicelab replay mine.yaml").doesNotContain(folder.toString());
        assertThat(Json.text(Studies.play(study(keys), 5).envelope())).isEqualTo(one);
    }
}
