package dev.dicelab.prototypes.combat;

import static dev.dicelab.testing.Fixtures.EVERY_MECHANIC;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.metrics;
import static dev.dicelab.testing.Studies.rows;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mechanics, runs and a designer's own metrics, as the lab measures them. */
class MechanicsTest {
    /**
     * One card, one face on each die, and so 4 damage a turn. Fight 1 takes 2 turns and costs 3 HP. Fight 2 takes 2 turns
     * and costs 1d4 of the 3 that are left: it is won on a 1 or a 2, unless rest has healed 2.
     */
    private static final String COIN_RUN = """
            {game: combat, slots: 1, hero: {hp: 6, hand: 0}, energy: {base: 0},
             dice: {number: [{card: jab}], element: [fire]},
             cards: {jab: {element: fire, cost: 0, copies: 0, effects: [{damage: 2}]}},
             run: {keep: {hp: true}, offer: 1,
                   rewards: {rest: {effects: [{heal: 2}]}, nothing: {weight: 3, effects: []}},
                   encounters: [{name: rat, hp: 8, intents: [{effects: [{damage: 3}]}]},
                                {name: cat, hp: 8, intents: [{effects: [{damage: 1d4}]}]}]},
             metrics: {flawless: hero.hp == 4, hpIfWon: {value: 1 / (1 / hero.hp), if: won},
                       pace: {value: damage, per: run.fight}, sure: {value: won, if: hero.hp > 0}}}
            """;

    @TempDir
    Path folder;

    private static JsonNode row(JsonNode cell, String table, String row) {
        return rows(cell, table).stream()
                .filter(each -> each.get("name").asText().equals(row))
                .findFirst()
                .orElseThrow()
                .get("metrics");
    }

    /** Within twice the 95% interval's longer arm: about four standard errors. */
    private static void assertNear(JsonNode estimate, double expected) {
        double value = estimate.get("value").asDouble();
        double arm = Math.max(
                estimate.get("high").asDouble() - value,
                value - estimate.get("low").asDouble());
        assertThat(arm).isLessThan(0.06);
        assertThat(value).isCloseTo(expected, within(2 * arm + 1e-9));
    }

    @Test
    void aRunsFiguresAreThoseWorkedOutByHand() {
        JsonNode cell = experiment("run: " + COIN_RUN + ", games: 20000").at("/cells/0");
        // Rest is offered 1 time in 4 and always wins; the others win half the time.
        assertNear(cell.at("/metrics/winRate"), 0.625);
        assertNear(cell.at("/metrics/fightsWon"), 1.625);
        assertNear(row(cell, "fights", "1 rat").get("survival"), 1);
        assertNear(row(cell, "fights", "1 rat").get("hpAfter"), 3);
        assertNear(row(cell, "fights", "2 cat").get("hpBefore"), 3);
        assertNear(row(cell, "fights", "2 cat").get("survival"), 0.625);
        // The winners end on 2.5 HP after a rest (1/4 of runs) and on 1.5 without (3/8): 1.1875 / 0.625.
        assertNear(row(cell, "fights", "2 cat").get("hpAfter"), 1.9);
        assertNear(row(cell, "rewards", "rest").get("offerRate"), 0.25);
        assertNear(row(cell, "rewards", "rest").get("pickRate"), 1);
        assertNear(row(cell, "rewards", "rest").get("correlatedWinRateIfPicked"), 1);
        assertNear(row(cell, "rewards", "nothing").get("correlatedWinRateIfPicked"), 0.5);

        // A rest and then a 1. Damage is 16 in a win and 12 in a loss, over two fights.
        assertNear(cell.at("/metrics/flawless"), 1 / 16.0);
        assertNear(cell.at("/metrics/hpIfWon"), 1.9);
        assertNear(cell.at("/metrics/pace"), (0.625 * 16 + 0.375 * 12) / 2);
        assertThat(cell.at("/metrics/flawless/method").asText()).isEqualTo("wilson");
        assertThat(cell.at("/metrics/sure/value").asDouble()).isEqualTo(1);
        assertThat(cell.at("/metrics/sure/low").asDouble()).isStrictlyBetween(0.99, 1.0);
    }

    @Test
    void aScriptCanSkipAReward() {
        JsonNode cell = experiment("run: " + COIN_RUN + ", games: 20000, policy: {policy: script, rules: [{do: skip}]}")
                .at("/cells/0");
        assertNear(cell.at("/metrics/winRate"), 0.5);
        assertNear(row(cell, "rewards", "rest").get("pickRate"), 0);
        assertNear(row(cell, "rewards", "rest").get("correlatedWinRateIfPassed"), 0.5);
        assertThat(row(cell, "rewards", "rest")
                        .at("/correlatedWinRateIfPicked/value")
                        .isNull())
                .isTrue();
    }

    @Test
    void theGauntletsArePairedAndShareTheirFirstFight() {
        JsonNode run = experiment("run: [gauntlet, gauntlet-reset], games: 1000, policy: competent");
        JsonNode winRate = run.at("/comparisons/0/metrics/winRate");
        assertThat(winRate.get("method").asText()).startsWith("paired");
        assertThat(winRate.get("verdict").asText()).isEqualTo("lower");
        assertThat(row(run.at("/cells/0"), "fights", "1 scout"))
                .isEqualTo(row(run.at("/cells/1"), "fights", "1 scout"));
        assertThat(row(run.at("/cells/0"), "rewards", "gust")
                        .get("offerRate")
                        .get("value")
                        .asDouble())
                .isCloseTo(
                        row(run.at("/cells/1"), "rewards", "gust")
                                .get("offerRate")
                                .get("value")
                                .asDouble(),
                        within(0.01));
    }

    @Test
    void aRunOfOneEncounterIsThatFight() {
        String enemy = "{hp: 50, intents: [{effects: [{damage: 2d6}]}]}";
        JsonNode run = experiment(
                "run: [{extends: v26, enemy: " + enemy + "}, {extends: v26, enemy: off, run: {keep: {}, encounters: ["
                        + enemy + "]}}], games: 500, policy: competent");
        assertThat(texts(run.at("/comparisons/0/metrics"), "/gamesDiffering"))
                .hasSize(7)
                .containsOnly("0");
        assertThat(run.at("/cells/1/metrics/fightsWon/value")).isEqualTo(run.at("/cells/0/metrics/winRate/value"));
        assertThat(run.get("warnings").toString()).contains("Not compared", "fightsWon");
    }

    @Test
    void cellsWithOtherMetricsAreComparedByName() throws IOException {
        Path one = Files.writeString(
                folder.resolve("one.yaml"), "{extends: v26, metrics: {seven: 7, mixed: won, twice: 2 * turns}}");
        Path two = Files.writeString(
                folder.resolve("two.yaml"), "{extends: v26, metrics: {twice: 2 * turns + 1, mixed: turns, nine: 9}}");
        for (String others : List.of("gauntlet", "v26, match")) {
            JsonNode run = experiment("games: 200, policy: competent, run: [" + one + ", " + two + ", " + others + "]");
            JsonNode compared = run.at("/comparisons/0/metrics");
            assertThat(compared.fieldNames()).toIterable().endsWith("margin", "twice");
            assertThat(compared.at("/twice/value").asDouble()).isEqualTo(1);
            assertThat(run.at("/comparisons/1/metrics")).hasSize(7);
            assertThat(run.get("warnings").toString()).contains("mixed, nine", "define twice differently");
        }
    }

    @Test
    void aMetricOfOnesOwnCanBeSweptAndTunedTo() {
        // With 100 HP the hero always wins, so pace is (8 + the cat's HP) / 2.
        JsonNode sweep = experiment("sweep: " + COIN_RUN
                + ", policy: competent, games: 300, set: {hero.hp: 100}, vary: {run.encounters.1.hp: 8..16:4}");
        assertThat(sweep.at("/slopes/0/metrics/pace/value").asDouble()).isCloseTo(0.5, within(1e-9));
        JsonNode tune = experiment("tune: " + COIN_RUN
                + ", games: 300, set: {hero.hp: 100}, vary: {run.encounters.1.hp: 1..40}, target: {pace: 14+-0.2}");
        assertThat(tune.at("/set/run.encounters.1.hp").asInt()).isEqualTo(20);
    }

    @Test
    void randomPlayReachesTheLastFightOfEveryMechanic() {
        // The contracts are checked under random play, and must cover a whole run.
        JsonNode cell = experiment("run: " + EVERY_MECHANIC + ", games: 300, policy: random")
                .at("/cells/0");
        assertThat(row(cell, "fights", "2 hag").at("/survival/value").asDouble())
                .isGreaterThan(0.5);
    }

    @Test
    void theSharesOfDamageAddUpWithPassives() {
        JsonNode tables = experiment("run: " + EVERY_MECHANIC + ", games: 300").at("/cells/0/details/tables");
        assertThat(tables.findValues("damageShare").stream()
                        .mapToDouble(share -> share.get("value").asDouble())
                        .sum())
                .isCloseTo(1, within(1e-6));
    }

    @Test
    void aGameThatEndsBeforeAnyChoiceIsStillExplained() {
        JsonNode cell = experiment(
                        "run: gauntlet, games: 10, set: {run.rewards: off, hero.passives.doom: {on: fightStart, effects: [{damage: 99}]}}")
                .at("/cells/0");
        assertThat(Stream.of("winRate", "turns", "actions")
                        .map(name -> cell.at("/metrics/" + name + "/value").asInt()))
                .containsExactly(1, 3, 0);
        assertThat(row(cell, "passives", "hero.passives.doom")
                        .at("/fired/value")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void aSheetPlaysAsTheSameCardsInYamlDo() throws IOException {
        Files.writeString(folder.resolve("cards.csv"), """
                name,element,cost,copies,damage,SoulFire,effects
                mosaic,fire,1,4,1d4 + faces.etched,1,
                pact,water,1,4,,,"Damage max(3, foe.soulFire) times 2, lose hp 1; weak 1 to self if turn > 3"
                """);
        String start = "{extends: example-dice, counters: {soulFire: {to: foe}}, cards: ";
        Path sheet = Files.writeString(folder.resolve("sheet.yaml"), start + "cards.csv}");
        Path cards = Files.writeString(folder.resolve("cards.yaml"), """
                mosaic: {element: fire, cost: 1, copies: 4, effects: [{damage: 1d4 + faces.etched}, {soulFire: 1}]}
                pact:
                  element: water
                  cost: 1
                  copies: 4
                  effects:
                    - {damage: 'max(3, foe.soulFire)', times: 2}
                    - {lose: {hp: 1}}
                    - {weak: 1, to: self, if: turn > 3}
                """);
        assertThat(metrics("run: " + sheet + ", games: 200"))
                .isEqualTo(metrics("run: " + start + "{}}, games: 200, set: {cards: '@" + cards + "'}"));
    }
}
