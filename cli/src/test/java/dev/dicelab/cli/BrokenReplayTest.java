package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code replay} of a game that an error stops. */
class BrokenReplayTest {
    /** Once mason has fired, a scrape pays for itself and the face grows back. */
    private static final String LOOP = """
            {extends: v26, hero: {hp: 500}, enemy: {hp: 100000}, rules: {scrape: {perTurn: off, minFaces: 1}},
             counters: {chisel: {max: 1, passives: {chips: {on: scrape, effects: [{energy: 1}, {damage: 2}]},
                                                    grows: {on: scrape, effects: [{write: {base: fire, die: element}}]}}}},
             cards: {mason: {element: fire, cost: 1, copies: 9, effects: [{chisel: 1}]}}}""";

    private static final String SCRAPER =
            "{policy: script, rules: [{do: scrape, if: hero.chisel > 0 and die == element}, {do: play}]}";

    @TempDir
    Path folder;

    private static Dicelab broken(String line, Object... more) {
        Dicelab replay = Dicelab.run(line, more);
        assertThat(replay.exit()).as(replay.err()).isEqualTo(ExitCode.BAD_INPUT);
        return replay;
    }

    @Test
    void anEndlessTurnIsShownOnceRoundWithItsCardsAndPassives() {
        Dicelab replay = broken("replay --policy", SCRAPER, LOOP);
        assertThat(replay.out())
                .containsSubsequence("Turn 1", "mason", "scrape element", "Cards: mason\n", "Passives: chips and grows")
                .containsOnlyOnce("the hero's chips fires")
                .contains("came round 10,000 more times");
        assertThat(replay.err()).contains("has not ended after 10,000 actions");
    }

    @Test
    void everyFormatHoldsTheGameAndTheErrorWithNoFolderInIt() throws IOException {
        Path file = Files.writeString(folder.resolve("odd.yaml"), "extends: v26\nmetrics: {odd: 1 / timedOut}");
        for (String format : List.of("json", "jsonl", "csv")) {
            assertThat(broken("replay --format " + format, file).out())
                    .contains("turnStart", "fightEnd", "odd.yaml:2", "division by zero")
                    .doesNotContain(folder.toString());
        }
    }

    @Test
    void theStepsOfAnAbridgedGameStillPointAtTheirEvents() {
        JsonNode game = broken(
                        "replay v26 --format json --policy",
                        "{policy: script, rules: [{do: nudge, if: turn > 1}, {do: play}]}",
                        "--set",
                        "rules.nudge={cost: 0, perTurn: off}")
                .json()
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
            rules.reroll={cost: 0} | {do: reroll} | Moves: reroll number | 10,000 actions
            hero.passives={echo: {on: roll, effects: [{times: 200000, block: 1}]}} | {do: play} | last event came round | 100,000 times
            hero.passives={echo: {on: hit, effects: [{damage: 1}]}} | {do: play} | echo fires | in a loop
            hero.hp=50 | {do: resolve, if: 1 / (turn - 3)} | Turn 3 | division by zero
            """)
    void anyErrorInPlayComesAfterTheGameSoFar(String change, String rule, String shown, String error) {
        Dicelab replay = broken("replay v26 --set", change, "--policy", "{policy: script, rules: [" + rule + "]}");
        assertThat(replay.out()).containsSubsequence("Turn 1", shown, "An error stops the game here.");
        assertThat(replay.out().lines().count()).isLessThan(150);
        assertThat(replay.err()).contains(error);
    }

    @Test
    void movesInNoFixedOrderAreListedOnce() {
        Dicelab replay = broken(
                "replay v26 --set",
                "rules.reroll={cost: 0}",
                "--set",
                "rules.nudge={cost: 0, perTurn: off}",
                "--policy",
                "{policy: script, rules: [{do: nudge, if: die == number and gain > 0}, {do: reroll}, {do: play}]}");
        assertThat(replay.out()).contains("in no fixed order").containsOnlyOnce("Moves: ");
        assertThat(replay.out().lines().count()).isLessThan(150);
    }

    @Test
    void aPluginsFaultComesAfterTheGameSoFar() {
        Dicelab replay = broken(
                "replay --format jsonl --policy random --plugin",
                PluginJars.STAKES,
                "{game: stakes, fault: throws}",
                "--game",
                failingGame());
        assertThat(replay.out().lines().toList())
                .hasSizeGreaterThan(2)
                .last()
                .asString()
                .contains("\"error\"", "six ahead");
    }

    private static String failingGame() {
        return Dicelab.run("run --policy random --plugin", PluginJars.STAKES, "{game: stakes, fault: throws}")
                .err()
                .replaceFirst("(?s).*--game (\\d+).*", "$1");
    }

    @Test
    void suchAGameIsNeitherSavedNorVerified() throws IOException {
        Path file = folder.resolve("game.json");
        Dicelab replay = broken("replay v26 --format json --set", "metrics.odd=1 / timedOut", "--save", file);
        assertThat(file).doesNotExist();
        assertThat(replay.err()).contains("not saved");
        assertThat(broken("replay --verify", Files.writeString(file, replay.out()))
                        .err())
                .contains("cannot be verified");
    }
}
