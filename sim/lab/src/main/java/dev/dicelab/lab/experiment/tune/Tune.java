package dev.dicelab.lab.experiment.tune;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.CellNames;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.Trial;
import dev.dicelab.lab.experiment.tune.TuneResult.Target;
import dev.dicelab.lab.experiment.vary.Vary;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.run.Effort;
import dev.dicelab.lab.run.Job;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.run.Tallies;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Intervals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code tune}: the smallest change that hits the targets. Every point is played on the same games, so the search
 * compares like with like; the winner is then played on fresh ones, since part of its lead is luck.
 */
public final class Tune extends Experiment {
    private static final Key<Setting> TARGET = Key.of(
            "target",
            Shape.byName(Shape.text()).unread(),
            "For tune: by metric, what to reach, such as 0.6, 60%, 0.6+-0.01 or 6..12.");
    private static final Key<Setting> MAXIMIZE =
            Key.text("maximize", "For tune: a metric to make as high as the targets allow.");
    private static final Key<Setting> MINIMIZE =
            Key.text("minimize", "For tune: a metric to make as low as the targets allow.");

    public static final ExperimentKind KIND = ExperimentKind.of(
            "tune",
            "Find the smallest change to this prototype that hits the targets.",
            written -> new Tune(
                    written.factory(),
                    written.request(),
                    Vary.allIn(written.setting(), written.folder()),
                    aims(written.setting())),
            Vary.KEY,
            TARGET,
            MAXIMIZE,
            MINIMIZE);

    private static final int MAX_SETTINGS = 10;
    private static final int CONFIRM_FACTOR = 4;
    private static final double INVALID = 1e12;
    /** Any miss outweighs any size of change. */
    private static final double MISS_WEIGHT = 1e4;

    private final CellFactory factory;
    private final Recipe recipe;
    private final Cell unchanged;
    private final List<TunedSetting> settings;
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
        super(KIND, request);
        this.factory = factory;
        Reference prototype = request.prototype(KIND.name());
        if (aims.targets().isEmpty() && aims.goal() == null) {
            throw prototype.error("tune needs a target, such as winRate=0.6, or a metric to maximize");
        }
        if (varied.size() > MAX_SETTINGS) {
            throw varied.get(MAX_SETTINGS).origin().error("tune can vary at most " + MAX_SETTINGS + " settings");
        }
        Vary.refuseRepeats(varied);
        recipe = request.onlyRecipe(factory, KIND.name(), Request.DEFAULT_POLICY);
        unchanged = factory.cell(recipe);
        cells.add(unchanged);
        targets = aims.targets().stream()
                .map(target -> TuneTarget.read(metric(target.getKey()), target.getValue()))
                .toList();
        Setting goalName = aims.goal();
        goal = goalName == null ? null : metric(goalName);
        sign = aims.minimize() == null ? 1 : -1;
        Map<String, Node> present = presentValues();
        settings = varied.stream()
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
            unchanged
                    .policies()
                    .get(seat)
                    .parameters()
                    .forEach((name, value) -> present.put(prefix + name, value.node()));
        }
        return present;
    }

    /** The point nearest to the files as they are or, if that is invalid, some valid one. If none is, the path is wrong. */
    private List<Integer> validStart() {
        List<Integer> nearest = settings.stream().map(setting -> setting.start).toList();
        RandomStream luck = new RandomStream(KIND.name());
        luck.start(0);
        List<Integer> point = nearest;
        for (int attempt = 0; attempt < 200; attempt++) {
            if (isValid(changes(point))) {
                return point;
            }
            point = settings.stream()
                    .map(setting -> luck.nextInt(setting.axis.values().size()))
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
        return IntStream.range(0, settings.size())
                .mapToObj(i -> settings.get(i).axis.values().get(point.get(i)))
                .toList();
    }

    private static Aims aims(Setting entry) {
        List<Map.Entry<Setting, Setting>> targets = new ArrayList<>();
        TARGET.find(entry)
                .map(Setting::entries)
                .orElse(Map.of())
                .forEach((metric, value) -> targets.add(Map.entry(value.key(metric), value)));
        return new Aims(
                targets, MAXIMIZE.find(entry).orElse(null), MINIMIZE.find(entry).orElse(null));
    }

    @Override
    public Optional<String> partialCaveat() {
        return Optional.of(
                "Nothing is confirmed. During the search, these are the best setting so far, which looks better"
                        + " than it is, and the one being tried.");
    }

    @Override
    public ExperimentResult run(Runner runner) {
        String title = request.titleOr("Tuning " + unchanged.prototype().label());
        int[] sizes = settings.stream()
                .mapToInt(setting -> setting.axis.values().size())
                .toArray();
        List<Boolean> ordered = settings.stream()
                .map(setting -> !setting.axis.numbers().isEmpty())
                .toList();
        long games = request.effort().expectedGames();
        runner.monitor().begin(games * (LatticeSearch.expectedPoints(sizes, ordered::get) + 2 * CONFIRM_FACTOR));
        tried = invalid = 0;
        leader = null;
        List<Change> chosen = changes(LatticeSearch.minimise(
                sizes, ordered::get, start, Seeds.of(request.seed()), point -> loss(point, runner)));

        Cell tuned = factory.cell(recipe.varied(chosen, "tuned"));
        String confirmSeed = request.seed() + "/confirm";
        Effort effort = new Effort(Math.min(Effort.MAX_GAMES, games * CONFIRM_FACTOR), OptionalDouble.empty());
        Job job = new Job(confirmSeed, List.of(tuned, unchanged), List.of(new Job.Pair(0, 1)), Set.of());
        Trial trial = new Trial(runner, job, effort, CellNames.of(job.cells()));
        List<Target> outcomes =
                targets.stream().map(target -> judge(target, trial)).toList();
        TuneResult result = new TuneResult(
                Recipe.recorded(chosen),
                outcomes.stream().allMatch(Target::reached),
                outcomes,
                goal == null ? "" : (sign > 0 ? "the highest " : "the lowest ") + goal.name(),
                confirmSeed,
                tried,
                invalid,
                TunedFiles.of(factory, tuned));
        return new ExperimentResult(
                KIND.name(),
                title,
                request.seed(),
                trial.cells,
                trial.comparisons,
                List.copyOf(trial.warnings),
                result);
    }

    private double loss(List<Integer> point, Runner runner) {
        tried++;
        double change = IntStream.range(0, settings.size())
                .mapToDouble(i -> settings.get(i).distance(point.get(i)))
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

    private static Target judge(TuneTarget target, Trial trial) {
        Estimate estimate = trial.cells.get(0).metric(target.metric().name()).estimate();
        if (!(target.holds(estimate.low()) && target.holds(estimate.high()))
                && !(estimate.low() > target.high() || estimate.high() < target.low())) {
            trial.warnings.add("The figure for " + target.metric().name()
                    + " is so near the edge of its target that more games could change that verdict.");
        }
        return new Target(
                target.metric().name(), target.text(), target.low(), target.high(), target.holds(estimate.value()));
    }
}
