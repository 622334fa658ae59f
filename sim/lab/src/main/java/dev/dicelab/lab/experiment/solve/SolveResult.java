package dev.dicelab.lab.experiment.solve;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.json.Fields.Changes;
import dev.dicelab.lab.json.Fields.IfPresent;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.json.Fields.UnlessEmpty;
import dev.dicelab.lab.results.KindResult;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Exact answers besides the one cell's figures.
 *
 * @param position as it was described, if one was; then there are {@code moves}, best first
 * @param against the policy that the other seat is taken to play from there
 */
public record SolveResult(
        List<String> seats,
        @LineEach List<Banking> banking,
        @UnlessEmpty @Changes Map<String, Node> position,
        @IfPresent @Nullable String against,
        @UnlessEmpty @LineEach List<Solution.Move> moves)
        implements KindResult {
    /** A {@link Solution.Banking}, without the scores where they do not count. */
    public record Banking(
            Solvable.Aim aim,
            int seat,
            @IfPresent OptionalLong score,
            @IfPresent OptionalLong theirScore,
            int diceLeft,
            String dice,
            double bustChance,
            OptionalLong bankAt) {
        static Banking of(Solution.Banking row) {
            IntFunction<OptionalLong> score =
                    points -> row.aim() == Solvable.Aim.WINS ? OptionalLong.of(points) : OptionalLong.empty();
            return new Banking(
                    row.aim(),
                    row.seat(),
                    score.apply(row.score()),
                    score.apply(row.theirScore()),
                    row.diceLeft(),
                    row.dice(),
                    row.bustChance(),
                    row.bankAt());
        }
    }

    static SolveResult of(Solution solution, Map<String, Node> position) {
        List<Banking> banking = solution.banking().stream().map(Banking::of).toList();
        Solution.Advice advice = solution.advice();
        return advice == null
                ? new SolveResult(solution.seats(), banking, Map.of(), null, List.of())
                : new SolveResult(solution.seats(), banking, position, advice.against(), advice.moves());
    }
}
