package dev.dicelab.prototypes.race;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Variable;
import java.util.List;

/** A race in progress, with what the solver needs to know of each legal action. */
public interface RaceState extends GameState {
    /** What any script for a race can read. */
    List<Variable> VARIABLES = List.of(
            new Variable("score", "Your banked points.", List.of(), (view, action) ->
                    (double) ((RaceState) view).board().score()),
            new Variable("theirScore", "The other seat's banked points.", List.of(), (view, action) ->
                    (double) ((RaceState) view).board().theirScore()),
            new Variable(
                    "target",
                    "The score that wins.",
                    List.of(),
                    (view, action) -> ((RaceState) view).board().target()),
            new Variable("turnScore", "The turn's points before this action.", List.of(), (view, action) ->
                    (double) ((RaceState) view).board().turnScore()));

    Scoreboard board();

    /** Whether the action ends the turn and banks its points. Any other throws again. */
    boolean banks(int action);

    /** What the action adds to the turn's points. */
    int points(int action);

    /** The dice that would be thrown after the action, as a mask. */
    int nextDice(int action);

    @Override
    default int mover() {
        return board().seat();
    }

    @Override
    default Outcome outcome() {
        return board().outcome();
    }

    @Override
    default void measure(double[] into, int from) {
        board().measure(into, from);
    }
}
