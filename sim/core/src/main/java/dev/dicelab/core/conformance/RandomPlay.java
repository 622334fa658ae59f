package dev.dicelab.core.conformance;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Plays a game with seeded random moves, and knows how far it has come, for the evidence of a failure. */
final class RandomPlay {
    static final ObjIntConsumer<GameState> UNWATCHED = (state, move) -> {};

    private static final int MAX_MOVES = 100_000;

    private final Game game;
    private final List<Variable> variables;
    private long seed;
    private int move;

    /** What was done in a game, and how it ended. */
    record Course(List<String> moves, Outcome outcome, List<Double> measures) {}

    RandomPlay(Game game) {
        this.game = game;
        variables = game.variables();
    }

    /** Plays a whole game, with moves that follow from its seed. */
    Course play(GameState state, long gameSeed, ObjIntConsumer<GameState> beforeEach) {
        start(state, gameSeed);
        return finish(state, gameSeed, (now, made) -> {
            move = made;
            beforeEach.accept(now, made);
        });
    }

    void start(GameState state, long gameSeed) {
        seed = gameSeed;
        move = 0;
        state.start(gameSeed);
    }

    /** Plays on to the end, with moves that follow from {@code choices}. */
    Course finish(GameState state, long choices, ObjIntConsumer<GameState> beforeEach) {
        RandomStream luck = new RandomStream("conformance");
        luck.start(choices);
        List<String> moves = new ArrayList<>();
        while (state.outcome() == Outcome.PLAYING) {
            if (moves.size() == MAX_MOVES) {
                throw failure("the game has not ended after " + Numbers.grouped(MAX_MOVES) + " moves");
            }
            int[] actions = legal(state);
            require(actions.length > 0, "the game goes on, but no action is legal");
            beforeEach.accept(state, moves.size());
            int action = actions[luck.nextInt(actions.length)];
            moves.add(state.describe(action));
            state.apply(action);
        }
        return new Course(
                moves,
                state.outcome(),
                DoubleStream.of(measures(state, 0)).boxed().toList());
    }

    /** The row that a finished game writes at an offset. What it leaves out is NaN. */
    double[] measures(GameState state, int from) {
        double[] row = new double[from + game.measures().size()];
        Arrays.fill(row, Double.NaN);
        state.measure(row, from);
        return row;
    }

    int[] legal(View view) {
        int[] actions = new int[game.maxActions()];
        return Arrays.copyOf(actions, Actions.listAll(view, game.verbs().size(), actions));
    }

    /** All that a player can see: each action, and every variable for it. */
    List<Object> visible(View view) {
        List<Object> seen = new ArrayList<>(List.of(view.mover()));
        int[] legal = legal(view);
        for (int action : legal) {
            seen.add(view.describe(action));
        }
        for (Variable variable : variables) {
            for (int i = 0; i < (variable.describesAction() ? legal.length : Math.min(1, legal.length)); i++) {
                seen.add(variable.reading().read(view, legal[i]));
            }
        }
        return seen;
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw failure(otherwise);
        }
    }

    Promise.NotKept failure(String evidence) {
        return new Promise.NotKept(Promise.Verdict.FAIL, evidence + " (seed " + seed + ", move " + (move + 1) + ")");
    }

    /** For an exception from the game's code. */
    Promise.NotKept failure(Throwable thrown) {
        return failure("it threw " + thrown
                + Stream.of(thrown.getStackTrace())
                        .filter(frame -> frame.getModuleName() == null)
                        .findFirst()
                        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                        .orElse(""));
    }
}
