package dev.dicelab.core.solve;

import dev.dicelab.core.game.Metric;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The exact answers about one prototype.
 *
 * @param seats what the seats are called
 * @param advice on the position that was asked about, if one was
 */
public record Solution(
        List<String> seats,
        List<Value> values,
        List<Banking> banking,
        @Nullable Advice advice,
        List<String> warnings) {
    /**
     * The legal moves of a position, best first.
     *
     * @param against the policy that the other seat is taken to play
     */
    public record Advice(String against, List<Move> moves) {}

    public record Value(Metric metric, double value) {}

    /**
     * The lowest turn score at which a policy banks rather than throw again.
     *
     * @param seat from 0; where both seats are alike there are rows for the first only
     * @param score the seat's banked points; for {@link Solvable.Aim#POINTS}, which has no regard to them, 0
     * @param dice which dice would be thrown, in words; empty where all of the seat's dice are alike
     * @param bankAt empty if it goes on until it wins, or up to the solver's cap
     */
    public record Banking(
            Solvable.Aim aim,
            int seat,
            int score,
            int theirScore,
            int diceLeft,
            String dice,
            double bustChance,
            OptionalLong bankAt) {}

    /**
     * A move, and what it is worth.
     *
     * @param winChance with best play from then on
     * @param turnScore the mean that the turn ends with, if the rest of it is played for points
     */
    public record Move(String action, double winChance, double turnScore) {}
}
