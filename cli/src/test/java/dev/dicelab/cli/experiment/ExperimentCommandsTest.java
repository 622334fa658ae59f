package dev.dicelab.cli.experiment;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static dev.dicelab.cli.Dicelab.experiment;
import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.testing.Fixtures.BATTLERS;
import static dev.dicelab.testing.Fixtures.DECK;
import static dev.dicelab.testing.Fixtures.POOL;
import static dev.dicelab.testing.Fixtures.SLOTS;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The options, streams and exit codes of the commands that play experiments. */
class ExperimentCommandsTest {
    @TempDir
    Path folder;

    @Test
    void theBandOfACharterThatChangesOneClauseIsTheChangedOne() throws IOException {
        Path charter = Files.writeString(folder.resolve("f.yaml"), "extends: combat\nclauses: {win-rate: {min: 40%}}");
        JsonNode band =
                run("run v26 --games 2 --format json --charter", charter).json().get("band");
        assertThat(band.get("min").asDouble()).isEqualTo(0.4);
        assertThat(band.get("max").asDouble()).isEqualTo(0.7);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {DECK, POOL, SLOTS, BATTLERS + "worm.yaml", BATTLERS + "band.yaml"})
    void everyCommandWorksOnDecksPoolsAndSlots(String fight) throws IOException {
        Path saved = folder.resolve("saved.json");
        Path charter = Files.writeString(
                folder.resolve("charter.yaml"),
                "clauses: [{id: a, check: no-dead-cards}, {id: b, check: rule-budget, max: 9}, {id: c, check: roll-bounded}, {id: d, check: face-lasts},"
                        + " {id: e, check: one-meaning}, {id: f, check: face-load, max: 2}, {id: g, check: elements-differ}]");
        for (String command : List.of(
                "ablate F --games 40 " + SCRIPT_ONLY,
                "cards F --games 20 " + SCRIPT_ONLY,
                "sweep F --games 40 --vary hero.hp=9,19 " + SCRIPT_ONLY,
                "run F --games 1 --policy search --set policy.playouts=8",
                "replay F --policy random --save " + saved,
                "replay --verify " + saved,
                "run F --games 40 --out " + folder.resolve("out"))) {
            Dicelab result = Dicelab.run(command.replace(" F ", " " + fight + " "));
            assertThat(result.exit()).as(command + ": " + result.err()).isZero();
        }
        assertThat(Dicelab.run("check " + fight + " --games 40 --charter", charter)
                        .exit())
                .isEqualTo(ExitCode.ANSWER_IS_NO);
        assertThat(Dicelab.typing("1\n".repeat(3000), "play " + fight + " --save", folder.resolve("played.json"))
                        .out())
                .containsPattern("The hero (wins|loses)|Time runs out");
        assertThat(folder.resolve("out/index.html")).content().contains("Damage by enemy");
    }

    @Test
    void aMeanAmongFewGamesHasTheIntervalOfThoseGames() throws IOException {
        String line = "run --games 1000 --set enemy.hp=140 --per-game --out " + folder;
        JsonNode metric = Dicelab.experiment(line, "{extends: v26, metrics: {hpIfWon: {value: hero.hp, if: won}}}")
                .at("/cells/0/metrics/hpIfWon");
        List<List<String>> rows = Files.readAllLines(folder.resolve("games.csv")).stream()
                .map(row -> List.of(row.split(",", -1)))
                .toList();
        SummaryStatistics wins = new SummaryStatistics();
        rows.stream()
                .filter(row -> row.get(rows.get(0).indexOf("won")).equals("1"))
                .forEach(row ->
                        wins.addValue(Double.parseDouble(row.get(rows.get(0).indexOf("hpLeft")))));
        assertThat(wins.getN()).isBetween(2L, 15L);
        double half = new TDistribution((double) wins.getN() - 1).inverseCumulativeProbability(0.975)
                * wins.getStandardDeviation()
                / Math.sqrt((double) wins.getN());
        assertThat(metric.get("high").asDouble()).isCloseTo(wins.getMean() + half, within(1e-6));
    }

    @Test
    void aTargetOutOfReachExitsWithOne() {
        Dicelab result = run("tune v26 --vary enemy.hp=90..92 --target winRate=0.9 --games 200");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("Not reached");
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
        JsonNode experiments =
                run("study --format json", study, SCRIPT_ONLY).json().get("experiments");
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
    void aLongSweepIsCheckedAtAFewCellsAndSaysSoAfterShowingTheScripts() {
        Dicelab result = run(
                "sweep v26 --vary enemy.hp=31..130 --games 40 --set policy.seed=uncached --set policy.fights=10 --set policy.trainings=2");

        assertThat(result.err())
                .containsSubsequence("Under competent alone", "enemy.hp=130", "Training the expert, 12 times");
        assertThat(result.out().replace('\n', ' '))
                .containsSubsequence(
                        "* For the script, a higher enemy.hp lowers",
                        "(it tried 6",
                        "of the 100 variants)",
                        "not tried");
    }
}
