package dev.dicelab.lab.experiment.tune;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.Trial;
import dev.dicelab.lab.experiment.vary.Vary;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.run.Effort;
import dev.dicelab.lab.run.Job;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.run.Tallies;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Intervals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code tune}: the smallest change that hits the targets. Every point is played on the same games, so the search
 * compares like with like; the winner is then played on fresh ones, since part of its lead is luck.
 */
public final class Tune implements Experiment {
    private static final int MAX_DIALS = 10;
    private static final int CONFIRM_FACTOR = 4;
    private static final double INVALID = 1e12;
    /** Any miss outweighs any size of change. */
    private static final double MISS_WEIGHT = 1e4;

    private final CellFactory factory;
    private final Request request;
    private final Recipe recipe;
    private final Cell unchanged;
    private final List<TunedSetting> dials;
    private final List<TuneTarget> targets;
    private final @Nullable Metric goal;
    private final int sign;
    private final List<Integer> start;

    private int tried;
    private int invalid;
    private @Nullable Leader leader;

    /** The best point so far, which is what an interrupted search has to show. */
    private record Leader(Cell cell, double loss) {}

    /**
     * What to aim at.
     *
     * @param targets by metric name
     * @param maximize names a metric to make as high as the targets allow
     * @param minimize the same, as low
     */
    public record Aims(
            List<Map.Entry<Setting, Setting>> targets,
            @Nullable Setting maximize,
            @Nullable Setting minimize) {
        public Aims {
            if (maximize != null && minimize != null) {
                throw minimize.error("a metric can be maximized or minimized, not both at once");
            }
        }

        @Nullable
        Setting goal() {
            return maximize == null ? minimize : maximize;
        }
    }

    public Tune(CellFactory factory, Request request, List<Vary> varied, Aims aims) {
        this.factory = factory;
        this.request = request;
        Reference prototype = request.prototype("tune");
        if (aims.targets().isEmpty() && aims.goal() == null) {
            throw prototype.error("tune needs a target, such as winRate=0.6, or a metric to maximize");
        }
        if (varied.size() > MAX_DIALS) {
            throw varied.get(MAX_DIALS).origin().error("", "tune can vary at most " + MAX_DIALS + " settings");
        }
        Vary.refuseRepeats(varied);
        recipe = request.onlyRecipe(factory, "tune", Request.DEFAULT_POLICY);
        unchanged = factory.cell(recipe);
        targets = aims.targets().stream()
                .map(target -> TuneTarget.read(metric(target.getKey()), target.getValue()))
                .toList();
        Setting goalName = aims.goal();
        goal = goalName == null ? null : metric(goalName);
        sign = aims.minimize() == null ? 1 : -1;
        Map<String, Node> present = presentValues();
        dials = varied.stream()
                .map(vary -> new TunedSetting(vary, present.get(vary.path()), change -> isValid(List.of(change))))
                .toList();
        start = validStart();
    }

    private Metric metric(Setting name) {
        List<Metric> metrics = unchanged.metrics();
        return metrics.get(name.indexIn(metrics.stream().map(Metric::name).toList()));
    }

    private Map<String, Node> presentValues() {
        Map<String, Node> present =
                new HashMap<>(Trees.paths(unchanged.prototype().content()));
        for (int seat = 0; seat < unchanged.policies().size(); seat++) {
            String prefix = Recipe.SEATS.get(seat) + ".";
            CellFactory.parameters(unchanged.policies().get(seat))
                    .forEach((name, value) -> present.put(prefix + name, value.node()));
        }
        return present;
    }

    /** The point nearest to the files as they are or, if that is invalid, some valid one. If none is, the path is wrong. */
    private List<Integer> validStart() {
        List<Integer> nearest = dials.stream().map(dial -> dial.start).toList();
        RandomStream luck = new RandomStream("tune");
        luck.start(0);
        List<Integer> point = nearest;
        for (int attempt = 0; attempt < 200; attempt++) {
            if (isValid(changes(point))) {
                return point;
            }
            point = dials.stream()
                    .map(dial -> luck.nextInt(dial.axis.values().size()))
                    .toList();
        }
        factory.cell(recipe.varied(changes(nearest)));
        throw new IllegalStateException("an invalid point was accepted");
    }

    private boolean isValid(List<Change> changes) {
        try {
            factory.cell(recipe.varied(changes));
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private List<Change> changes(List<Integer> point) {
        return IntStream.range(0, dials.size())
                .mapToObj(i -> dials.get(i).axis.values().get(point.get(i)))
                .toList();
    }

    @Override
    public List<String> measures() {
        return unchanged.measures();
    }

    @Override
    public ExperimentResult run(Runner runner) {
        String title = request.titleOr("Tuning " + unchanged.prototype().label());
        int[] sizes = dials.stream().mapToInt(dial -> dial.axis.values().size()).toArray();
        List<Boolean> ordered =
                dials.stream().map(dial -> !dial.axis.numbers().isEmpty()).toList();
        long games = request.effort().expectedGames();
        runner.monitor().begin(games * (LatticeSearch.expectedPoints(sizes, ordered::get) + 2 * CONFIRM_FACTOR));
        tried = invalid = 0;
        leader = null;
        List<Change> chosen = changes(LatticeSearch.minimise(
                sizes, ordered::get, start, Seeds.of(request.seed()), point -> loss(point, runner)));

        Cell tuned = factory.cell(recipe.varied(chosen, "tuned"));
        String confirmSeed = request.seed() + "/confirm";
        Effort effort = new Effort(Math.min(Effort.MAX_GAMES, games * CONFIRM_FACTOR), OptionalDouble.empty());
        Trial trial = new Trial(
                runner, confirmSeed, effort, List.of(tuned, unchanged), List.of(new Job.Pair(0, 1)), Set.of());
        List<Findings.TargetOutcome> outcomes =
                targets.stream().map(target -> judge(target, trial)).toList();
        Findings findings = new Findings.OfTune(
                Trial.recorded(chosen),
                outcomes.stream().allMatch(Findings.TargetOutcome::reached),
                outcomes,
                goal == null ? "" : (sign > 0 ? "the highest " : "the lowest ") + goal.name(),
                confirmSeed,
                tried,
                invalid,
                TunedFiles.of(factory, tuned));
        return new ExperimentResult(
                "tune", title, request.seed(), trial.cells, trial.comparisons, List.copyOf(trial.warnings), findings);
    }

    private double loss(List<Integer> point, Runner runner) {
        tried++;
        double change = IntStream.range(0, dials.size())
                .mapToDouble(i -> dials.get(i).distance(point.get(i)))
                .sum();
        Tallies tallies = new Tallies();
        Cell cell;
        try {
            cell = factory.cell(recipe.varied(changes(point)));
            Job job = new Job(request.seed(), List.of(cell), List.of(), Set.of());
            runner.play(job, 0, request.effort().expectedGames(), tallies);
        } catch (InputException e) {
            invalid++;
            runner.progress().keepOnly(leader == null ? List.of() : List.of(leader.cell()));
            return INVALID * (1 + change);
        }
        double loss = loss(tallies, change);
        if (leader == null || loss < leader.loss()) {
            leader = new Leader(cell, loss);
        }
        runner.progress().keepOnly(List.of(leader.cell()));
        return loss;
    }

    private double loss(Tallies tallies, double change) {
        Function<Metric, Estimate> estimate = metric -> Intervals.of(metric, tallies.cell(0));
        double miss = targets.stream()
                .mapToDouble(target -> target.miss(estimate.apply(target.metric())))
                .sum();
        if (goal == null) {
            return MISS_WEIGHT * miss + change;
        }
        double value = estimate.apply(goal).value();
        // Squeezed into 0 to 2 with its order kept, the goal is outweighed by a miss and outweighs a change.
        return Double.isNaN(value)
                ? INVALID
                : MISS_WEIGHT * miss + 1 - sign * value / (1 + Math.abs(value)) + 1e-12 * change;
    }

    private static Findings.TargetOutcome judge(TuneTarget target, Trial trial) {
        Figure measured = trial.cells.get(0).metric(target.metric().name());
        Estimate estimate = measured.estimate();
        if (!(target.holds(estimate.low()) && target.holds(estimate.high()))
                && !(estimate.low() > target.high() || estimate.high() < target.low())) {
            trial.warnings.add("The interval of " + target.metric().name()
                    + " crosses the edge of its target, so more games could change that verdict.");
        }
        return new Findings.TargetOutcome(
                target.text(), target.low(), target.high(), measured, target.holds(estimate.value()));
    }
}
