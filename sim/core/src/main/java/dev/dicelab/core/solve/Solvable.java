package dev.dicelab.core.solve;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.dice.odds.TooLargeException;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The ability of a {@link Game} to be solved. Both methods return at once, and throw {@link TooLargeException} for a
 * problem past their limits; the work is done when its result is first needed.
 */
public interface Solvable {
    /** What a solved policy plays for. */
    enum Aim {
        /** The most points from this turn, on average. */
        POINTS,
        /** The most wins against the policy in the other seat; as the equilibrium if that chooses by chance, or is a solver of wins too. */
        WINS,
        /** The most wins against a perfect opponent. */
        EQUILIBRIUM
    }

    Policy policy(Aim aim);

    /**
     * Checks a question, and returns the way to answer it.
     *
     * @param seats deterministic policies to play against each other; empty for best play by both
     * @param position a map that describes a position to give the best move in
     */
    Supplier<Solution> solver(List<Seat> seats, @Nullable Setting position);
}
