package dev.dicelab.lab.experiment.run;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Input;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.cell.Versions;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.Explanation;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.Trial;
import dev.dicelab.lab.experiment.opinion.Habits;
import dev.dicelab.lab.experiment.opinion.SecondOpinion;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Habit;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.run.Job;
import dev.dicelab.lab.run.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code run}: every prototype under every policy, each compared with the first cell of its game. */
public final class Run extends Experiment {

    public static final ExperimentKind KIND = ExperimentKind.of(
            "run",
            "Play each of these prototypes, and compare with the first.",
            written -> new Run(written.factory(), written.request(), written.details()));

    private static final int MOST_IN_A_TITLE = 6;

    private final boolean details;
    private final CellFactory factory;
    private final List<Recipe> recipes;
    private final SecondOpinion opinion;

    /** Details slow the games down, so they are gathered only for an output that shows them, or if some are headlines. */
    public Run(CellFactory factory, Request request, boolean details) {
        super(KIND, request);

        this.factory = factory;
        boolean several = request.prototypes().size() > 1;
        recipes = request.prototypes().stream()
                .flatMap(prototype -> (several
                                ? request.firstOpinions(factory, prototype)
                                : request.recipes(factory, prototype, Request.DEFAULT_POLICY))
                        .stream())
                .toList();
        recipes.forEach(recipe -> cells.add(factory.cell(recipe)));
        opinion = new SecondOpinion(
                        factory,
                        request,
                        cell -> several
                                ? request.expert(factory, recipes.get(cell).prototype())
                                : Optional.empty())
                .withHabitsOfAll();
        this.details = details
                || cells.stream()
                        .anyMatch(cell -> cell.game().byMoves() instanceof Explained explained
                                && explained.tables().stream().anyMatch(DetailTable::hasHeadlines));
        cells.forEach(cell -> factory.footprint().add(cell, 1, this.details));
    }

    @Override
    public ExperimentResult run(Runner runner) {
        List<String> games = cells.stream().map(Cell::gameName).toList();
        List<Job.Pair> pairs = IntStream.range(0, cells.size())
                .mapToObj(i -> new Job.Pair(i, games.indexOf(games.get(i))))
                .filter(pair -> pair.cell() != pair.against())
                .toList();
        List<Input> prototypes = cells.stream().map(Cell::prototype).toList();
        List<String> names =
                prototypes.stream().map(Versions.labels(prototypes)).distinct().toList();
        String title = request.titleOr(
                names.size() > MOST_IN_A_TITLE
                        ? names.get(0) + " and " + (names.size() - 1) + " other prototypes"
                        : Words.list(names, "and"));
        Trial trial = details
                ? Trial.play(runner, request, cells, pairs, Job.Extra.DETAILS)
                : Trial.play(runner, request, cells, pairs);
        cells.forEach(cell -> trial.warnings.addAll(
                IdleRules.warnings(cell, request.seed(), trial.cells.get(0).games())));
        ExperimentResult result =
                opinion.add(runner, trial, SecondOpinion.extremes(trial), KIND.name(), title, new KindResult.None());
        return result.with(
                details ? withStories(result) : result.cells(),
                Stream.concat(
                                result.habits().stream(),
                                IntStream.range(0, cells.size())
                                        .boxed()
                                        .flatMap(cell -> habits(cell, trial.cells.get(cell)).stream()))
                        .toList());
    }

    /** A learner that was named is held against the first script that played its prototype, or else the default one. */
    private List<Habit> habits(int index, CellResult result) {
        Cell cell = cells.get(index);
        Recipe recipe = recipes.get(index);
        if (cell.trainings() == 0 || cell.isSlow()) {
            return List.of();
        }
        return IntStream.range(0, cells.size())
                .filter(other -> recipes.get(other).prototype().equals(recipe.prototype()))
                .mapToObj(cells::get)
                .filter(other -> other.trainings() == 0 && !other.isSlow())
                .findFirst()
                .or(() -> usualPlayer(recipe, cell))
                .map(script -> Habits.of(cell, result.id(), script, request.seed(), result.games()))
                .orElse(List.of());
    }

    private Optional<Cell> usualPlayer(Recipe recipe, Cell cell) {
        List<Change> changes = Recipe.without(recipe.changes(), List.of(Recipe.POLICY));
        return factory.hasPolicy(cell.gameName(), Request.DEFAULT_POLICY)
                ? Optional.of(factory.cell(new Recipe(
                        recipe.prototype(), Reference.typed("--policy", Request.DEFAULT_POLICY), null, changes, "")))
                : Optional.empty();
    }

    /** The runner gathers details only of a game that is {@link Explained}, but any with moves can be stepped through. */
    private List<CellResult> withStories(ExperimentResult result) {
        List<CellResult> told = new ArrayList<>(result.cells());
        for (int i = 0; i < cells.size(); i++) {
            CellResult plain = told.get(i);
            if (plain.details() == null && cells.get(i).hasMoves()) {
                told.set(i, plain.withDetails(Explanation.storiesOf(cells.get(i), request.seed(), plain.games())));
            }
        }
        return List.copyOf(told);
    }
}
