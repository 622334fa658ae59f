package dev.dicelab.core.detail;

import dev.dicelab.core.batch.Watcher;
import java.util.List;
import java.util.Optional;

/** The ability of a {@link Game} to fill tables of detail. The lab adds the use of each verb by itself. */
public interface Explained {
    /** The position of the measure that counts turns. */
    int turnsMeasure();

    /** The position of the measure that is near 0 in a close game. */
    int marginMeasure();

    List<Distribution> distributions();

    /** Whether a verb has a row in the table of verbs. */
    default boolean tablesVerb(int verb) {
        return true;
    }

    default List<DetailTable> tables() {
        return List.of();
    }

    /** Makes what fills {@link #tables} on one thread, at the end of each game. */
    default Optional<Watcher> watcher(Notes notes) {
        return Optional.empty();
    }

    /** The same, for a game of one seat whose watcher also tries what might have been. */
    default Optional<Watcher> watcher(Notes notes, Playout playout) {
        return watcher(notes);
    }
}
