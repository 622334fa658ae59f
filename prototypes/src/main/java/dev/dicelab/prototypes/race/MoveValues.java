package dev.dicelab.prototypes.race;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What the two ways on from a position are worth to the seat to move. All points are in the game's unit. */
interface MoveValues {
    /** Whose hands {@link #throwing} counts in. */
    TurnTables turn(int seat);

    double banking(int seat, int score, int theirScore, int turnScore);

    double throwing(int seat, int score, int theirScore, int turnScore, int hand);

    /** What a legal action is worth. */
    default double of(RaceState state, int action, int unit) {
        Scoreboard board = state.board();
        int score = (int) (board.score() / unit);
        int theirs = (int) (board.theirScore() / unit);
        int reached = (int) ((board.turnScore() + state.points(action)) / unit);
        return state.banks(action)
                ? banking(board.seat(), score, theirs, reached)
                : throwing(
                        board.seat(), score, theirs, reached, turn(board.seat()).hand(state.nextDice(action)));
    }

    /** The lowest turn score, among these, at which banking is no worse than throwing. */
    default OptionalInt banksAt(int seat, int score, int theirScore, int hand, IntStream turnScores) {
        return turnScores
                .filter(at -> throwing(seat, score, theirScore, at, hand)
                        <= banking(seat, score, theirScore, at) + TurnValues.MARGIN)
                .findFirst();
    }
}
