package dev.dicelab.reports.kinds;

import static dev.dicelab.reports.Reports.againstTheBand;
import static dev.dicelab.reports.Reports.answers;
import static dev.dicelab.reports.Reports.column;
import static dev.dicelab.reports.Reports.page;
import static dev.dicelab.reports.Reports.text;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dicelab.lab.results.Results;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepLayoutTest {
    /** The hero never falls and never wins, so a game lasts exactly maxTurns, and the metric is known without playing. */
    private static Results along(String formula) {
        return play("sweep: {extends: v26, hero: {hp: 9999}, enemy: {hp: 9999}, metrics: {shape: '" + formula
                + "'}}, vary: {maxTurns: [2, 3, 4, 5, 6]}, games: 4, policy: competent");
    }

    @ParameterizedTest
    @CsvSource({"3 * turns + 1, true", "turns * turns * turns, false", "abs(turns - 4), false", "7, false"})
    void theResultsSayWhichSlopesBelongToALineThatFits(String formula, boolean fits) {
        List<String> straight = texts(json(along(formula)).at("/experiments/0/slopes/0/straight"), "");
        assertThat(straight).contains("turns");
        assertThat(straight.contains("shape")).isEqualTo(fits);
    }

    /** V26 wins about 59% of its games, and all or none against an enemy of 1 or 999 HP. */
    @Test
    void itGivesBothEndsAndWhereItIsInBandButNoSlopeForACurve() {
        Results results = againstTheBand("sweep: v26, vary: {enemy.hp: [1, 60, 999]}, games: 2000, policy: competent");
        assertThat(answers(results))
                .isEqualTo("For the script 'competent', a higher enemy.hp lowers the win rate: 100% at 1 and 0% at 999."
                        + " It is in band (50% to 70%) at 60.");
        assertThat(column(page(results), "Band")).containsExactly("above", "in", "below");
        assertThat(text(results, false)).doesNotContain("straight line");
    }

    @Test
    void aWinRateIsInBandOnlyIfItsWholeIntervalIs() {
        Results results = againstTheBand("sweep: v26, vary: {enemy.hp: [1, 60, 999]}, games: 20, policy: competent");
        assertThat(answers(results)).contains("may be in band (50% to 70%) at 60");
        assertThat(column(page(results), "Band")).containsExactly("above", "near an edge", "below");
    }

    @Test
    void aSlopeIsForTheSweepsOwnStepAndNotForAWholeUnit() {
        Results results = play("sweep: v26, vary: {policy.blunder: [0, 0.05, 0.1]}, games: 4000, policy: competent");
        double half = 50
                * -json(results)
                        .at("/experiments/0/comparisons/1/metrics/winRate/value")
                        .asDouble();
        String sentence = page(results).select(".note:contains(straight line)").text();
        assertThat(sentence).contains("each 0.05 more of policy.blunder lowers the win rate by about");
        assertThat(Double.parseDouble(sentence.replaceFirst(".* about (\\S+) points.*", "$1")))
                .isCloseTo(half, within(0.06));
    }

    /** In Pig, holding at about 20 beats holding at once or almost never. */
    @Test
    void aPeakIsNamed() {
        assertThat(answers("sweep: pig, policy: hold, vary: {policy.holdAt: [20, 2, 99]}, games: 300"))
                .containsSubsequence("peaks inside the range of policy.holdAt", " at 2,", " at 20 ", " at 99");
    }

    /** An enemy with an odd number of HP kills at once, and one with an even number does no harm. */
    @Test
    void aZigzagIsCalledOneAndHasNoSlope() {
        Results results = play("sweep: v26, vary: {enemy.hp: 40..43}, games: 200, policy: competent,"
                + " set: {enemy.intents: [{effects: [{damage: '999 * mod(enemy.maxHp, 2)'}]}]}");
        assertThat(answers(results))
                .endsWith(
                        "the win rate goes up and down as enemy.hp rises: 100% at 40, 0% at 41, 100% at 42 and 0% at 43.");
        assertThat(text(results, true)).doesNotContain("straight line");
    }

    /** With 10,000 games the win rate is clearly higher at a cost of 3 than of 2. With 300 that is only likely. */
    @Test
    void aTurnThatIsLikelyButNotClearIsToldAsSuch() {
        assertThat(answers("sweep: v26, vary: {rules.scrape.cost: 0..4}, games: 300, policy: competent"))
                .containsSubsequence("mostly lowers the win rate", "may turn on the way", " at 2 and ", " at 3");
    }

    @Test
    void aGridSpeaksOfEachSettingAndNamesNoneOfSeveralThatTie() {
        assertThat(
                        answers(
                                "sweep: v26, vary: {enemy.hp: [60, 998, 999], rules.resolution: [slot, both-match]}, games: 300, policy: competent"))
                .containsSubsequence(
                        "a higher enemy.hp lowers",
                        "the choice of rules.resolution changes it",
                        "from 0% in ",
                        " at enemy.hp=60, rules.resolution=slot");
    }

    /** The seats take turns to throw first, so a seat's win rate is a half at every target. */
    @Test
    void whereTheWinRateStandsStillItSpeaksOfWhatMovesAndTheVerdictsSayOfWhat() {
        Results results = play("sweep: match, vary: {targetScore: [500, 2000, 8000]}, games: 2000");
        assertThat(answers(results))
                .contains(
                        "a higher targetScore lowers the first thrower's win rate",
                        "The first seat's win rate stays at");
        assertThat(column(page(results), "Verdict on first thrower wins")).containsExactly("", "lower", "lower");
    }
}
