package dev.dicelab.core.detail;

import dev.dicelab.core.game.GameState;

/** Plays a position to its end with the policy of the batch, so that a {@link Watcher} can see what else might have been. */
@FunctionalInterface
public interface Playout {
    /** The player has the same luck each time for one game. Nobody watches. */
    void finish(GameState position, long gameIndex);
}
