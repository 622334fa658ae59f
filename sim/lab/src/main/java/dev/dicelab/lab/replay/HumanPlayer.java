package dev.dicelab.lab.replay;

import dev.dicelab.core.game.Told;
import dev.dicelab.lab.results.ReplayResult;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Someone who takes the first seat in an {@link InteractiveGame}. */
public interface HumanPlayer {
    void hear(Told event);

    /** The position of the move to make; empty to leave the game unfinished. */
    OptionalInt choose(Question question);

    /**
     * A decision.
     *
     * @param usual the position of the game's default action
     * @param hint works out what the advising policy would do
     * @param soFar the game up to here, to be saved
     */
    record Question(List<String> table, List<Move> moves, int usual, Supplier<Hint> hint, ReplayResult soFar) {}

    record Move(String action, String note) {}

    /** The position of a move, who advises it, and what they expect of each move if they can say, the best first. */
    record Hint(int move, String from, List<ReplayResult.Value> values) {}
}
