package dev.dicelab.policies.expert;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.View;
import dev.dicelab.core.learn.Scout;
import java.util.stream.Stream;

/**
 * Finds the best way through a turn by a beam search. A line of moves is worth what it leads to if the player stops after
 * it, and a first move as much as the best line that begins with it.
 */
final class TurnSearch {
    private static final int WIDTH = 4;
    private static final int DEPTH = 12;

    final Evaluator evaluator;

    /** The decision, with all that is hidden drawn afresh. */
    final GameState world;

    /** The legal moves, the default first, and what each is worth. */
    final int[] moves;

    final Prediction[] predictions;

    /** Whether each gets to chance by itself. */
    final boolean[] stops;

    private final Scout scout;
    private final float scoreWeight;
    private final int verbs;
    private final int[] further;
    private Line[] beam;
    private Line[] next;
    private int nextSize;

    /** Where some moves have led, and which was the first of them. */
    private static final class Line {
        final GameState state;
        int first;
        float worth;

        Line(GameState state) {
            this.state = state;
        }
    }

    TurnSearch(Game game, Scout scout, Encoding encoding, float scoreWeight) {
        this.scoreWeight = scoreWeight;
        this.scout = scout;
        evaluator = new Evaluator(game, scout, encoding);
        verbs = game.verbs().size();
        world = game.newState();
        moves = new int[game.maxActions()];
        stops = new boolean[moves.length];
        further = new int[moves.length];
        predictions = Stream.generate(Prediction::new).limit(moves.length).toArray(Prediction[]::new);
        beam = lines(game);
        next = lines(game);
    }

    /** With one to spare, in which a line is tried. */
    private static Line[] lines(Game game) {
        return Stream.generate(() -> new Line(game.newState())).limit(WIDTH + 1).toArray(Line[]::new);
    }

    /** Lists the {@link #moves}, and returns their number. */
    int begin(View view, long seed) {
        view.imagine(world, seed);
        evaluator.begin(seed);
        int count = scout.isOverlong(world) ? 1 : Actions.listAll(world, verbs, moves);
        int usual = world.defaultAction();
        for (int i = 1; i < count; i++) {
            if (moves[i] == usual) {
                System.arraycopy(moves, 0, moves, 1, i);
            }
        }
        moves[0] = usual;
        return count;
    }

    /** Sets the {@link #predictions} of some of the moves. Only the most promising lines among them are followed. */
    void plan(int from, int to) {
        for (int start = from, end = from; start < to; start = end) {
            while (end < to && Actions.verb(moves[end]) == Actions.verb(moves[start])) {
                end++;
            }
            search(start, end);
        }
    }

    /** Each verb has a beam of its own, or lines that are soon complete would crowd out those that take several moves. */
    private void search(int from, int to) {
        nextSize = 0;
        for (int first = from; first < to; first++) {
            stops[first] = extend(world, moves[first], first);
            predictions[first].set(evaluator.mean);
        }
        for (int depth = 1; depth < DEPTH && nextSize > 0; depth++) {
            Line[] lines = next;
            int size = nextSize;
            next = beam;
            beam = lines;
            nextSize = 0;
            for (int i = 0; i < size; i++) {
                follow(lines[i]);
            }
        }
    }

    private void follow(Line line) {
        int count = Actions.listAll(line.state, verbs, further);
        int stop = line.state.defaultAction();
        for (int i = 0; i < count; i++) {
            if (further[i] == stop) {
                // The line's own worth is that of this move.
                keep(line.state, stop, line.first, line.worth);
                continue;
            }
            extend(line.state, further[i], line.first);
            if (worth(evaluator.mean) > worth(predictions[line.first])) {
                predictions[line.first].set(evaluator.mean);
            }
        }
    }

    /** Returns whether the line stops with this move. */
    private boolean extend(GameState from, int action, int first) {
        boolean stop = evaluator.weigh(from, action, evaluator);
        if (!stop) {
            keep(from, action, first, worth(evaluator.mean));
        }
        return stop;
    }

    /** Lines of one length and the very same worth are nearly always the same moves in another order, so two will do. */
    private void keep(GameState from, int action, int first, float worth) {
        int place = nextSize;
        while (place > 0 && next[place - 1].worth < worth) {
            place--;
        }
        Line line = next[nextSize];
        if (place == WIDTH
                || (place > 1 && next[place - 2].worth == worth)
                || !scout.advance(from, action, line.state)) {
            return;
        }
        line.first = first;
        line.worth = worth;
        System.arraycopy(next, place, next, place + 1, nextSize - place);
        next[place] = line;
        nextSize = Math.min(WIDTH, nextSize + 1);
    }

    float worth(Prediction prediction) {
        return prediction.win + scoreWeight * prediction.score;
    }

    /** The first of the best, so that no move is made for nothing. */
    int best(int count) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = worth(predictions[i]) > worth(predictions[best]) ? i : best;
        }
        return best;
    }
}
