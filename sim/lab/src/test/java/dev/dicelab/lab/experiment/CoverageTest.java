package dev.dicelab.lab.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.Toy;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.run.Run;
import dev.dicelab.lab.experiment.sweep.Sweep;
import dev.dicelab.lab.experiment.sweep.SweepResult;
import dev.dicelab.lab.experiment.tournament.Tournament;
import dev.dicelab.lab.experiment.tournament.TournamentResult;
import dev.dicelab.lab.experiment.vary.Vary;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Effort;
import dev.dicelab.lab.run.Monitor;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole experiments on a game whose true figures are known, repeated on the seeds 0 to 999. */
@Tag("slow")
class CoverageTest {
    private static final int REPEATS = 1000;
    /** 95%, less three standard errors of a share of 1,000. */
    private static final double COVERED = 0.929;

    private static final Runner RUNNER = new Runner(1, Monitor.SILENT);

    private final CellFactory factory = Toy.factory();

    @AfterAll
    static void stop() {
        RUNNER.close();
    }

    private static List<ExperimentResult> repeat(IntFunction<Experiment> experiment) {
        return IntStream.range(0, REPEATS)
                .mapToObj(seed -> experiment.apply(seed).run(RUNNER))
                .toList();
    }

    private List<ExperimentResult> runs(Effort effort, String... prototypes) {
        return repeat(seed -> new Run(factory, Toy.request(seed, effort, prototypes), false));
    }

    private List<ExperimentResult> sweeps(String prototype, String vary, int games) {
        Vary varied = Vary.parse("test", vary);
        return repeat(seed -> new Sweep(
                factory,
                Toy.request(seed, Toy.games(games), prototype),
                List.of(varied),
                Setting.option("test", varied.path())));
    }

    /** The intervals must cover the truth, and be at most {@code slack} times as wide as the estimates really vary. */
    private static void assertCovers(
            List<ExperimentResult> results, Function<ExperimentResult, Estimate> figure, double truth, double slack) {
        List<Estimate> estimates = results.stream().map(figure).toList();
        SummaryStatistics values = new SummaryStatistics();
        estimates.forEach(estimate -> values.addValue(estimate.value()));
        assertThat(estimates.stream()
                                .filter(estimate -> estimate.low() <= truth && truth <= estimate.high())
                                .count()
                        / (double) REPEATS)
                .isGreaterThan(COVERED);
        assertThat(estimates.stream()
                        .mapToDouble(estimate -> estimate.high() - estimate.low())
                        .average()
                        .orElseThrow())
                .isLessThan(slack * 3.92 * values.getStandardDeviation());
    }

    private static Function<ExperimentResult, Estimate> level(int metric) {
        return result -> result.cells().get(0).metrics().get(metric).estimate();
    }

    private static Function<ExperimentResult, Estimate> difference(int metric) {
        return result -> result.comparisons().get(0).verdicts().get(metric).estimate();
    }

    @Test
    void ratesMeansRatiosAndTheirPairedDifferencesAreCovered() {
        var results = runs(Toy.games(300), "p: 0.53, own: 0.3", "p: 0.59, own: 0.3, salt: x, extra: 1");
        assertCovers(results, level(0), 0.53, 1.1);
        assertCovers(results, level(1), 3.5, 1.1);
        assertCovers(results, level(2), 2.5, 1.1);
        assertCovers(results, difference(0), 0.06, 1.1);
        assertCovers(results, difference(1), 0.3, 1.1);
        assertCovers(results, difference(2), 0, 1.1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.01, 0.04})
    void differencesAreCoveredWhenFewPairsDiffer(double share) {
        var results = runs(
                Toy.games(300),
                "p: 0.5, own: " + share,
                "p: " + (0.5 + share) + ", own: " + share + ", salt: x, extra: 2");
        // With under one differing game in a run, nothing sound can be as narrow as the normal approximation.
        double slack = 1.2 + 2 / (300 * share);
        assertCovers(results, difference(0), share, slack);
        assertCovers(results, difference(1), 2 * share, slack);
        assertCovers(results, difference(2), 0, slack);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.04, 1.1", "0.9, 0.02, 1.15", "0.02, 0.015, 1.4", "0.998, 0.01, 2.5"})
    void stoppingAtAPrecisionKeepsTheCoverage(double rate, double precision, double slack) {
        var results = runs(Effort.of(OptionalLong.empty(), OptionalDouble.of(precision)), "p: " + rate);
        assertCovers(results, level(0), rate, slack);
        assertThat(results).allMatch(result -> level(0).apply(result).halfWidth() <= precision);
    }

    @Test
    void aSweepInWhichNothingDiffersSeldomCallsADifference() {
        long called = sweeps("p: 0.6, own: 0.5", "salt=1..8", 300).stream()
                .filter(result -> result.comparisons().stream()
                        .flatMap(comparison -> comparison.verdicts().stream())
                        .anyMatch(verdict -> verdict.call() != Verdict.Call.UNCLEAR))
                .count();
        assertThat(called / (double) REPEATS).isLessThan(1 - COVERED);
    }

    @Test
    void aRealDifferenceIsCalled() {
        assertThat(runs(Toy.games(300), "p: 0.5", "p: 0.6"))
                .allMatch(result -> result.comparisons().get(0).winRate().call() == Verdict.Call.HIGHER);
    }

    @Test
    void slopesAndPooledFiguresAreCoveredThoughTheCellsShareTheirLuck() {
        var results = sweeps("p: 0.3", "a=0..20:10", 300);
        assertCovers(
                results,
                result -> ((SweepResult) result.kindResult())
                        .slopes()
                        .get(0)
                        .metrics()
                        .get("winRate"),
                0.01,
                1.15);
        for (int metric = 0; metric < 3; metric++) {
            String name = List.of("winRate", "turns", "damagePerTurn").get(metric);
            assertCovers(
                    results,
                    result -> ((SweepResult) result.kindResult())
                            .pooled()
                            .get(0)
                            .metrics()
                            .get(name),
                    List.of(0.4, 3.5, 2.5).get(metric),
                    1.15);
        }
    }

    @Test
    void aTournamentsMatrixAndRatingsAreCovered() {
        List<Reference> players = List.of(Toy.policy(1), Toy.policy(2), Toy.policy(4));
        var results = repeat(seed -> new Tournament(
                factory,
                new Request(
                        "", List.of(Toy.prototype("seats: 2")), players, null, List.of(), "" + seed, Toy.games(200))));
        assertCovers(
                results,
                result -> ((TournamentResult) result.kindResult())
                        .pairings()
                        .get(0)
                        .score()
                        .winRate(),
                1 / 3.0,
                1.15);
        assertCovers(
                results,
                result -> ((TournamentResult) result.kindResult())
                        .standings()
                        .get(2)
                        .rating(),
                400 * Math.log10(2),
                1.15);
    }
}
