package dev.dicelab.prototypes.clauses;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.refusal;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.lab.results.Results;
import dev.dicelab.testing.Checked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clauses that must not pass for want of anything to judge, and intervals that keep to what a figure can be. */
class GatesTest {
    private static final String RARE = "set: {metrics: {late: 5 * (turns > 11), signed: (turns > 11) - (turns > 29)}}";

    private static String refused(String clause, String prototype) {
        return refusal(() -> Checked.clause(clause, prototype));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check: band, metric: winRate, max: 1 | v26 | never above 100%; 1 means 100%, so did you mean 1%?
            check: band, metric: winRate, min: 0, max: 100% | v26 | never below 0% or above 100%; tighten it
            check: band, metric: bustRate, min: 0 | pig | never below 0%
            check: band, metric: turns, max: 12, set: {maxTurns: 12} | v26 | never above 12
            check: band, metric: turns, max: 36, set: {maxTurns: 12} | gauntlet | never above 36
            check: band, metric: turns, max: 50, set: {maxTurns: 40} | pig | never above 40
            check: band, metric: fightsWon, max: 3 | gauntlet | never above 3
            check: band, metric: hpLost, min: 0 | v26 | never below 0
            check: band, metric: m, max: 10, set: {metrics.m: 10 * won} | v26 | never above 10
            check: gap, metric: winRate, against: {policy: random}, min: -1 | v26 | did you mean -1%?
            check: gap, metric: winRate, against: {policy: competent}, max: 5% | v26 | both sides are the same
            check: face-load, max: 3 | v26 | at most 3 things
            check: rule-budget, max: 3623 | v26 | rules in a prototype
            check: no-dead-verbs, min: 0 | v26 | such as 1%
            """)
    void aBoundThatCannotFailIsRefused(String clause, String prototype, String why) {
        assertSays(refused(clause, prototype), "can never fail", why);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "metric: winRate, min: 0, max: 90%",
                "metric: winRate, min: 10%, max: 1",
                "metric: hpLost, min: 0, set: {hero.maxHp: 99}"
            })
    void aBandThatCanFailAtOneEndIsJudged(String keys) {
        assertThat(Checked.clause("check: band, " + keys, "v26").answer()).isEqualTo(Answer.YES);
    }

    @Test
    void aBoundThatOnePrototypeCanMissIsKeptForAll() {
        Checked both = Checked.clause("check: band, metric: turns, max: 12", "{extends: v26, maxTurns: 12}, v26");
        assertThat(texts(both.experiment().get("verdicts"), "/verdict")).containsExactly("pass", "pass");
    }

    @Test
    void aToleranceThatCannotBeExceededIsRefusedEvenBesideOneThatCan(@TempDir Path folder) throws IOException {
        Results played = play("run: v26, games: 100");
        double rate =
                json(played).at("/experiments/0/cells/0/metrics/winRate/value").asDouble();
        long furthest = Math.round(100 * Math.max(rate, 1 - rate));
        String drift = "check: no-drift, from: '"
                + Files.writeString(folder.resolve("r.json"), Json.text(played.envelope())) + "', tolerance: ";
        assertThat(refused(drift + "{turns: 0.2, winRate: 1}", "v26"))
                .contains("tolerance.winRate: this can never fail", "did you mean 1%?");
        assertSays(refused(drift + "{turns: 100}", "v26"), "can never fail");
        assertSays(refused(drift + "{winRate: " + furthest + "%}", "v26"), "can never fail");
        assertThat(Checked.clause(drift + "{winRate: " + (furthest - 1) + "%}", "v26")
                        .answer())
                .isEqualTo(Answer.YES);
    }

    @Test
    void aVerdictNamesTheCardsThatItDidNotJudge() {
        Checked checked = Checked.clause("check: no-dead-cards, except: spark", "v26", "set: {cards.tremor.copies: 0}");
        JsonNode evidence = checked.only().get("evidence");
        assertThat(evidence.get("summary").asText()).contains("into play: tremor.", "excepts them: spark.");
        assertThat(texts(evidence.get("notJudged"), "")).containsExactly("tremor", "spark");
        assertThat(texts(evidence.get("excepted"), "")).containsExactly("spark");
        assertThat(checked.warnings()).contains("no game can bring up: tremor.");
    }

    /** The player picks nothing that blocks or heals. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {card: prize} | {damage: 3} |
            {card: spark} | {damage: 3} |
            {effects: [{strength: 1}]} | {damage: 3} |
            {card: prize, weight: 0} | {damage: 3} | reward extra
            {card: spark, weight: 0} | {damage: 3} | reward extra
            {card: prize} | {block: 3} | prize
            {card: bulwark} | {damage: 3} | reward extra
            {card: prize} | {damage: 3, if: turn > 99} | prize
            {effects: [{heal: 5}]} | {damage: 3} | reward extra
            {effects: [{strength: 1, if: turn > 1}]} | {damage: 3} | reward extra
            """)
    void aRewardThatIsNeverOfferedPickedOrOfAnyEffectIsDead(String reward, String effect, String dead) {
        String run = """
                {extends: v26, enemy: off, cards: {tremor: off, prize: {element: fire, cost: 1, copies: 0, effects: [%s]}},
                 run: {keep: {deck: true}, rewards: {extra: %s},
                  encounters: [{hp: 20, intents: [{effects: [{damage: 1}]}]}, {hp: 60, intents: [{effects: [{damage: 1}]}]}]}}""".formatted(effect, reward);
        String player =
                "{policy: script, rules: [{do: play}, {do: pick, if: card.block + card.heal == 0}, {do: skip}]}";
        JsonNode verdict = Checked.clause("check: no-dead-cards, min: 2%, policy: " + player, run)
                .only();
        assertThat(verdict.get("verdict").asText()).isEqualTo(dead == null ? "pass" : "fail");
        assertThat(texts(verdict.at("/evidence/dead"), "")).isEqualTo(dead == null ? List.of() : List.of(dead));
    }

    @Test
    void aRewardCanBeExcepted() {
        JsonNode verdict = Checked.clause(
                        "check: no-dead-cards, except: meteor", "gauntlet", "set: {run.rewards.meteor.weight: 0}")
                .only();
        assertThat(verdict.get("verdict").asText()).isEqualTo("pass");
        assertThat(texts(verdict.at("/evidence/excepted"), "")).containsExactly("reward meteor");
    }

    /** The first 1,000 games of these seeds have one loss, where six are to be expected. */
    @ParameterizedTest
    @ValueSource(strings = {"69", "185"})
    void aLuckyStartDoesNotPassANearlyConstantMeanEitherWayRound(String seed) {
        Checked checked = Checked.against(
                "{games: 2000, clauses: [{id: a, check: band, metric: up, min: 9.955}, {id: b, check: band, metric: down, max: 0.045}]}",
                "{extends: v26, enemy: {hp: 34}, metrics: {up: 10 * won, down: 10 - 10 * won}}",
                "seed: " + seed);
        assertThat(texts(checked.experiment().get("verdicts"), "/verdict")).containsExactly("undecided", "undecided");
    }

    @Test
    void noIntervalOfACountGoesBelowZeroButThatOfASignedFigureDoes() {
        JsonNode cell = experiment("run: v26, games: 300, " + RARE).at("/cells/0");
        assertThat(cell.at("/metrics/signed/value").asDouble()).isPositive();
        assertThat(cell.at("/metrics/signed/low").asDouble()).isNegative();
        assertThat(cell.at("/metrics/late/low").asDouble()).isZero();
        assertThat(cell.get("details").findValues("low"))
                .hasSizeGreaterThan(100)
                .allMatch(low -> low.asDouble() >= 0);
    }

    @Test
    void pooledFiguresAndEvidenceKeepToTheRangeToo() {
        JsonNode sweep = experiment(
                "sweep: v26, games: 300, policy: competent, vary: {maxTurns: [5, 30], hero.hp: [50, 51]}, pool: hero.hp, "
                        + RARE);
        assertThat(sweep.get("pooled").findValues("late"))
                .isNotEmpty()
                .allMatch(late -> late.get("low").asDouble() >= 0);
        // The longer fights do not take on the range of the first cell.
        assertThat(sweep.get("pooled").findValues("turns"))
                .anyMatch(turns ->
                        turns.get("high").asDouble() > turns.get("value").asDouble()
                                && turns.get("value").asDouble() > 5);
        JsonNode figure = Checked.clause("check: band, metric: late, max: 1", "v26", RARE)
                .only()
                .at("/evidence/figures/0");
        assertThat(figure.get("value").asDouble()).isPositive();
        assertThat(figure.get("low").asDouble()).isZero();
    }
}
