package dev.dicelab.core.game;

import org.jspecify.annotations.Nullable;

/** One game in progress: flat, mutable and reused. Starting, playing and copying allocate nothing. */
public interface GameState extends View {
    /** Begins a game and plays up to the first decision. All its luck follows from the seed. */
    void start(long seed);

    /** Whether the number is a legal action now. Any number may be asked about. */
    boolean allows(int action);

    /**
     * Takes a legal action and plays up to the next decision, or the end.
     *
     * @throws PlayException if the turn has gone past the game's cap on actions
     */
    void apply(int action);

    Outcome outcome();

    /** Whether the game is still on its way to the only part of it that is measured. No table counts such moves. */
    default boolean isLeadUp() {
        return false;
    }

    /** Writes the finished game's measures, in the order of {@link Game#measures}. */
    void measure(double[] into, int from);

    /** Makes another state of the same {@link Game} an exact and independent copy, but for its listener. */
    void copyInto(GameState other);

    /** With no listener, events cost nothing. */
    void listen(@Nullable Listener listener);
}
