package dev.dicelab.core.game;

import dev.dicelab.core.settings.Change;
import java.util.List;

/** The ability of a {@link Game} with a deck to add a card to it. */
public interface Carded {
    List<String> cards();

    Change oneMore(String card);

    /** Adds a card that takes up a draw and does nothing else. */
    Change oneDud();
}
