package dev.dicelab.core.batch;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Listener;
import org.jspecify.annotations.Nullable;

/** Follows the games of a play loop: the events, each choice, and the end. */
public interface Watcher extends Listener {
    @Override
    default void on(int event, int first, int second, int third) {}

    /** Who is to hear the events, if anyone. */
    default @Nullable Listener listener() {
        return this;
    }

    /** Called before a game starts. */
    default void began(long gameIndex) {}

    /** Called just before {@link #chose}, with the player's {@link dev.dicelab.core.policy.Player#reason}. */
    default void decided(int seat, int reason) {}

    /** Called before the action is applied. */
    default void chose(GameState state, int action) {}

    default void finished(GameState state, long gameIndex) {}
}
