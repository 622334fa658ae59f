package dev.dicelab.prototypes.race;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.random.RandomStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** By seat, with a part for each of that seat's turns. */
    protected final RandomStream[] luck = {new RandomStream("dice.0"), new RandomStream("dice.1")};

    private @Nullable Listener listener;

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
    public void start(long seed) {
        reseed(seed);
        board.start(seed);
    }

    @Override
    public void copyInto(GameState state) {
        RaceState other = (RaceState) state;
        board.copyInto(other.board);
        luck[0].copyInto(other.luck[0]);
        luck[1].copyInto(other.luck[1]);
    }

    @Override
    public void imagine(GameState into, long seed) {
        copyInto(into);
        RaceState other = (RaceState) into;
        other.reseed(seed);
        other.luck[board.seat()].seek(Scoreboard.seatsTurn(board.turn()));
    }

    private void reseed(long seed) {
        luck[0].start(seed);
        luck[1].start(seed);
    }

    @Override
    public final void listen(@Nullable Listener next) {
        listener = next;
    }

    protected final void tell(int event, int first, int second, int third) {
        if (listener != null) {
            listener.on(event, first, second, third);
        }
    }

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
