package dev.dicelab.core.game;

import java.util.function.Consumer;

/** The ability of a {@link Game} to put its events into words, for a replay. */
public interface Narrated {
    /** A listener for this state, in the game of this index, which tells each event in full. */
    Listener narrator(GameState state, long gameIndex, Consumer<Told> audience);
}
