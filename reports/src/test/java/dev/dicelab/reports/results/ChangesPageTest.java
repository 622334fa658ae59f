package dev.dicelab.reports.results;

import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.results.Results;
import dev.dicelab.reports.text.TextReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code --watch} says of two runs. */
class ChangesPageTest {
    private static final String CALL = "(?m) (higher|lower)$";

    private static String changes(Results before, Results after) {
        String text = TextReport.of(ChangesPage.of(before, after), false);
        assertThat(text.lines()).allMatch(line -> line.length() <= 100);
        return text;
    }

    private static String changes(String keys, String set) {
        return changes(play(keys), play(keys + ", set: {" + set + "}"));
    }

    @Test
    void otherLuckAloneIsSeldomCalledAChange() {
        List<Results> runs = IntStream.range(0, 80)
                .mapToObj(seed -> play("run: pig, games: 200, seed: " + seed))
                .toList();
        List<String> pages = IntStream.range(0, 40)
                .mapToObj(pair -> changes(runs.get(2 * pair), runs.get(2 * pair + 1)))
                .toList();
        assertThat(pages).allMatch(page -> page.contains("may be luck"));
        assertThat(pages.stream().filter(page -> page.matches("(?s).*" + CALL + ".*")))
                .hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aLargeChangeIsCalledButNotOnAFewGames() {
        assertThat(changes("run: v26, games: 200", "enemy.hp: 30"))
                .containsPattern("Win rate .* -> .* higher")
                .containsPattern("Turns .* -> .* lower");
        assertThat(changes("run: v26, games: 5", "enemy.hp: 1")).doesNotContainPattern(CALL);
    }

    @Test
    void aNewNameMovesNothing() {
        assertThat(changes("run: pig, games: 50", "name: Boar")).contains("Nothing moved");
    }

    /** To win in one throw, the first player needs any face but 1: p = 5/6 + (1 - p) / 6, so p = 6/7. */
    @Test
    void anExactFigureIsCalledHoweverLittleItMoves() {
        assertThat(changes(play("solve: pig, set: {targetScore: 2}"), play("solve: pig, set: {targetScore: 3}")))
                .containsPattern("First seat wins +85\\.71428571% +-> .* lower")
                .doesNotContain("luck");
    }

    @Test
    void aSweepMatchesItsCellsByValueAndNamesTheRest() {
        assertThat(changes(
                        play("sweep: pig, games: 50, vary: {targetScore: [20, 30]}, policy: competent"),
                        play("sweep: pig, games: 50, vary: {targetScore: [30, 40]}, policy: competent")))
                .contains("Variants added: targetScore=40.", "Variants gone: targetScore=20.")
                .doesNotContain("->", "Nothing moved");
    }

    @Test
    void cardsShowTheirWorthFirstAndCountWhatIsLeftOut() {
        assertThat(changes("cards: v26, policy: competent, games: 100", "enemy.hp: 55"))
                .contains("Worth, in points")
                .containsPattern("\\d+ more differ");
    }

    @Test
    void aTuneShowsBothProposals() {
        String tune = "tune: pig, games: 100, vary: {targetScore: [10, 100]}, target: {turns: ";
        assertThat(changes(play(tune + "..8}"), play(tune + "10..}")))
                .contains("Proposed: targetScore=10 -> targetScore=100.");
    }

    @Test
    void aCheckThatKeepsItsVerdictsDoesNotJudgeItsFigures() {
        String charter = "{clauses: [{id: a, check: band, metric: winRate, min: 10%}]}";
        assertThat(changes(play("check: pig, charter: " + charter), play("check: pig, seed: 2, charter: " + charter)))
                .contains("No verdict changed.", "Before", "Now")
                .doesNotContainPattern(CALL);
    }

    @Test
    void aStudyMatchesItsExperimentsByName(@TempDir Path folder) throws IOException {
        Path study = folder.resolve("s.yaml");
        Files.writeString(study, "experiments: [{name: A, run: pig}, {name: B, run: pig}]");
        Results before = play(study(study, "games: 200"));
        Files.writeString(study, "experiments: [{name: C, run: pig}, {name: B, run: pig, set: {targetScore: 20}}]");
        assertThat(changes(before, play(study(study, "games: 200"))))
                .contains("Experiments added: C.", "Experiments gone: A.", "In \"B\":")
                .containsPattern("Turns .* lower");
    }
}
