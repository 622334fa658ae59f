package dev.dicelab.lab.run;

import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.tally.MeasureRows;
import java.util.List;

/** Hears how a run is going. Always called on the thread that started it, and in the same order on any machine. */
public interface Monitor {
    Monitor SILENT = new Monitor() {};

    /** An experiment starts, and expects to play about this many games over all its cells. */
    default void begin(long games) {}

    /** It will play this many more than it said. */
    default void expect(long games) {}

    /** So many trainings begin, of this many games in all. They are then told of as {@link #played}. */
    default void training(int trainings, long games) {}

    /** What the script has shown, while the expert is still to be trained. */
    default void meanwhile(ExperimentResult firstOpinion) {}

    default void played(long games) {}

    /** Whether {@link #rows} is to be called. */
    default boolean wantsRows() {
        return false;
    }

    /** The measures of some games of a cell. */
    default void rows(String cellId, List<String> measures, MeasureRows rows) {}
}
