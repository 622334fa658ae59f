package dev.dicelab.prototypes.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.testing.Studies;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tables of a map, and a fight that is studied alone, where the truth can be worked out on paper. */
class MapTablesTest {
    /**
     * Each of two chasms kills every second hero. The survivors are offered a charm and a placebo, and pick by chance.
     * The last chasm spares whoever has the charm. So the charm is worth 50 points, and the placebo nothing.
     */
    private static final String PLACEBO = """
            {game: combat, hero: {hp: 10, hand: 1}, energy: {base: 1}, cards: {hit: {cost: 1, effects: [{damage: 1}]}},
             relics: {charm: {}, placebo: {}},
             run: {keep: {hp: true, deck: true}, gold: 5, floors: [den, chasm, chasm, hoard, chasm], rooms: {
               den: {gold: 2, encounters: {rat: {hp: 2, intents: [{effects: [{damage: 3}]}]}}},
               hoard: {rewards: {relics: 2}},
               chasm: {effects: [{if: not hero.charm, rows: [{weight: 1, effects: [{lose: {hp: 99}}]}, {weight: 1, effects: []}]}]}}}}""";

    /** A third of the heroes die on the way, a third arrive with 10 HP and a third with 20. The ogre hits once, for 15. */
    private static final String OGRE = """
            {game: combat, hero: {hp: 20, hand: 1}, energy: {base: 1}, cards: {hit: {cost: 1, effects: [{damage: 1}]}},
             run: {keep: {hp: true, deck: true}, floors: [den, pit, lair], rooms: {
               den: {encounters: {rat: {hp: 3, intents: [{effects: []}]}}},
               pit: {effects: [{lose: {hp: 10 * (1d3 - 1)}}]},
               lair: {encounters: {ogre: {hp: 2, intents: [{effects: [{damage: 15}]}]}}}}}}""";

    private static final String PLAYER = "policy: {policy: script, rules: [{do: play}]}";

    private static JsonNode cell(String prototype, String keys) {
        return Studies.experiment("run: " + prototype + ", " + PLAYER + ", " + keys)
                .at("/cells/0");
    }

    private static JsonNode figure(JsonNode cell, String table, String row, String column) {
        return Studies.rows(cell, table).stream()
                .filter(each -> each.get("name").asText().equals(row))
                .findFirst()
                .orElseThrow()
                .at("/metrics/" + column);
    }

    private static double value(JsonNode estimate) {
        return estimate.get("value").asDouble();
    }

    @Test
    void aPlaceboThatIsOfferedLateIsWorthNothingThoughItGoesWithWinning() {
        JsonNode cell = cell(PLACEBO, "games: 20000");

        assertThat(value(cell.at("/metrics/winRate"))).isCloseTo(0.25 * 0.75, within(0.01));
        assertThat(value(figure(cell, "rewards", "placebo", "correlatedWinRateIfPicked")))
                .isCloseTo(0.5, within(0.035));
        assertThat(value(figure(cell, "rewards", "placebo", "worth"))).isZero();
        assertThat(figure(cell, "rewards", "placebo", "worth").get("high").asDouble())
                .isBetween(1e-4, 0.01);
        assertThat(value(figure(cell, "rewards", "charm", "worth"))).isCloseTo(0.5, within(0.04));
        assertThat(value(figure(cell, "rewards", "charm", "offerRate"))).isCloseTo(0.25, within(0.01));
        assertThat(value(figure(cell, "rewards", "charm", "pickRate"))).isCloseTo(0.5, within(0.025));
    }

    @Test
    void theFloorsAndEncountersAreThoseOnPaper() {
        JsonNode cell = cell(PLACEBO, "games: 20000");

        assertThat(value(figure(cell, "floors", "3", "survival"))).isCloseTo(0.25, within(0.01));
        assertThat(value(figure(cell, "floors", "3", "lossRate"))).isCloseTo(0.5, within(0.02));
        assertThat(value(figure(cell, "floors", "5", "lossRate"))).isCloseTo(0.25, within(0.02));
        assertThat(Stream.of("hp", "gold", "deckSize").map(column -> value(figure(cell, "floors", "4", column))))
                .containsExactly(7.0, 7.0, 1.0);
        assertThat(Stream.of("hpLost", "turns", "deathRate", "hpBefore")
                        .map(column -> value(figure(cell, "encounters", "rat", column))))
                .containsExactly(3.0, 2.0, 0.0, 10.0);
    }

    @Test
    void whatIsNeverBoughtStillHasItsWorthMeasured() {
        JsonNode cell =
                cell(PLACEBO, "games: 20000, set: {run.rooms.hoard: {rewards: off, stock: {relics: 2, price: 7}}}");

        assertThat(value(figure(cell, "shop", "charm", "pickRate"))).isZero();
        assertThat(value(figure(cell, "shop", "charm", "worth"))).isCloseTo(0.5, within(0.04));
    }

    @Test
    void theIntervalOfAWorthHoldsTheTruthAsOftenAsItSays() {
        long missed = IntStream.range(0, 100)
                .mapToObj(seed -> figure(cell(PLACEBO, "games: 400, seed: " + seed), "rewards", "charm", "worth"))
                .filter(worth ->
                        worth.get("low").asDouble() > 0.5 || worth.get("high").asDouble() < 0.5)
                .count();

        // Under a true 5%, more than 11 of 100 has a chance of 0.4%.
        assertThat(missed).isLessThan(12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ogre", "3"})
    void aFightAloneIsPlayedFromTheStatesThatReachIt(String only) {
        JsonNode cell = cell(OGRE, "games: 10000, set: {run.only: " + only + "}");

        assertThat(value(cell.at("/metrics/winRate"))).isCloseTo(0.5, within(0.017));
        assertThat(value(cell.at("/metrics/reachRate"))).isCloseTo(2 / 3.0, within(0.015));
        assertThat(value(cell.at("/metrics/turns"))).isCloseTo(1.5, within(0.017));
        assertThat(value(cell.at("/metrics/hpLost"))).isCloseTo(12.5, within(0.1));
        assertThat(value(figure(cell, "encounters", "ogre", "hpBefore"))).isCloseTo(15, within(0.2));
        assertThat(value(figure(cell, "verbs", "play", "uses")))
                .as("the rat took three more")
                .isCloseTo(1.5, within(0.017));
    }

    @Test
    void aReplayTellsEachFloor() {
        assertThat(Studies.replay(OGRE, 0, PLAYER + ", set: {run.rooms.pit.effects: [{gold: 4}]}")
                        .events())
                .map(told -> told.sentence().strip())
                .containsSubsequence(
                        "Floor 1 of 3\n  a door to den",
                        "the hero enters den",
                        "Fight: rat",
                        "the hero enters pit",
                        "the hero gains 4 gold",
                        "the hero leaves the floor with 20 HP, 4 gold and 1 card",
                        "Fight: ogre");
    }

    @Test
    void aFightOfARowAloneGoesAsItDoesInTheRow() {
        JsonNode whole = Studies.experiment("run: gauntlet, policy: competent, games: 4000")
                .at("/cells/0");
        JsonNode alone =
                Studies.metrics("run: gauntlet, policy: competent, games: 4000, seed: other, set: {run.only: 3}");
        JsonNode third = Studies.rows(whole, "fights").get(2).get("metrics");

        assertThat(value(alone.get("winRate"))).isCloseTo(value(third.get("winRate")), within(0.035));
        assertThat(value(alone.get("turns"))).isCloseTo(value(third.get("turns")), within(0.15));
    }

    @Test
    void aFightThatNoRunReachesIsAnError() {
        assertThat(Studies.refusal("run: " + OGRE + ", " + PLAYER
                        + ", games: 2, set: {run.only: ogre, run.rooms.pit.effects: [{lose: {hp: 20}}]}"))
                .contains("none of 10,000 runs reaches 'ogre'");
    }

    @Test
    void aPlayerDoesNotKnowThatDyingOnTheWayWouldGiveItAnotherRun() {
        Game game = Studies.cell(OGRE, "random", "run.only=ogre", "run.rooms.pit.effects=[{lose: {hp: 20}}]")
                .moves();
        GameState state = game.newState();
        GameState world = game.newState();
        state.start(1);

        state.imagine(world, 2);
        while (world.outcome() == Outcome.PLAYING) {
            world.apply(world.defaultAction());
        }

        assertThat(state.isLeadUp()).isTrue();
        assertThat(world.isLeadUp()).isFalse();
    }
}
