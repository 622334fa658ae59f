package dev.dicelab.prototypes.experiments;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Fixtures.FIGHT;
import static dev.dicelab.testing.Fixtures.REFERENCE;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.metrics;
import static dev.dicelab.testing.Studies.play;
import static dev.dicelab.testing.Studies.resolved;
import static dev.dicelab.testing.Studies.rows;
import static dev.dicelab.testing.Studies.study;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.core.settings.YamlWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExperimentsTest {
    @TempDir
    Path folder;

    @Test
    void eachCellIsComparedWithTheFirstOfItsGameAndIdsAreUnique() {
        JsonNode run = experiment("run: [v26, match, v28, match], games: 50, policy: competent");
        assertThat(texts(run.get("cells"), "/id"))
                .containsExactly(
                        "v26/competent",
                        "match/competent-vs-competent",
                        "v28/competent",
                        "match/competent-vs-competent#2");
        assertThat(texts(run.get("comparisons"), "/against"))
                .containsExactly("v26/competent", "match/competent-vs-competent");
    }

    @Test
    void ablationShowsThatEtchingCarriesTheFight() {
        JsonNode ablation = experiment("ablate: " + FIGHT + ", policy: " + REFERENCE + ", games: 4000");
        assertThat(texts(ablation.get("cells"), "/label"))
                .containsExactly("Sample fight", "no etch", "no scrape", "no nudge");
        JsonNode etch = ablation.at("/comparisons/0/metrics/winRate");
        assertThat(etch.get("value").asDouble()).isCloseTo(0.0004 - 0.5728, within(0.032));
        assertThat(etch.get("verdict").asText()).isEqualTo("lower");
        assertThat(ablation.get("warnings")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "run: [v26, v27], policy: competent|The script 'competent' does not look at the known face",
                "sweep: v26, vary: {rules.nudge.cost: [98, 99]}, policy: competent|The script 'competent' cannot show what nudge is worth: it never uses nudge",
                "ablate: " + FIGHT + ", policy: " + REFERENCE
                        + ", set: {rules.doubles.effects: []}|cannot show what doubles is worth: it never etches the number die",
                "sweep: v26, set: {cards.spark.cost: 99}, vary: {cards.spark.copies: [1, 2]}, policy: competent|cannot show what spark is worth: it never plays or etches it in the first 200 games",
                "ablate: v26, set: {rules.gate.enemyHp: 0}, policy: competent|The change in 'no gate' altered no game at all",
                "run: match, policy: [bank, random]|Each player meets itself",
                "run: v26, set: {maxTurns: 8}|ran out of turns (maxTurns)",
                "run: v26, set: {cards.spark.element: fier}|no face of the element die shows 'fier'; did you mean 'fire'?"
            })
    void whatAResultCannotShowIsWarnedOf(String keys, String warning) {
        assertSays(experiment(keys + ", games: 200").at("/warnings/0").asText(), warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run: [v26, v27], policy: foresight",
                "run: [v26, v28], policy: competent",
                "sweep: v26, policy: competent, vary: {rules.nudge.cost: [1, 99]}"
            })
    void aComparisonThatCanMeasureItsChangeHasNoWarning(String keys) {
        assertThat(experiment(keys + ", games: 200").get("warnings")).isEmpty();
    }

    @Test
    void theBlock30CardIsNotCalledHarmlessWithoutAWarning() {
        JsonNode cards = experiment(
                "cards: " + FIGHT + ", policy: [" + REFERENCE
                        + ", competent], games: 2000, set: {cards.wall: {element: earth, cost: 1, copies: 0, effects: [{block: 30}]}, hero.hp: 36}");
        assertThat(texts(cards.get("warnings"), ""))
                .anyMatch(warning ->
                        warning.matches("The script 'reference' does not look at .*a card's block.* wall .*"));
        assertThat(cards.at("/cards/7/card").asText()).isEqualTo("wall");
        assertThat(cards.at("/cards/7/worth/1/winRate/verdict").asText()).isEqualTo("higher");
        assertThat(cards.at("/cards/7/disagreement").asBoolean()).isTrue();
    }

    @Test
    void aPolicyThatHardlyEverWinsDoesNotCountAsDisagreeing() {
        JsonNode cards = experiment("cards: v26, games: 300, policy: [competent, random]");

        assertThat(cards.at("/cards/7/worth/0/winRate/verdict").asText()).isEqualTo("higher");
        assertThat(cards.at("/cards/7/worth/1/winRate/verdict").asText()).isEqualTo("unclear");
        assertThat(cards.at("/cards/7/disagreement").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Wait...", "Mr. Big", ".44", "dud", "a=b", "007", "off"})
    void anyCardCanHaveOneMoreCopy(String name) {
        JsonNode cards = experiment("cards: {extends: v26, cards: {'" + name
                + "': {element: fire, cost: 1, effects: []}}}, games: 5, policy: random");
        assertThat(cards.at("/cells/9/inputs/prototype/cards")
                        .get(name)
                        .get("copies")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aCardIsNotBlamedForTheSizeOfTheDeck() {
        // One more of a card that cannot be paid for thins the draws exactly as the dud does.
        JsonNode cards = experiment(
                "cards: v26, policy: competent, games: 3000, set: {cards.brick: {element: fire, cost: 99, copies: 0, effects: [{damage: 9}]}}");
        assertThat(cards.at("/cards/8/worth/0/winRate/verdict").asText()).isEqualTo("unclear");
        assertThat(cards.at("/cards/7/worth/0/winRate/verdict").asText()).isEqualTo("higher");
    }

    @Test
    void aSweepTakesFilesAndParametersAndEachCellIsThatRun() throws IOException {
        Path weak = Files.writeString(folder.resolve("weak.yaml"), "{hp: 1, intents: [{effects: []}]}");
        Path deadly =
                Files.writeString(folder.resolve("deadly.yaml"), "{hp: 9999, intents: [{effects: [{damage: 999}]}]}");
        JsonNode sweep = experiment("sweep: v26, games: 300, pool: enemy, vary: {enemy: '@" + weak + ",@" + deadly
                + "', policy.etchUntil: 2..6:4}, policy: competent");
        assertThat(texts(sweep.get("cells"), "/metrics/winRate/value")).containsExactly("1", "1", "0", "0");
        assertThat(texts(sweep.get("pooled"), "/metrics/winRate/value")).containsExactly("0.5", "0.5");
        assertThat(texts(sweep.get("pooled"), "/set/policy.etchUntil")).containsExactly("2", "6");
        assertThat(texts(sweep.get("slopes"), "/path")).containsExactly("policy.etchUntil");
        assertThat(sweep.at("/cells/2/metrics"))
                .isEqualTo(metrics("run: v26, games: 300, set: {policy.etchUntil: 2, enemy: '@" + deadly + "'}"));
    }

    @Test
    void aSlopeIsPerUnitOfTheSetting() {
        // The hero cannot win and loses 2 HP a turn, so each HP is half a turn.
        JsonNode sweep = experiment(
                "sweep: v26, games: 20, vary: {hero.hp: 10..40:10}, set: {hero.hand: 0, enemy.intents: [{effects: [{damage: 2}]}]}, policy: competent");
        assertThat(sweep.at("/slopes/0/metrics/turns/value").asDouble()).isEqualTo(0.5);
        assertThat(sweep.at("/slopes/0/metrics/winRate/high").asDouble()).isPositive();
    }

    @Test
    void tuneFindsTheSampleFightsOwnEnemyAndItsFileGivesTheConfirmingRun() throws IOException {
        Path moved = Files.writeString(folder.resolve("moved.yaml"), YamlWriter.file(resolved(FIGHT, "enemy.hp=75")));
        JsonNode tune = experiment("tune: " + moved + ", policy: " + REFERENCE
                + ", games: 4000, target: {winRate: 0.5728}, vary: {enemy.hp: 50..80}");
        assertThat(tune.at("/set/enemy.hp").asInt()).isEqualTo(60);
        assertThat(tune.get("reached").asBoolean()).isTrue();

        Path tuned = Files.writeString(
                folder.resolve("tuned.yaml"), tune.at("/files/0/content").asText());
        assertThat(Files.readString(tuned))
                .isEqualTo("extends: moved.yaml\nname: Sample fight, tuned\nenemy: {hp: 60}\n");
        assertThat(metrics("run: " + tuned + ", policy: " + REFERENCE + ", games: 16000, seed: "
                        + tune.get("confirmSeed").asText()))
                .isEqualTo(tune.at("/cells/0/metrics"));
    }

    @Test
    void theTunedFileFindsAParentThatHasNoExtension() throws IOException {
        JsonNode tune = experiment("tune: " + Files.writeString(folder.resolve("mine"), "extends: v26")
                + ", games: 5, vary: {hero.hp: [7, 8]}, minimize: hpLost");
        assertThat(tune.at("/files/0/content").asText()).startsWith("extends: ./mine\n");
    }

    @Test
    void aTournamentSwapsSeatsSoThatAFixedFirstThrowerIsNoAdvantage() {
        JsonNode tournament =
                experiment("tournament: match, set: {firstThrower: first}, games: 2000, policy: [bank, bank, random]");
        assertThat(tournament.at("/cells/0/metrics/winRate/low").asDouble()).isGreaterThan(0.53);
        assertThat(tournament.at("/matrix/0/winRate/value").asDouble()).isEqualTo(0.5);
        assertThat(texts(tournament.get("matrix"), "/winRate/verdict"))
                .containsExactly("unclear", "higher", "unclear", "higher", "lower", "lower");
    }

    @Test
    void aTournamentGivesTheKnownEdgeOfBankingAt300() {
        JsonNode tournament =
                experiment("tournament: match, games: 40000, policy: [bank, {extends: bank, params: {bankAt: 500}}]");
        assertThat(tournament.at("/matrix/0/winRate/value").asDouble()).isCloseTo(0.535979, within(0.007));
    }

    @Test
    void aStudyThatExtendsAnotherCanOverrideOrRemoveItsOptions() throws IOException {
        Files.writeString(
                folder.resolve("base.yaml"), "{seed: base, games: 30, set: {hero.hp: 9}, experiments: [{run: v26}]}");
        JsonNode run = json(play(study(
                        Files.writeString(folder.resolve("child.yaml"), "{extends: base.yaml, seed: off, games: 20}"),
                        "")))
                .at("/experiments/0");
        assertThat(Stream.of("/seed", "/cells/0/games", "/cells/0/set/hero.hp")
                        .map(field -> run.at(field).asText()))
                .containsExactly("1", "20", "9");
    }

    @Test
    void detailsAddUpToTheHeadlineFigures() {
        JsonNode cell = experiment("run: " + SAMPLES + "fight-everything.yaml, games: 2500")
                .at("/cells/0");

        BiFunction<String, String, Double> sum = (table, metric) -> rows(cell, table).stream()
                .mapToDouble(row -> row.at("/metrics/" + metric + "/value").asDouble())
                .sum();
        double turns = cell.at("/metrics/turns/value").asDouble();

        assertThat(sum.apply("cards", "damageShare") + sum.apply("otherDamage", "damageShare"))
                .isCloseTo(1, within(1e-8));
        assertThat(sum.apply("verbs", "uses"))
                .isCloseTo(cell.at("/metrics/actions/value").asDouble(), within(1e-6));
        assertThat(sum.apply("cards", "played"))
                .isCloseTo(rows(cell, "verbs").get(0).at("/metrics/uses/value").asDouble(), within(1e-6));
        assertThat(sum.apply("faces", "blank") + sum.apply("faces", "base") + sum.apply("faces", "etched"))
                .isCloseTo(12, within(1e-6));
        assertThat(rows(cell, "byTurn").stream()
                                .mapToDouble(row -> row.get("games").asDouble()
                                        * row.at("/metrics/damage/value").asDouble())
                                .sum()
                        / 2500)
                .isCloseTo(turns * cell.at("/metrics/damagePerTurn/value").asDouble(), within(1e-5));
        assertThat(cell.at("/details/distributions/0/bars")
                                .valueStream()
                                .mapToDouble(bar -> bar.get("from").asDouble()
                                        * bar.get("games").asDouble())
                                .sum()
                        / 2500)
                .isCloseTo(turns, within(1e-6));
    }

    @Test
    void detailsOfAFightWithNoLuckAreAsWorkedOutByHand() {
        // Each turn the one card is drawn and played, and fires doubled for 4. The enemy falls in turn 3.
        JsonNode details = experiment(
                        "run: {game: combat, slots: 1, hero: {hp: 9, hand: 1}, energy: {base: 1}, dice: {number: [1], element: [fire, blank]}, cards: {jab: {element: fire, cost: 1, effects: [{damage: 2}]}}, enemy: {hp: 10, intents: [{effects: [{damage: 1}]}]}}, games: 10, policy: {policy: script, rules: [{do: play}]}")
                .at("/cells/0/details");
        assertThat(texts(details.at("/tables/0/rows"), "/metrics/damage/value")).containsExactly("4", "4", "2");
        assertThat(texts(details.at("/tables/0/rows"), "/metrics/heroHp/value")).containsExactly("8", "7", "7");
        assertThat(texts(details.at("/tables/1/rows/0/metrics"), "/value")).containsExactly("3", "3", "0", "3", "1");
        assertThat(texts(details.at("/tables/5/rows/0/metrics"), "/value")).containsExactly("1", "2");
        assertThat(texts(details.get("builds"), "/build")).containsExactly("1 | fire -");
    }

    @Test
    void aRunCanBeRepeatedFromItsResultsAloneAndTheyHoldNoFolder() throws IOException {
        Path samples = Path.of(SAMPLES).toAbsolutePath();
        Path enemy = Files.writeString(folder.resolve("ogre.yaml"), "{hp: 50, intents: [{effects: [{damage: 2d4}]}]}");
        JsonNode first = experiment("run: " + samples.resolve("fight.yaml") + ", games: 500, policy: "
                + samples.resolve("reference-policy.yaml") + ", set: {enemy: '@" + enemy + "', cards: "
                + samples.resolve("cards.csv") + ", policy.etchUntil: 3}");
        assertThat(first.toString()).doesNotContain(samples.toString(), folder.toString());

        Path prototype = Files.writeString(
                folder.resolve("p.json"), first.at("/cells/0/inputs/prototype").toPrettyString());
        Path policy = Files.writeString(
                folder.resolve("q.json"), first.at("/cells/0/inputs/policy").toString());
        assertThat(metrics("run: " + prototype + ", games: 500, policy: " + policy))
                .isEqualTo(first.at("/cells/0/metrics"));
    }
}
