package dev.dicelab.lab.experiment;

import dev.dicelab.core.expr.OwnMetrics;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellNames;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.run.Effort;
import dev.dicelab.lab.run.Job;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.run.Tallies;
import dev.dicelab.lab.stats.Difference;
import dev.dicelab.lab.stats.TrainingLuck;
import dev.dicelab.lab.stats.Verdict;
import dev.dicelab.lab.tally.CellTally;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A job that has been played, read into the parts that all experiments report. */
public final class Trial {
    public final Tallies tallies;
    public final List<CellResult> cells;
    /** One for each of the job's pairs. */
    public final List<Comparison> comparisons;

    public final Set<String> warnings = new LinkedHashSet<>();

    public final Job job;
    private final boolean learns;

    /** Plays the cells, and compares the pairs. */
    public Trial(Runner runner, Job asked, Effort effort, CellNames names) {
        List<Cell> played = asked.cells();
        Set<Job.Extra> all = new HashSet<>(asked.extras());
        if (runner.monitor().wantsRows()) {
            all.add(Job.Extra.ROWS);
        }
        job = new Job(asked.seed(), played, asked.pairs(), all);
        learns = job.hasLearner();

        tallies = effort.play(job, runner);
        cells = IntStream.range(0, played.size())
                .mapToObj(i -> result(i, names))
                .toList();
        comparisons = compare();
        played.forEach(cell -> warnings.addAll(cell.warnings()));

        warnOfTimeouts();
        warnOfMirrors();
        warnOfUnlikeMetrics();
        if (!effort.isMet(job, tallies)) {
            warnings.add("The precision asked for was not reached within the cap of " + Numbers.grouped(effort.games())
                    + " games.");
        } else if (effort.precision().stream()
                .anyMatch(precision ->
                        cells.stream().anyMatch(cell -> cell.winRate().halfWidth() > precision))) {
            warnings.add(
                    "The precision asked for was not reached, since the expert's trainings differ by more; raise policy.trainings or policy.fights.");
        }
    }

    /** Announces an experiment that is a single job, and plays it. */
    public static Trial play(
            Runner runner, Request request, List<Cell> cells, List<Job.Pair> pairs, Job.Extra... extras) {
        runner.monitor().begin(request.effort().expectedGames() * cells.size());
        return new Trial(
                runner, new Job(request.seed(), cells, pairs, Set.of(extras)), request.effort(), CellNames.of(cells));
    }

    /** Each cell of every block of this size against the block's first. */
    public static List<Job.Pair> againstFirstOfEach(int blockSize, List<Cell> cells) {
        return IntStream.range(0, cells.size())
                .filter(i -> i % blockSize != 0)
                .mapToObj(i -> new Job.Pair(i, i - i % blockSize))
                .toList();
    }

    /** It does not matter what the policy ignores in the pairs that another has checked. */
    public ExperimentResult result(String kind, String title, KindResult kindResult, List<Job.Pair> checked) {
        Set<String> all = new LinkedHashSet<>(warnings);
        all.addAll(BlindSpots.find(job, comparisons, checked));
        return new ExperimentResult(kind, title, job.seed(), cells, comparisons, List.copyOf(all), kindResult);
    }

    private CellResult result(int index, CellNames names) {
        Cell cell = job.cells().get(index);
        CellTally tally = tallies.cell(index);
        return CellResult.of(cell, names, index, tally)
                .withDetails(tallies.details(index)
                        .map(sums -> Explanation.of(cell, job.seed(), sums, tally.games()))
                        .orElse(null));
    }

    /**
     * Every metric of every pair is judged in one family. A few trainings leave little power to spare, so where a learner
     * plays, the figures that decide whether a variant is easier are a family of their own.
     */
    private List<Comparison> compare() {
        List<CellResult> compared = job.pairs().stream().map(this::compared).toList();
        List<Difference> deciding = new ArrayList<>();
        List<Difference> others = new ArrayList<>();
        for (int i = 0; i < compared.size(); i++) {
            Job.Pair pair = job.pairs().get(i);
            for (Figure figure : compared.get(i).metrics()) {
                Metric metric = figure.metric();
                (decides(metric, compared.get(i), pair) ? deciding : others)
                        .add(TrainingLuck.between(metric, tallies.cell(pair.cell()), tallies.cell(pair.against()))
                                .widen(Difference.of(metric, tallies.pair(pair))));
            }
        }
        Iterator<Verdict> ofDeciding = Verdict.judge(deciding).iterator();
        Iterator<Verdict> ofOthers = Verdict.judge(others).iterator();
        List<Comparison> all = new ArrayList<>();
        for (int i = 0; i < compared.size(); i++) {
            Job.Pair pair = job.pairs().get(i);
            List<Verdict> own = new ArrayList<>();
            for (Figure figure : compared.get(i).metrics()) {
                own.add((decides(figure.metric(), compared.get(i), pair) ? ofDeciding : ofOthers).next());
            }
            all.add(new Comparison(compared.get(i), cells.get(pair.against()), own));
        }
        return all;
    }

    private boolean decides(Metric metric, CellResult cell, Job.Pair pair) {
        return learns
                && (metric.name().equals(Metric.WIN_RATE)
                        || (metric.name().equals(Metric.MARGIN)
                                && Comparison.isAtACeiling(cell, cells.get(pair.against()))));
    }

    /** A pair's first cell, with only the figures that the other has too, so that they line up with the verdicts. */
    private CellResult compared(Job.Pair pair) {
        CellResult cell = cells.get(pair.cell());
        List<Figure> shared = cell.metrics().stream()
                .filter(figure -> tallies.pair(pair).has(figure.metric()))
                .toList();
        return cell.withMetrics(shared);
    }

    private void warnOfUnlikeMetrics() {
        Set<String> uncompared = new LinkedHashSet<>();
        Set<String> redefined = new LinkedHashSet<>();
        for (Job.Pair pair : job.pairs()) {
            CellResult ours = compared(pair);
            CellResult theirs = cells.get(pair.against());
            List<String> shared = metricNames(ours).toList();
            Stream.concat(metricNames(cells.get(pair.cell())), metricNames(theirs))
                    .filter(name -> !shared.contains(name))
                    .forEach(uncompared::add);
            shared.stream()
                    .filter(name -> !OwnMetrics.sameIn(
                            name, ours.prototype().content(), theirs.prototype().content()))
                    .forEach(redefined::add);
        }
        if (!uncompared.isEmpty()) {
            warnings.add("Not compared where only one of two variants has it, or has it as another kind of figure: "
                    + Words.list(uncompared, "and") + ".");
        }
        if (!redefined.isEmpty()) {
            warnings.add("The variants define " + Words.list(redefined, "and")
                    + " differently, which alone can make a difference.");
        }
    }

    private static Stream<String> metricNames(CellResult cell) {
        return cell.legend().stream().map(Metric::name);
    }

    /** Timeouts are no headline figure, yet many of them change what the win rate means. */
    private void warnOfTimeouts() {
        List<String> labels = cells.stream()
                .filter(cell -> cell.has(Metric.TIMEOUT_RATE)
                        && cell.metric(Metric.TIMEOUT_RATE).estimate().value() >= 0.01)
                .map(cell -> Words.quote(cell.label()))
                .toList();
        if (!labels.isEmpty()) {
            warnings.add("1% or more of the games ran out of turns (maxTurns), and count as not won, in "
                    + Words.list(labels, "and") + ".");
        }
    }

    private void warnOfMirrors() {
        Predicate<CellResult> mirror = cell -> cell.policies().size() == 2
                && same(cell.policies().get(0), cell.policies().get(1));
        if (comparisons.stream()
                .anyMatch(pair -> mirror.test(pair.cell())
                        && mirror.test(pair.against())
                        && !same(
                                pair.cell().policies().get(0),
                                pair.against().policies().get(0)))) {
            warnings.add(
                    "Each player meets itself here, so the win rates cannot say which is stronger. Give an opponent, or use tournament.");
        }
    }

    private static boolean same(CellResult.Resolved a, CellResult.Resolved b) {
        return Trees.same(a.content(), b.content());
    }
}
