package dev.dicelab.reports.text;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.replay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.replay.BrokenGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The replay of a game that an error stops. */
class BrokenGameTextTest {
    /** Once mason has fired, a scrape pays for itself and the face grows back. */
    private static final String LOOP = """
            {extends: v26, hero: {hp: 500}, enemy: {hp: 100000}, rules: {scrape: {perTurn: off, minFaces: 1}},
             counters: {chisel: {max: 1, passives: {chips: {on: scrape, effects: [{energy: 1}, {damage: 2}]},
                                                    grows: {on: scrape, effects: [{write: {base: fire, die: element}}]}}}},
             cards: {mason: {element: fire, cost: 1, copies: 9, effects: [{chisel: 1}]}}}""";

    private static final String SCRAPER =
            "{policy: script, rules: [{do: scrape, if: hero.chisel > 0 and die == element}, {do: play}]}";

    private static BrokenGame broken(String prototype, String keys) {
        BrokenGame broken = assertThrows(BrokenGame.class, () -> replay(prototype, 0, keys));
        assertThat(broken.error()).isInstanceOf(InputException.class);
        return broken;
    }

    @Test
    void anEndlessTurnIsShownOnceRoundWithItsCardsAndPassives() {
        BrokenGame game = broken(LOOP, "policy: " + SCRAPER);
        assertThat(ReplayText.of(game.replay()))
                .containsSubsequence("Turn 1", "mason", "scrape element", "Cards: mason\n", "Passives: chips and grows")
                .containsOnlyOnce("the hero's chips fires")
                .contains("came round 10,000 more times");
        assertSays(game.error().getMessage(), "has not ended after 10,000 actions");
    }

    @Test
    void theStepsOfAnAbridgedGameStillPointAtTheirEvents() {
        JsonNode game = json(broken(
                                "v26",
                                "policy: {policy: script, rules: [{do: nudge, if: turn > 1}, {do: play}]}, set: {rules.nudge: {cost: 0, perTurn: off}}")
                        .replay()
                        .json())
                .at("/experiments/0");
        assertThat(game.get("finished").asBoolean()).isFalse();
        assertThat(game.get("steps"))
                .hasSizeBetween(4, 20)
                .allMatch(step -> game.get("events")
                        .get(step.get("event").asInt())
                        .get("action")
                        .equals(step.get("action")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules.reroll: {cost: 0} | {do: reroll} | Moves: reroll number | 10,000 actions
            hero.passives: {echo: {on: roll, effects: [{times: 200000, block: 1}]}} | {do: play} | last event came round | 100,000 times
            hero.passives: {echo: {on: hit, effects: [{damage: 1}]}} | {do: play} | echo fires | in a loop
            hero.hp: 50 | {do: resolve, if: 1 / (turn - 3)} | Turn 3 | division by zero
            """)
    void anyErrorInPlayComesAfterTheGameSoFar(String change, String rule, String shown, String error) {
        BrokenGame game = broken("v26", "set: {" + change + "}, policy: {policy: script, rules: [" + rule + "]}");
        assertThat(ReplayText.of(game.replay())).containsSubsequence("Turn 1", shown, "An error stops the game here.");
        assertThat(ReplayText.of(game.replay()).lines().count()).isLessThan(150);
        assertSays(game.error().getMessage(), error);
    }

    @Test
    void movesInNoFixedOrderAreListedOnce() {
        BrokenGame game = broken(
                "v26",
                "set: {rules.reroll: {cost: 0}, rules.nudge: {cost: 0, perTurn: off}},"
                        + " policy: {policy: script, rules: [{do: nudge, if: die == number and gain > 0}, {do: reroll}, {do: play}]}");
        assertThat(ReplayText.of(game.replay())).contains("in no fixed order").containsOnlyOnce("Moves: ");
        assertThat(ReplayText.of(game.replay()).lines().count()).isLessThan(150);
    }
}
