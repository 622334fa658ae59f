package dev.dicelab.prototypes.players;

import static dev.dicelab.testing.Expected.assertOneFault;
import static dev.dicelab.testing.Fixtures.FIGHT;
import static dev.dicelab.testing.Fixtures.REFERENCE;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.metrics;
import static dev.dicelab.testing.Studies.refusal;
import static dev.dicelab.testing.Studies.resolved;
import static dev.dicelab.testing.Studies.rows;
import static dev.dicelab.testing.Studies.study;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.testing.Studies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest {
    private static JsonNode winRate(String keys) {
        return metrics("run: " + keys).get("winRate");
    }

    private static void assertRising(JsonNode... rates) {
        for (int i = 1; i < rates.length; i++) {
            assertThat(rates[i].get("low").asDouble())
                    .as("rung " + i)
                    .isGreaterThan(rates[i - 1].get("high").asDouble());
        }
    }

    private static Map<String, Double> decided(JsonNode cell, String table) {
        Map<String, Double> shares = new LinkedHashMap<>();
        rows(cell, table)
                .forEach(row -> shares.put(
                        row.get("name").asText(),
                        row.at("/metrics/decided/value").asDouble()));
        return shares;
    }

    @Tag("slow")
    @Test
    void eachRungIsAboveTheIntervalOfTheOneBelow() {
        assertRising(
                winRate("v26, games: 2000, policy: random"),
                winRate("v26, games: 2000, policy: novice"),
                winRate("v26, games: 2000"),
                winRate("v26, games: 50, policy: search"));
        assertRising(winRate("v27, games: 2000"), winRate("v27, games: 2000, policy: foresight"));
    }

    @Tag("slow")
    @Test
    void searchWinsFourInFiveOfTheHarderSampleFight() {
        assertThat(winRate(FIGHT + ", set: {enemy.hp: 90}, policy: search, games: 80")
                        .get("low")
                        .asDouble())
                .isGreaterThan(0.8);
    }

    @Test
    void bothDiceAreWorthEtching() {
        JsonNode both = winRate("v26, games: 2000");
        assertRising(winRate("v26, games: 2000, set: {policy.numberAbove: 99}"), both);
        assertRising(winRate("v26, games: 2000, set: {policy.elementAbove: 99}"), both);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "policy: search, set: {policy.playout: random}, opponent: random",
                "policy: random, opponent: search, set: {opponent.playout: random}"
            })
    void searchImprovesOnItsPlayoutsFromEitherSeatOfAGameWithNoScore(String players) {
        JsonNode rate = winRate("{extends: pig, targetScore: 30, firstThrower: random}, games: 200, " + players);
        assertThat(
                        players.startsWith("policy: search")
                                ? rate.get("low").asDouble()
                                : 1 - rate.get("high").asDouble())
                .isGreaterThan(0.55);
    }

    @Test
    void aSearchIsTheSameOnAnyThreadsAndItsResultsHoldItsPlayoutPolicy(@TempDir Path folder) throws IOException {
        Files.copy(
                Path.of(REFERENCE),
                Files.createDirectory(folder.resolve("bots")).resolve("plain.yaml"));
        Path search = Files.writeString(
                folder.resolve("s.yaml"), "extends: search\nparams: {playout: bots/plain.yaml, playouts: 10}");
        String keys = "run: v26, games: 25, policy: " + search;
        JsonNode run = json(Studies.play(study(keys), 1)).at("/experiments/0");
        assertThat(json(Studies.play(study(keys), 3)).at("/experiments/0")).isEqualTo(run);
        assertThat(run.at("/cells/0/inputs/policy/params/playout/name").asText())
                .isEqualTo("reference");
        JsonNode set = experiment("run: v26, games: 25, policy: search, set: {policy.playouts: 10, policy.playout: "
                + folder.resolve("bots/plain.yaml") + "}");
        assertThat(set.toString()).doesNotContain(folder.toString());
        assertThat(List.of(
                        set.at("/cells/0/metrics/winRate"),
                        winRate("v26, games: 25, policy: " + run.at("/cells/0/inputs/policy"))))
                .containsOnly(run.at("/cells/0/metrics/winRate"));
    }

    @ParameterizedTest
    @CsvSource({"v26, competent", "pig, best-turn", "match, random"})
    void aBlunderPlaysThatShareOfMovesAtRandom(String prototype, String policy) {
        String line = "run: " + prototype + ", games: 2000, policy: " + policy;
        JsonNode cell = experiment(line + ", set: {policy.blunder: 100%}").at("/cells/0");
        JsonNode random = experiment("run: " + prototype + ", games: 2000, policy: random"
                        + (prototype.equals("v26") ? "" : ", opponent: " + policy))
                .at("/cells/0/metrics/turns");
        assertThat(cell.at("/metrics/turns/value").asDouble())
                .isCloseTo(
                        random.get("value").asDouble(),
                        within(3
                                * (random.get("high").asDouble()
                                        - random.get("value").asDouble())));
        assertThat(experiment(line + ", set: {policy.blunder: 0}").at("/cells/0/metrics"))
                .isEqualTo(experiment(line).at("/cells/0/metrics"));
    }

    @Test
    void aTenthOfTheChoicesAreBlundersAndTheyCostWins() {
        JsonNode cell =
                experiment("run: v26, games: 2000, set: {policy.blunder: 0.1}").at("/cells/0");
        assertThat(decided(cell, "rules").get("blunder")
                        / cell.at("/metrics/actions/value").asDouble())
                .isCloseTo(0.1, within(0.005));
        assertRising(cell.at("/metrics/winRate"), winRate("v26, games: 2000"));
    }

    @Test
    void eachRuleIsCountedAndOneThatNeverDecidedIsFlagged(@TempDir Path folder) throws IOException {
        // Nobody can win or lose in three turns, each of which is one roll and one resolve.
        Path script = Files.writeString(
                folder.resolve("p.yaml"),
                "policy: script\nrules: [{do: roll, if: turn < 3, name: early}, {do: etch, if: turn > 99}, {do: reroll}]");
        JsonNode run = experiment("run: v26, set: {maxTurns: 3}, games: 20, policy: " + script);
        assertThat(decided(run.at("/cells/0"), "rules"))
                .containsExactly(
                        Map.entry("rules.0: early (roll)", 2.0),
                        Map.entry("rules.1 (etch)", 0.0),
                        Map.entry("rules.2 (reroll)", 0.0),
                        Map.entry("default", 4.0));
        assertThat(texts(run.get("warnings"), ""))
                .contains(
                        "The script 'p' never used rules.1 (etch) to choose a move in the first 20 games of V26 Etch.");

        assertThat(decided(experiment("run: pig, games: 20, opponent: hold").at("/cells/0"), "opponentRules"))
                .containsOnlyKeys("rules.0 (roll)", "default");
    }

    @Test
    void theStylesOfBuildingDifferAsTheirNamesSay() {
        JsonNode cells = experiment("run: v26-doubles, games: 1000, policy: [go-wide, go-tall]")
                .get("cells");
        assertThat(texts(cells.at("/0/details/builds"), "/build"))
                .isNotEmpty()
                .noneMatch(build -> build.matches(".*(\\[\\w+]).*\\1.*"));
        assertThat(texts(cells.at("/1/details/builds"), "/build"))
                .anyMatch(build -> build.matches(".*(\\[\\w+]).*\\|.*\\1.*"));
    }

    @Test
    void anEnemyCanBeNamedAndTheBestStyleDependsOnIt(@TempDir Path folder) throws IOException {
        JsonNode cells = experiment(
                        "sweep: v26, games: 2000, policy: [go-wide, go-tall], vary: {enemy: [brute, bramble, tortoise, vandal]}")
                .get("cells");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(i ->
                                cells.at("/" + i + "/metrics/winRate/value").asDouble()
                                        > cells.at("/" + (i + 4) + "/metrics/winRate/value")
                                                .asDouble()))
                .contains(true, false);
        Files.writeString(folder.resolve("big.yaml"), "extends: brute\nhp: 99");
        JsonNode enemy = json(resolved(Files.writeString(folder.resolve("f.yaml"), "extends: v26\nenemy: big.yaml")))
                .get("enemy");
        assertThat(List.of(
                        enemy.get("hp").asInt(),
                        enemy.at("/intents/2/effects/0/damage").asInt()))
                .containsExactly(99, 16);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            v27|rules.knownFace.dice.0
            v28|rules.styles.
            v26-doubles|rules.doubles.
            v26-wheel|rules.wheel.
            v26-reroll|`rules.(nudge|reroll).`
            """)
    void aVariantOfV26DiffersInItsOneRule(String variant, String rule) {
        Function<String, Set<String>> settings = name -> Trees.paths(resolved(name)).entrySet().stream()
                .filter(path -> Trees.children(path.getValue()).isEmpty())
                .map(path -> path.getKey() + "," + YamlWriter.inline(path.getValue()))
                .filter(line -> !line.matches("(name|description),.*"))
                .collect(Collectors.toSet());
        Set<String> base = settings.apply("v26");
        Set<String> other = settings.apply(variant);
        assertThat(Stream.concat(base.stream(), other.stream())
                        .filter(line -> base.contains(line) != other.contains(line)))
                .isNotEmpty()
                .allMatch(line -> line.matches(rule + ".*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            set: {policy.blunder: 5}|a share from 0 to 1
            policy: search, set: {policy.playout: search}|cannot be a policy that has another
            policy: search, set: {policy.playout: bank}|no built-in policy 'bank'
            policy: search, set: {policy.playouts: 0}|from 2 to
            policy: search, set: {policy.playout: off}|needs a 'playout' policy
            set: {enemy: brut}|did you mean 'brute'?
            """)
    void badParametersAreRefused(String keys, String reason) {
        assertOneFault(refusal("run: v26, " + keys), reason);
    }
}
