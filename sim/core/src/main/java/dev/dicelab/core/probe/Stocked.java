package dev.dicelab.core.probe;

import dev.dicelab.core.game.Listener;
import java.util.List;
import java.util.function.IntConsumer;

/** The ability of a game to say which verbs and cards a prototype has in play, so that dead ones can be found. */
public interface Stocked {
    /** Those of the game's verbs that this prototype's rules have. */
    List<String> verbsInPlay();

    /** The cards that a game can bring up. */
    List<String> cardsInPlay();

    /** A listener that reports each card that takes effect, by its position in {@link #cardsInPlay}. */
    Listener cardListener(IntConsumer tookEffect);
}
