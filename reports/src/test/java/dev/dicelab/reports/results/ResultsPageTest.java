package dev.dicelab.reports.results;

import static dev.dicelab.reports.Reports.page;
import static dev.dicelab.reports.Reports.text;
import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.lab.results.Results;
import org.junit.jupiter.api.Test;

/** What the terminal says of experiments. */
class ResultsPageTest {
    @Test
    void aPooledRatioOfNothingSaysSo() {
        assertThat(
                        text(
                                "sweep: {extends: v26, metrics: {perReroll: {value: damage, per: uses.reroll}}}, vary: {enemy.hp: [40, 60]}, games: 20, pool: enemy.hp, policy: competent"))
                .containsPattern("(?s)Pooled over.*nothing to count");
    }

    @Test
    void aRunOfFightsShowsEachFightAndItsRewards() {
        assertSays(text("run: gauntlet, games: 100"), "Survival", "3 warden", "correlations");
    }

    @Test
    void aMetricThatACellLacksIsShownAsSuch() {
        Results results = play(
                "games: 200, policy: competent, run: [v26, {extends: v26, name: one, metrics: {seven: 7, mixed: won, twice: 2 * turns}},"
                        + " {extends: v26, name: two, metrics: {twice: 2 * turns + 1, mixed: turns, nine: 9}}, gauntlet]");

        assertThat(text(results, true))
                .containsPattern("(?m)^one .*7\\.0 \\(no spread\\)")
                .containsPattern("(?m)^two .* n/a");
        assertThat(CsvTables.of(results).get("comparisons.csv")).hasLineCount(1 + 3 * 7);
        assertThat(page(results).select("td").eachText()).contains("one", "two");
    }

    @Test
    void aSolvedPositionNamesItsBestMove() {
        assertSays(
                text("solve: match, position: {score: 0, theirScore: 1950, turnScore: 600, dice: '1,3,4'}"),
                "best move is to continue");
        assertSays(
                text("solve: match, position: {score: 0, theirScore: 0, turnScore: 600, dice: 134}"),
                "best move is to pass");
    }

    @Test
    void aSweepOfNamesSaysWhichWinsMost() {
        assertThat(
                        text(
                                "sweep: match, games: 2000, vary: {seats.first.dice: [even, weighted, fair]}, policy: competent"))
                .containsPattern("win rate is highest for\\s+seats.first.dice=weighted");
    }

    @Test
    void rulesThatNeverDecidedAreNamed() {
        Results results = play(
                "run: v26, set: {maxTurns: 3}, games: 20,"
                        + " policy: {policy: script, rules: [{do: roll, if: turn < 3, name: early}, {do: etch, if: turn > 99}, {do: reroll}]}");

        assertSays(text(results, true), "never chose a move: rules.1 (etch), rules.2 (reroll).");
    }

    @Test
    void aChanceDifferenceInFewGamesIsNotCalled() {
        // Turning a ring changes every game and no chance.
        String text = text(
                "run: [v26, {extends: v26, name: Other, dice: {number: [2, blank, 3, blank, 1, blank]}}], games: 300, policy: competent");
        assertThat(text.replaceAll("\\s+", " ")).contains("Other is not clearly easier or harder than V26 Etch");
    }
}
