package dev.dicelab.core.learn;

import dev.dicelab.core.game.View;
import java.util.List;
import java.util.Optional;

/** The ability of a {@link Game} of one seat to be learnt by the policy {@code expert}. */
public interface Observed {
    /** The numbers that describe a position, in the order in which a scout writes them. */
    List<Sign> signs();

    /** A scout for one thread. {@link Scout#sampling} serves any game. */
    Scout newScout();

    /** For a game of many bouts. */
    default Optional<Staged> stages() {
        return Optional.empty();
    }

    /** What its {@link dev.dicelab.core.game.Scored score} and any metric {@code margin} are counted in. */
    default String scoreUnit() {
        return "points";
    }

    /** What a legal action is an instance of, such as "etch spark on number", for counting a player's habits. */
    default Optional<String> habit(View view, int action) {
        return Optional.empty();
    }
}
