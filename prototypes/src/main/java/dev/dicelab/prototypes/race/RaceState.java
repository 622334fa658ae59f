package dev.dicelab.prototypes.race;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Variable;
import java.util.List;

/** A race in progress, with what the solver needs to know of each legal action. */
public abstract class RaceState implements GameState {
    /** What any script for a race can read. */
    public static final List<Variable> VARIABLES = List.of(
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

    protected final Scoreboard board;

    protected RaceState(Race race) {
        board = new Scoreboard(race);
    }

    public final Scoreboard board() {
        return board;
    }

    /** Whether the action ends the turn and banks its points. Any other throws again. */
    public abstract boolean banks(int action);

    /** What the action adds to the turn's points. */
    public abstract int points(int action);

    /** The dice that would be thrown after the action, as a mask. */
    public abstract int nextDice(int action);

    @Override
    public final int mover() {
        return board().seat();
    }

    @Override
    public final Outcome outcome() {
        return board().outcome();
    }

    @Override
    public final void measure(double[] into, int from) {
        board().measure(into, from);
    }
}
