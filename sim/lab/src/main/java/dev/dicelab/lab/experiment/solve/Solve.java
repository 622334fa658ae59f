package dev.dicelab.lab.experiment.solve;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.dice.odds.TooLargeException;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.CellNames;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.experiment.Experiment;
import dev.dicelab.lab.experiment.ExperimentKind;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.run.Runner;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code solve}: exact figures, from the game's own solver. No game is played. */
public final class Solve extends Experiment {

    public static final ExperimentKind KIND = new ExperimentKind(
            "solve",
            "Exact values of this dice match or Pig.",
            games -> Keys.of(position(games)),
            written -> new Solve(
                    written.factory(),
                    written.request(),
                    position(List.of()).find(written.setting()).orElse(null)));

    private static final String BEST_PLAY = "optimal";

    /** The same, for a game that ships no policy of that name. */
    private static final String ANY_SOLVER = "{policy: solver, name: optimal, aim: wins}";

    private final Cell cell;
    private final @Nullable Setting position;
    private final Supplier<Solution> solver;

    /** With a {@code position}, a map that describes one, it also ranks the moves there. */
    public Solve(CellFactory factory, Request request, @Nullable Setting position) {
        super(KIND, request);
        this.position = position;
        Reference prototype = request.prototype(KIND.name());
        LoadedPrototype loaded = factory.load(prototype, request.changes());
        if (!(loaded.requireMoves("it cannot be solved; use run") instanceof Solvable)) {
            throw prototype.error(loaded.input().label() + " is a game of " + loaded.gameName()
                    + ", which has no solver (the ability Solvable); use run");
        }
        cell = factory.cell(request.onlyRecipe(
                factory, KIND.name(), factory.hasPolicy(loaded.gameName(), BEST_PLAY) ? BEST_PLAY : ANY_SOLVER));
        boolean chosen = !request.policies().isEmpty()
                || request.opponent() != null
                || request.changes().stream().anyMatch(change -> Recipe.SEATS.contains(change.path()));
        for (Seat seat : cell.seats()) {
            if (!seat.policy().isDeterministic()) {
                throw prototype.error("policy " + Words.quote(seat.name())
                        + " chooses by chance, and solve needs policies that do not; use run");
            }
        }
        solver = withinLimits(() -> ((Solvable) cell.moves()).solver(chosen ? cell.seats() : List.of(), position));
    }

    private static Key<Setting> position(List<GameType> games) {
        Keys keys = games.stream().map(GameType::declaredPosition).reduce(Keys.of(), Keys::and);
        return Key.of("position", Shape.map(keys).unread(), "For solve: the position whose moves to rank.");
    }

    private <T> T withinLimits(Supplier<T> work) {
        try {
            return work.get();
        } catch (TooLargeException e) {
            throw new InputException(cell.prototype().label() + ": " + e.getMessage(), e);
        }
    }

    @Override
    public ExperimentResult run(Runner runner) {
        runner.monitor().begin(0);
        Solution solution = withinLimits(solver);
        List<Figure> figures = solution.values().stream()
                .map(value -> new Figure(value.metric(), Estimate.exact(value.value())))
                .toList();
        CellResult result = CellResult.of(cell, CellNames.of(List.of(cell)), 0, 0, figures);
        return new ExperimentResult(
                KIND.name(),
                request.titleOr(cell.prototype().label() + ", solved"),
                request.seed(),
                List.of(result),
                List.of(),
                Stream.concat(cell.warnings().stream(), solution.warnings().stream())
                        .distinct()
                        .toList(),
                SolveResult.of(
                        solution,
                        position == null ? Map.of() : position.mapping().live()));
    }
}
