package dev.dicelab.prototypes.players;

import static dev.dicelab.testing.Fixtures.BATTLERS;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.metrics;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The learner by itself, at a small part of its budget. {@code scripts/bench/expert} has the floors at the whole. */
class ExpertTest {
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

    private static JsonNode winRate(String keys) {
        return metrics("run: " + keys).get("winRate");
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

    @Tag("slow")
    @Test
    void itComesWithinTwoPointsOfTheOptimumOfASmallFight() throws IOException {
        double optimum = solved(List.of("swing", "stab", "parry"), 14, 19, 0, new HashMap<>());

        JsonNode found =
                winRate(Files.writeString(folder.resolve("duel.yaml"), DUEL) + ", policy: expert, games: 30000");

        assertThat(solved(List.of("swing", "stab"), 14, 19, 0, new HashMap<>())).isLessThan(optimum - 0.1);
        assertThat(found.get("value").asDouble()).isBetween(optimum - 0.02, optimum + 0.005);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "v26, 600, 0.95",
        "'{extends: v26, rules: {nudge: off}}', 600, 0.5",
        BATTLERS + "lagavulin.yaml, 600, 0.9",
        BATTLERS + "armoury.yaml, 200, 0.85"
    })
    void aShortTrainingBeatsTheScriptsByFar(String prototype, int fights, double floor) {
        assertThat(winRate(prototype + ", policy: expert, games: 400, set: {policy.trainings: 2, policy.fights: "
                                + fights + "}")
                        .get("value")
                        .asDouble())
                .isGreaterThan(floor);
    }

    @Test
    void blundersMakeItWeaker() {
        JsonNode cells = experiment(
                        "sweep: v26, policy: expert, set: {policy.trainings: 2, policy.fights: 600}, games: 400, vary: {policy.blunder: [0, 0.3]}")
                .get("cells");

        assertThat(cells.at("/1/metrics/winRate/value").asDouble())
                .isLessThan(cells.at("/0/metrics/winRate/value").asDouble() - 0.2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pig, set: {targetScore: 30}", "match, set: {targetScore: 500}"})
    void inASolvedGameItIsSolvedPlay(String game) {
        assertThat(winRate(game + ", games: 300, policy: expert, opponent: competent"))
                .isEqualTo(winRate(game + ", games: 300, policy: optimal, opponent: competent"));
    }

    @Test
    void aTurnThatCouldGoOnForEverIsEnded() {
        JsonNode run = experiment(
                "run: {game: combat, maxTurns: 2, hero: {hp: 9}, equipment: {poke: {perTurn: any, effects: [{damage: 1}]}}, enemy: {hp: 100000, intents: [{effects: [{damage: 1}]}]}}, policy: expert, set: {policy.fights: 10, policy.trainings: 2}, games: 4");

        assertThat(run.at("/cells/0/games").asInt()).isEqualTo(4);
    }

    @Test
    void aPlayerOfFormatOneStillPlays() {
        JsonNode run = experiment(
                "run: ../examples/battlers/nob.yaml, games: 400, policy: src/test/resources/player-format-1.yaml");

        assertThat(run.get("warnings")).isEmpty();
        assertThat(run.at("/cells/0/metrics/winRate/value").asDouble()).isGreaterThan(0.9);
    }
}
