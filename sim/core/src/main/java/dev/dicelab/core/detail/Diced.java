package dev.dicelab.core.detail;

import dev.dicelab.core.game.GameState;
import java.util.List;

/** The ability of a game to show its dice, which reports then draw. */
public interface Diced {
    /** The dice as they are in this position. Between two bouts it may give none, and those of the last one stay in view. */
    List<DieView> dice(GameState state);
}
