package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The learner by itself, at a small part of its budget. {@code scripts/bench/expert} has the floors at the whole. */
class ExpertTest {
    private static final String QUICK = " --policy expert --set policy.fights=60 --set policy.trainings=2 --games 200";
    private static final String DUEL = """
            game: combat
            hero: {hp: 14, hand: 3}
            energy: {base: 1}
            cards:
              swing: {cost: 1, effects: [{damage: 1d6}]}
              stab: {cost: 1, effects: [{damage: 3}]}
              parry: {cost: 1, effects: [{damage: 1}, {block: 4}]}
            enemy:
              hp: 19
              intents: [{effects: [{damage: 1}]}, {effects: [{damage: 1d6+3}]}]
            """;

    @TempDir
    Path folder;

    private static JsonNode winRate(String line, Object... more) {
        return Dicelab.experiment("run " + line, more).at("/cells/0/metrics/winRate");
    }

    /** The chance to win the duel with the best of some cards, by its rules as they are written above. */
    private static double solved(List<String> cards, int hero, int enemy, int turn, Map<List<Integer>, Double> known) {
        if (enemy <= 0 || hero <= 0) {
            return enemy <= 0 ? 1 : 0;
        }
        List<Integer> position = List.of(hero, enemy, turn % 2);
        if (!known.containsKey(position)) {
            double best = 0;
            for (String card : cards) {
                double sum = 0;
                for (int rolls = 0; rolls < 36; rolls++) {
                    int dealt = card.equals("swing") ? 1 + rolls % 6 : card.equals("stab") ? 3 : 1;
                    int blow = (turn % 2 == 0 ? 1 : 4 + rolls / 6) - (card.equals("parry") ? 4 : 0);
                    sum += solved(cards, hero - Math.max(0, blow), enemy - dealt, turn + 1, known);
                }
                best = Math.max(best, sum / 36);
            }
            known.put(position, best);
        }
        return known.get(position);
    }

    @Test
    void itComesWithinTwoPointsOfTheOptimumOfASmallFight() throws IOException {
        double optimum = solved(List.of("swing", "stab", "parry"), 14, 19, 0, new HashMap<>());

        JsonNode found = winRate("--policy expert --games 30000", Files.writeString(folder.resolve("duel.yaml"), DUEL));

        assertThat(solved(List.of("swing", "stab"), 14, 19, 0, new HashMap<>())).isLessThan(optimum - 0.1);
        assertThat(found.get("value").asDouble()).isBetween(optimum - 0.02, optimum + 0.005);
    }

    @ParameterizedTest
    @CsvSource({
        "v26, 0.95",
        "v26 --set rules.nudge=off, 0.5",
        "../examples/battlers/lagavulin.yaml, 0.9",
        "../examples/battlers/armoury.yaml --set policy.fights=200, 0.85"
    })
    void aShortTrainingBeatsTheScriptsByFar(String prototype, double floor) {
        assertThat(winRate("--policy expert --set policy.trainings=2 --set policy.fights=600 --games 400 " + prototype)
                        .get("value")
                        .asDouble())
                .isGreaterThan(floor);
    }

    @Test
    void threadsAndTheCacheChangeNoByte() throws IOException, InterruptedException {
        String line = "run v28 gauntlet --format json" + QUICK;
        String cold = Dicelab.run(line + " --threads 3").out();

        Process uncached = Dicelab.process(
                        List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:UseAVX=0"),
                        (line + " --threads 1").split(" ", -1))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(new String(uncached.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(cold)
                .contains("-trainings");
        assertThat(uncached.waitFor()).isZero();
        Dicelab cached = Dicelab.run(line);
        assertThat(cached.out()).isEqualTo(cold);
        assertThat(cached.err()).doesNotContain("Training");
    }

    @Test
    void blundersMakeItWeaker() {
        JsonNode cells = Dicelab.experiment(
                        "sweep v26 --policy expert --set policy.trainings=2 --set policy.fights=600 --games 400 --vary policy.blunder=0,0.3")
                .get("cells");

        assertThat(cells.at("/1/metrics/winRate/value").asDouble())
                .isLessThan(cells.at("/0/metrics/winRate/value").asDouble() - 0.2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pig --set targetScore=30", "match --set targetScore=500"})
    void inASolvedGameItIsSolvedPlay(String game) {
        assertThat(winRate(game + " --games 300 --policy expert --opponent competent"))
                .isEqualTo(winRate(game + " --games 300 --policy optimal --opponent competent"));
    }

    @Test
    void aTurnThatCouldGoOnForEverIsEnded() {
        Dicelab result = Dicelab.run(
                "run --policy expert --set policy.fights=10 --set policy.trainings=2 --games 4",
                "{game: combat, maxTurns: 2, hero: {hp: 9}, equipment: {poke: {perTurn: any, effects: [{damage: 1}]}},"
                        + " enemy: {hp: 100000, intents: [{effects: [{damage: 1}]}]}}");

        assertThat(result.exit()).as(result.err()).isZero();
    }

    @Test
    void aSavedPlayerPlaysAsItsTrainingDidAndKnowsItsRules() throws IOException {
        Path file = folder.resolve("player.yaml");

        Dicelab trained = Dicelab.run("train v26" + QUICK + " --out", file);

        assertThat(trained.out()).as(trained.err()).contains("Learning curve", "win rate at least");
        assertThat(winRate("v26 --games 200 --policy", file)).isEqualTo(winRate("v26" + QUICK));
        assertThat(Dicelab.run("run v26 --set name=Renamed --games 9 --policy", file)
                        .err())
                .isEmpty();
        assertThat(Dicelab.run("run v28 --set cards.spark=off --games 9 --policy", file)
                        .err())
                .contains("trained for other rules, those of V26 Etch");

        Files.writeString(file, Files.readString(file).replaceFirst("AAAA", "BBBB"));
        assertThat(Dicelab.run("run v26 --policy", file).err()).contains("trained.players", "cannot be read");
        assertThat(Dicelab.run("train v26" + QUICK + " --out", file).err()).contains("has been changed", "--force");
    }

    @Test
    void aPlayerOfFormatOneStillPlays() {
        Dicelab result = Dicelab.run(
                "run ../examples/battlers/nob.yaml --games 400 --format json --policy src/test/resources/player-format-1.yaml");

        assertThat(result.err()).isEmpty();
        assertThat(result.json()
                        .at("/experiments/0/cells/0/metrics/winRate/value")
                        .asDouble())
                .isGreaterThan(0.9);
    }

    @Test
    void thereIsNothingToTrainInAScriptOrASolvedGame() {
        for (String line : List.of("train pig --out", "train v26 --policy novice --out")) {
            assertThat(Dicelab.run(line, folder.resolve("p.yaml")).err()).contains("nothing to learn");
        }
    }

    @Test
    void aReplayIsItsGameOfTheBatchAndValuesEveryChoice() throws IOException {
        String who = QUICK.replace(" --games 200", "");
        Path saved = folder.resolve("game.json");
        Dicelab.run("run v26" + QUICK + " --per-game --out", folder.resolve("out"));
        List<String> rows = Files.readAllLines(folder.resolve("out/games.csv"));
        int actions = List.of(rows.get(0).split(",", -1)).indexOf("actions");

        JsonNode steps = Dicelab.experiment("replay v26 --game 3" + who + " --save", saved)
                .get("steps");

        assertThat(Integer.toString(steps.size())).isEqualTo(rows.get(1 + 3).split(",", -1)[actions]);
        assertThat(steps.at("/0/values")).hasSizeGreaterThan(10);
        assertThat(steps.at("/0/values/0/action")).isEqualTo(steps.at("/0/action"));
        assertThat(Dicelab.run("replay v26" + who).out()).containsPattern("\\(wins \\d+%, margin [-+]");
        assertThat(Dicelab.run("replay --verify", saved).out()).startsWith("Verified");
        assertThat(Dicelab.typing("hint\n", "play v26" + who + " --save", folder.resolve("mine.json"))
                        .out())
                .contains("expert would choose")
                .containsPattern("roll: wins \\d+%");
    }
}
