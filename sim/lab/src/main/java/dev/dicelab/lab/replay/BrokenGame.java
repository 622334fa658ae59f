package dev.dicelab.lab.replay;

import dev.dicelab.lab.results.ReplayResult;

/** An error stopped a game that was being replayed. This holds the game up to it. */
public final class BrokenGame extends RuntimeException {
    private final transient ReplayResult replay;
    private final RuntimeException error;

    BrokenGame(ReplayResult replay, RuntimeException error) {
        super(error);
        this.replay = replay;
        this.error = error;
    }

    public ReplayResult replay() {
        return replay;
    }

    /** What to throw once the game has been shown. */
    public RuntimeException error() {
        return error;
    }
}
