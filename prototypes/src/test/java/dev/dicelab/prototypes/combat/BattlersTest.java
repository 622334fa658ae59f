package dev.dicelab.prototypes.combat;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Fixtures.BATTLERS;
import static dev.dicelab.testing.Studies.experiment;
import static dev.dicelab.testing.Studies.json;
import static dev.dicelab.testing.Studies.metrics;
import static dev.dicelab.testing.Studies.refusal;
import static dev.dicelab.testing.Studies.replay;
import static dev.dicelab.testing.Studies.resolved;
import static dev.dicelab.testing.Studies.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.lab.results.ReplayResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The fights of {@code examples/battlers}, and others of their kinds. */
class BattlersTest {
    private static final double Z = 1.959964;

    @TempDir
    Path folder;

    /**
     * The first six were measured with gamerpuppy/sts_lightspeed (MIT, commit 7476a81) at 200,000 games, and the last two
     * with a separate plain model at 400,000. Each figure is followed by its standard error.
     */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "worm, 0.5336, 0.0011, 12.5775, 0.0044, 39.896, 0.028",
        "louse-cultist, 0.6018, 0.0011, 4.0010, 0.0015, 10.083, 0.012",
        "nob, 0.4738, 0.0011, 4.9917, 0.0013, 29.720, 0.016",
        "sentries, 0.4461, 0.0011, 6.0226, 0.0041, 27.219, 0.009",
        "fungi-slime, 0.5355, 0.0011, 14.0822, 0.0093, 43.158, 0.020",
        "lagavulin, 0.6092, 0.0011, 9.0735, 0.0043, 23.312, 0.016",
        "armoury, 0.5651, 0.0008, 6.2838, 0.0018, 17.706, 0.004",
        "band, 0.5490, 0.0008, 5.3904, 0.0016, 13.132, 0.004"
    })
    void anOutsideFigureIsMetWithinFourStandardErrors(
            String fight, double won, double wonError, double turns, double turnsError, double lost, double lostError) {
        JsonNode metrics = metrics(
                "run: " + BATTLERS + fight + ".yaml, games: 60000, policy: " + BATTLERS + fight + "-player.yaml");
        assertClose(metrics.get("winRate"), won, wonError);
        assertClose(metrics.get("turns"), turns, turnsError);
        assertClose(metrics.get("hpLost"), lost, lostError);
    }

    private static void assertClose(JsonNode found, double expected, double error) {
        double own = (found.get("high").asDouble() - found.get("low").asDouble()) / (2 * Z);
        assertThat(found.get("value").asDouble()).isCloseTo(expected, within(4 * Math.hypot(own, error)));
    }

    @ParameterizedTest
    @FieldSource("dev.dicelab.testing.Fixtures#BATTLER_NAMES")
    void competentBeatsRandomByFarWithNoWarning(String fight) {
        JsonNode run = experiment("games: 300, policy: [competent, random], run: " + BATTLERS + fight + ".yaml");

        assertThat(run.at("/cells/0/metrics/winRate/low").asDouble())
                .isGreaterThan(run.at("/cells/1/metrics/winRate/high").asDouble() + 0.2);
        assertThat(run.get("warnings")).isEmpty();
    }

    @Test
    void damageByEnemyAddsUpToWhatEachSideLost() {
        JsonNode cell =
                experiment("run: " + BATTLERS + "fungi-slime.yaml, games: 500").at("/cells/0");
        List<JsonNode> rows = rows(cell, "enemies");
        assertThat(rows.stream().map(row -> row.get("name").asText()))
                .startsWith("Fungi Beast", "Large Spike Slime", "Medium Spike Slime");
        assertThat(sum(rows, "damageToHero"))
                .isCloseTo(cell.at("/metrics/hpLost/value").asDouble(), within(1e-6));
        assertThat(sum(rows, "damageTaken"))
                .isCloseTo(
                        cell.at("/metrics/damagePerTurn/value").asDouble()
                                * cell.at("/metrics/turns/value").asDouble(),
                        within(1e-5));
    }

    private static double sum(List<JsonNode> rows, String metric) {
        return rows.stream()
                .mapToDouble(row -> row.at("/metrics/" + metric + "/value").asDouble())
                .sum();
    }

    @Test
    void aPriorityPlaysTheEarliestNameTypeOrTagAndNothingElse() {
        ReplayResult replay = replay(
                BATTLERS + "worm.yaml",
                0,
                "set: {hero.hand: 10, energy.base: 9, maxTurns: 1}, policy: {policy: script, priority: [skill, bash]}");

        assertThat(replay.steps().stream()
                        .map(ReplayResult.Step::action)
                        .filter(action -> action.startsWith("play"))
                        .map(action -> action.split("[ ,]+", -1)[1]))
                .containsExactly("Defend", "Defend", "Defend", "Defend", "Bash");
        assertSays(
                refusal("run: " + BATTLERS + "worm.yaml, policy: {policy: script, priority: [Strik]}"),
                "priority.0",
                "did you mean 'Strike'?");
    }

    @Test
    void aSheetSaysAllThatACardCan() throws IOException {
        Files.writeString(folder.resolve("cards.csv"), """
Card Name,Card Type,Tags,Cost,Qty,Damage,Exhaust,Keywords,If,Per Turn,Takes,Effects,Passives,Target,Hits
Spin,attack,"fast, wide",X,1,3..5,x,"innate, retain",turn > 1,1,,block 2 flat; add Burn; damage 1 times X to all,,random,2
Heave,attack,,2,2,pips,no,,,,"dice: 2, equal: true",gainDie 1,,,
Burn,status,,-,0,,,unplayable,,,,,"sting: {on: turnEnd, effects: [{lose: {hp: 1}}]}"
Total,,,2,3,,,,,,,,
""");
        String rest = "game: combat\nhero: {hp: 9, hand: 2}\nenergy: {base: 3}\ndice: 3d6\nenemy: brute\ncards: ";
        String yaml = """
{Spin: {type: attack, tags: [fast, wide], cost: X, copies: 1, exhaust: true, innate: true, retain: true, if: turn > 1, perTurn: 1,
  effects: [{damage: 3..5, times: 2, to: random}, {block: 2, flat: true}, {add: Burn}, {damage: 1, times: X, to: all}]},
 Heave: {type: attack, cost: 2, copies: 2, takes: {dice: 2, equal: true}, effects: [{damage: pips}, {gainDie: 1}]},
 Burn: {type: status, copies: 0, unplayable: true, passives: {sting: {on: turnEnd, effects: [{lose: {hp: 1}}]}}, effects: []}}
""";
        Path sheet = Files.writeString(folder.resolve("sheet.yaml"), rest + "cards.csv");
        Path plain = Files.writeString(folder.resolve("plain.yaml"), rest + yaml);
        assertThat(json(resolved(sheet)).get("cards"))
                .isNotEmpty()
                .isEqualTo(json(resolved(plain)).get("cards"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            enemy: Jaw Wurm|enemy: 'Jaw Wurm' is not known here; did you mean 'Jaw Worm'?
            enemies: [Sentry]|so the file cannot also have 'enemy'
            enemy: {like: Sentry, count: 21}|enemy.count: expected a whole number from 0 to 20
            enemy: {like: Sentry, minion: true}|a fight needs an enemy that is no minion
            enemy: {like: Sentry, hp: 9..3}|a range with its lower end first
            enemy: {like: Sentry, opener: Bolz}|did you mean 'Bolt'?
            enemy: {like: Sentry, opener: Chomp}|enemy.opener: 'Chomp' is not known here
            bestiary: {Sentry: {like: Cultist}, Cultist: {like: Sentry}}|like each other in a circle
            cards: {Strike: {effects: [{damage: X}]}}|only by a card whose cost is X
            cards: {Strike: {effects: [{add: Dazd}]}}|did you mean 'Dazed'?
            cards: {Strike: {effects: [{strength: -1}]}}|write lose: {strength: 1}
            cards: {Strike: {effects: [{exhaust: true}]}}|write 'exhaust: true' beside its cost
            cards: {Strike: {effects: [{discard: {pick: top}}]}}|only the draw pile has a top
            cards: {Strike: {effects: [{weak: 1, flat: true}]}}|only beside 'damage' or 'block'
            cards: {Strike: {takes: even}}|this needs a pool
            cards: {Strik: {copies: 2}}|did you mean the card 'Strike'?
            cards: {New: {effects: []}}|cards.New.cost: this key is missing
            statuses: {summon: {}}|means something else already
            statuses: {rage: {modifiers: {cost: {spend: 1}}}}|say what it does
            rules: {nudge: {cost: 1}}|this rule needs dice
            dice: {a: [1, damage 3]}|effects such as {damage: 3}
            dice: 51d6|at most 50 dice
            """)
    void aMistakeIsRefusedWithItsFileLineAndCause(String line, String cause) throws IOException {
        Path file = Files.writeString(
                folder.resolve("f.yaml"),
                "extends: " + Path.of(BATTLERS + "worm.yaml").toAbsolutePath() + "\n" + line);

        assertSays(refusal("games: 1, run: " + file), "f.yaml:2: ", cause);
    }

    @Test
    void whatAnEnemyHasFromAnotherCanBeSwitchedOff() {
        JsonNode cells = experiment("ablate: " + BATTLERS
                        + "worm.yaml, games: 20, set: {enemy: {like: Fungi Beast, hp: 9}}, policy: competent")
                .get("cells");
        assertThat(cells.findValues("set")).anyMatch(set -> set.has("enemy.passives.sporeCloud"));
    }
}
