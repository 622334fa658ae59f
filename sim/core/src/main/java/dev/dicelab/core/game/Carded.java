package dev.dicelab.core.game;

import dev.dicelab.core.settings.Change;
import java.util.List;
import java.util.OptionalDouble;

/** The ability of a {@link Game} with a deck to add a card to it. */
public interface Carded {
    List<String> cards();

    Change oneMore(String card);

    /** What it costs to play, if that is one number. A report plots worth against it. */
    default OptionalDouble fixedCost(String card) {
        return OptionalDouble.empty();
    }

    /** Adds a card that takes up a draw and does nothing else. */
    Change oneDud();
}
