package dev.dicelab.core.game;

import java.util.List;
import java.util.function.Consumer;

/** The ability of a {@link Game} to put its events and positions into words, for {@code replay} and {@code play}. */
public interface Narrated {
    /** Starts each line that shows the position and no event. */
    String TABLE = "| ";

    /** Follows this state, in the game of this index, and tells the audience each event in full. */
    Narrator narrator(GameState state, long gameIndex, Consumer<Told> audience);

    /** The listener of one game. It must tell nothing that the player cannot see. */
    interface Narrator extends Listener {
        /**
         * Called before an action is applied.
         *
         * @param by what decided it, such as a script's rule; empty if that is not known
         */
        void chose(int action, String by);

        /** The position as lines of text, for a person who is to move. */
        List<String> table();

        /** What a person might want to know of a legal action besides its name, such as its cost; or nothing. */
        default String note(int action) {
            return "";
        }
    }

    /** The end of a sentence about a choice. */
    static String because(String by) {
        return by.isEmpty() ? "" : "  (" + by + ")";
    }
}
