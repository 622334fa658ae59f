package dev.dicelab.core.learn;

import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.View;
import java.util.List;

/**
 * What a learner needs of a game that is many bouts with choices between them. It learns the bouts one by one, and the
 * choices by what they lead to. The {@link Observed#newScout usual scout} is then for the bouts.
 */
public interface Staged {
    /** Whether the decision lies between two bouts. */
    boolean isBetween(View view);

    /** Makes the bout that is on a game of its own, with a score of its own. */
    void confine(GameState state);

    /** Once such a bout is over: back to the whole game, which goes on if the bout was won. */
    void release(GameState state);

    /** The size of a usual difference in the score of a bout. */
    double boutScale();

    /** The numbers that describe a position between bouts. */
    List<Sign> signsBetween();

    Scout newScoutBetween();
}
