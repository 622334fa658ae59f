package dev.dicelab.core.policy;

import dev.dicelab.core.game.View;
import dev.dicelab.core.random.RandomStream;

/** Makes one seat's decisions. It must carry nothing from one game to the next. */
@FunctionalInterface
public interface Player {
    /**
     * Picks a legal action.
     *
     * @param luck this seat's own stream, the only source of chance that a player may use
     */
    int choose(View view, RandomStream luck);
}
