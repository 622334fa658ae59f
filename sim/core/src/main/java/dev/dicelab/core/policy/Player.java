package dev.dicelab.core.policy;

import dev.dicelab.core.game.View;
import dev.dicelab.core.random.RandomStream;
import java.util.List;

/** Makes one seat's decisions. It must carry nothing from one game to the next. */
@FunctionalInterface
public interface Player {
    int NO_REASON = -1;

    /**
     * Picks a legal action.
     *
     * @param luck this seat's own stream, the only source of chance that a player may use
     */
    int choose(View view, RandomStream luck);

    /** Called before each game of a batch, for a policy whose trainings take turns. */
    default void begin(long gameIndex) {}

    /** What it expects of each action of its latest choice, the best first; nothing if it cannot say. */
    default List<Appraisal> appraisals() {
        return List.of();
    }

    /** Whether it only ever returns what the game has just offered it, so that its choices need no check. */
    default boolean picksFromLegal() {
        return false;
    }

    /** What decided its latest choice: a position in {@link Policy#reasons}. */
    default int reason() {
        return NO_REASON;
    }
}
