package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.FIGHT;
import static dev.dicelab.cli.Dicelab.REFERENCE;
import static dev.dicelab.cli.Dicelab.experiment;
import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.cli.Dicelab.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExperimentsTest {
    private static final String SAMPLE = FIGHT + " --policy " + REFERENCE;

    @TempDir
    Path folder;

    @Test
    void eachCellIsComparedWithTheFirstOfItsGameAndIdsAreUnique() {
        JsonNode run = experiment("run v26 match v28 match --games 50");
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
    void aChanceDifferenceInFewGamesIsNotCalled() {
        // Turning a ring changes every game and no chance.
        Dicelab result = run(
                "run v26 --games 300", "{extends: v26, name: Other, dice: {number: [2, blank, 3, blank, 1, blank]}}");
        assertThat(result.out().replaceAll("\\s+", " ")).contains("no clear difference");
    }

    @Test
    void ablationShowsThatEtchingCarriesTheFight() {
        JsonNode ablation = experiment("ablate " + SAMPLE + " --games 4000");
        assertThat(texts(ablation.get("cells"), "/label"))
                .containsExactly("original", "no etch", "no scrape", "no nudge");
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
                "run v26 v27|Policy competent never reads 'known'",
                "sweep v26 --vary rules.nudge.cost=98,99|Policy competent never uses nudge",
                "ablate " + SAMPLE + " --set rules.doubles.effects=[]|Policy reference never etches the number die",
                "sweep v26 --set cards.spark.cost=99 --vary cards.spark.copies=1,2|never plays or etches it in the first 200 games, so the comparison cannot measure cards.spark",
                "ablate v26 --set rules.gate.enemyHp=0|The change in 'no gate' altered no game at all",
                "run match --policy bank --policy random|Each policy plays itself",
                "run v26 --set maxTurns=8|ran into maxTurns",
                "run v26 --set cards.spark.element=fier|no face of the element die shows 'fier'; did you mean 'fire'?"
            })
    void whatAResultCannotShowIsWarnedOf(String command, String warning) {
        Dicelab result = run(command + " --games 200 --format json");
        assertThat(result.err()).startsWith("warning: ").contains(warning);
        assertThat(result.json().at("/experiments/0/warnings/0").asText()).contains(warning);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run v26 v27 --policy foresight", "run v26 v28", "sweep v26 --vary rules.nudge.cost=1,99"})
    void aComparisonThatCanMeasureItsChangeHasNoWarning(String command) {
        assertThat(experiment(command + " --games 200").get("warnings")).isEmpty();
    }

    @Test
    void theBlock30CardIsNotCalledHarmlessWithoutAWarning() {
        JsonNode cards = experiment(
                "cards " + SAMPLE + " --policy competent --games 2000 --set",
                "cards.wall={element: earth, cost: 1, copies: 0, effects: [{block: 30}]}",
                "--set",
                "hero.hp=36");
        assertThat(texts(cards.get("warnings"), ""))
                .anyMatch(warning -> warning.matches("Policy reference never reads .*'card.block'.*cards.wall.*"));
        assertThat(cards.at("/cards/7/card").asText()).isEqualTo("wall");
        assertThat(cards.at("/cards/7/worth/1/winRate/verdict").asText()).isEqualTo("higher");
        assertThat(cards.at("/cards/7/disagreement").asBoolean()).isTrue();
    }

    @Test
    void aPolicyThatHardlyEverWinsDoesNotCountAsDisagreeing() {
        JsonNode cards = experiment("cards v26 --games 300 --policy competent --policy random");

        assertThat(cards.at("/cards/7/worth/0/winRate/verdict").asText()).isEqualTo("higher");
        assertThat(cards.at("/cards/7/worth/1/winRate/verdict").asText()).isEqualTo("unclear");
        assertThat(cards.at("/cards/7/disagreement").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Wait...", "Mr. Big", ".44", "dud", "a=b", "007", "off"})
    void anyCardCanHaveOneMoreCopy(String name) {
        JsonNode cards = experiment(
                "cards --games 5 --policy random",
                "{extends: v26, cards: {'" + name + "': {element: fire, cost: 1, effects: []}}}");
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
                "cards v26 --policy competent --games 3000 --set",
                "cards.brick={element: fire, cost: 99, copies: 0, effects: [{damage: 9}]}");
        assertThat(cards.at("/cards/8/worth/0/winRate/verdict").asText()).isEqualTo("unclear");
        assertThat(cards.at("/cards/7/worth/0/winRate/verdict").asText()).isEqualTo("higher");
    }

    @Test
    void aSweepTakesFilesAndParametersAndEachCellIsThatRun() throws IOException {
        Path weak = Files.writeString(folder.resolve("weak.yaml"), "{hp: 1, intents: [{effects: []}]}");
        Path deadly =
                Files.writeString(folder.resolve("deadly.yaml"), "{hp: 9999, intents: [{effects: [{damage: 999}]}]}");
        JsonNode sweep = experiment(
                "sweep v26 --games 300 --pool enemy --vary",
                "enemy=@" + weak + ",@" + deadly,
                "policy.etchUntil=2..6:4");
        assertThat(texts(sweep.get("cells"), "/metrics/winRate/value")).containsExactly("1", "1", "0", "0");
        assertThat(texts(sweep.get("pooled"), "/metrics/winRate/value")).containsExactly("0.5", "0.5");
        assertThat(texts(sweep.get("pooled"), "/set/policy.etchUntil")).containsExactly("2", "6");
        assertThat(texts(sweep.get("slopes"), "/path")).containsExactly("policy.etchUntil");
        assertThat(sweep.at("/cells/2/metrics"))
                .isEqualTo(experiment("run v26 --games 300 --set policy.etchUntil=2 --set", "enemy=@" + deadly)
                        .at("/cells/0/metrics"));
    }

    @Test
    void aSlopeIsPerUnitOfTheSetting() {
        // The hero cannot win and loses 2 HP a turn, so each HP is half a turn.
        JsonNode sweep = experiment(
                "sweep v26 --games 20 --vary hero.hp=10..40:10 --set hero.hand=0 --set",
                "enemy.intents=[{effects: [{damage: 2}]}]");
        assertThat(sweep.at("/slopes/0/metrics/turns/value").asDouble()).isEqualTo(0.5);
        assertThat(sweep.at("/slopes/0/metrics/winRate/high").asDouble()).isPositive();
    }

    @Test
    void tuneFindsTheSampleFightsOwnEnemyAndItsFileGivesTheConfirmingRun() throws IOException {
        Path moved = Files.writeString(
                folder.resolve("moved.yaml"),
                run("show " + FIGHT + " --set enemy.hp=75").out());
        JsonNode tune = experiment(
                "tune --policy " + REFERENCE + " --games 4000 --target winRate=0.5728 --vary enemy.hp=50..80", moved);
        assertThat(tune.at("/set/enemy.hp").asInt()).isEqualTo(60);
        assertThat(tune.get("reached").asBoolean()).isTrue();

        Path tuned = Files.writeString(
                folder.resolve("tuned.yaml"), tune.at("/files/0/content").asText());
        assertThat(Files.readString(tuned))
                .isEqualTo("extends: moved.yaml\nname: Sample fight, tuned\nenemy: {hp: 60}\n");
        assertThat(experiment(
                                "run --policy " + REFERENCE + " --games 16000 --seed "
                                        + tune.get("confirmSeed").asText(),
                                tuned)
                        .at("/cells/0/metrics"))
                .isEqualTo(tune.at("/cells/0/metrics"));
    }

    @Test
    void theTunedFileFindsAParentThatHasNoExtension() throws IOException {
        JsonNode tune = experiment(
                "tune --games 5 --vary hero.hp=7,8 --minimize hpLost",
                Files.writeString(folder.resolve("mine"), "extends: v26"));
        assertThat(tune.at("/files/0/content").asText()).startsWith("extends: ./mine\n");
    }

    @Test
    void aTargetOutOfReachExitsWithOne() {
        Dicelab result = run("tune v26 --vary enemy.hp=90..92 --target winRate=0.9 --games 200");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("Not reached");
    }

    @Test
    void aTournamentSwapsSeatsSoThatAFixedFirstThrowerIsNoAdvantage() {
        JsonNode tournament =
                experiment("tournament match --set firstThrower=first --games 2000 --policy bank bank random");
        assertThat(tournament.at("/cells/0/metrics/winRate/low").asDouble()).isGreaterThan(0.53);
        assertThat(tournament.at("/matrix/0/winRate/value").asDouble()).isEqualTo(0.5);
        assertThat(texts(tournament.get("matrix"), "/winRate/verdict"))
                .containsExactly("unclear", "higher", "unclear", "higher", "lower", "lower");
    }

    @Test
    void aTournamentGivesTheKnownEdgeOfBankingAt300() {
        JsonNode tournament = experiment(
                "tournament match --games 40000 --policy bank --policy", "{extends: bank, params: {bankAt: 500}}");
        assertThat(tournament.at("/matrix/0/winRate/value").asDouble()).isCloseTo(0.535979, within(0.007));
    }

    @Test
    void aStudyGivesWhatItsCommandsGive() throws IOException {
        Files.writeString(folder.resolve("mine.yaml"), "extends: v26\nhero: {hp: 50}");
        Path study = Files.writeString(folder.resolve("s.yaml"), """
                seed: s
                games: 300
                experiments:
                  - {name: First, run: mine.yaml, set: {rules.nudge: off}, policy: random}
                  - {sweep: match, vary: {targetScore: 500..1000:500, policy: [bank, random]}, games: 100}
                  - {tune: v26, vary: {enemy.hp: 30..32}, target: {winRate: 0.9..}}
                  - {cards: v26, precision: 10%}
                  - {tournament: match, policy: [bank, random]}
                  - {ablate: {extends: v26, rules: {scrape: off}}}
                """);
        JsonNode experiments = run("study --format json", study).json().get("experiments");
        assertThat(texts(experiments, "/kind"))
                .containsExactly("run", "sweep", "tune", "cards", "tournament", "ablate");
        assertThat(experiments.at("/0/cells"))
                .isEqualTo(experiment(
                                "run --seed s --games 300 --policy random --set rules.nudge=off",
                                folder.resolve("mine.yaml"))
                        .get("cells"));
        assertThat(experiments.get(1))
                .isEqualTo(
                        experiment("sweep match --seed s --games 100 --vary targetScore=500,1000 policy=bank,random"));
    }

    @Test
    void aStudyThatExtendsAnotherCanOverrideOrRemoveItsOptions() throws IOException {
        Files.writeString(
                folder.resolve("base.yaml"), "{seed: base, games: 30, set: {hero.hp: 9}, experiments: [{run: v26}]}");
        JsonNode run = experiment(
                "study", Files.writeString(folder.resolve("child.yaml"), "{extends: base.yaml, seed: off, games: 20}"));
        assertThat(Stream.of("/seed", "/cells/0/games", "/cells/0/set/hero.hp")
                        .map(field -> run.at(field).asText()))
                .containsExactly("1", "20", "9");
    }

    @Test
    void detailsAddUpToTheHeadlineFigures() {
        JsonNode cell = experiment("run " + Dicelab.SAMPLES + "fight-everything.yaml --games 2500")
                .at("/cells/0");
        Map<String, JsonNode> rows = cell.at("/details/tables")
                .valueStream()
                .collect(Collectors.toMap(table -> table.get("name").asText(), table -> table.get("rows")));
        BiFunction<String, String, Double> sum = (table, metric) -> rows.get(table)
                .valueStream()
                .mapToDouble(row -> row.at("/metrics/" + metric + "/value").asDouble())
                .sum();
        double turns = cell.at("/metrics/turns/value").asDouble();

        assertThat(sum.apply("cards", "damageShare") + sum.apply("otherDamage", "damageShare"))
                .isCloseTo(1, within(1e-8));
        assertThat(sum.apply("verbs", "uses"))
                .isCloseTo(cell.at("/metrics/actions/value").asDouble(), within(1e-6));
        assertThat(sum.apply("cards", "played"))
                .isCloseTo(rows.get("verbs").at("/0/metrics/uses/value").asDouble(), within(1e-6));
        assertThat(sum.apply("faces", "blank") + sum.apply("faces", "base") + sum.apply("faces", "etched"))
                .isCloseTo(12, within(1e-6));
        assertThat(rows.get("byTurn")
                                .valueStream()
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
                        "run --games 10 --policy",
                        "{policy: script, rules: [{do: play}]}",
                        "{game: combat, slots: 1, hero: {hp: 9, hand: 1}, energy: {base: 1}, dice: {number: [1], element: [fire, blank]},"
                                + " cards: {jab: {element: fire, cost: 1, effects: [{damage: 2}]}}, enemy: {hp: 10, intents: [{effects: [{damage: 1}]}]}}")
                .at("/cells/0/details");
        assertThat(texts(details.at("/tables/0/rows"), "/metrics/damage/value")).containsExactly("4", "4", "2");
        assertThat(texts(details.at("/tables/0/rows"), "/metrics/heroHp/value")).containsExactly("8", "7", "7");
        assertThat(texts(details.at("/tables/1/rows/0/metrics"), "/value")).containsExactly("3", "3", "0", "3", "1");
        assertThat(texts(details.at("/tables/5/rows/0/metrics"), "/value")).containsExactly("1", "2");
        assertThat(texts(details.get("builds"), "/build")).containsExactly("1 | fire -");
    }
}
