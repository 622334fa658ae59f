package dev.dicelab.lab.results;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was known when a command was interrupted.
 *
 * @param finished the experiments that had ended, which are as they would have been
 * @param unfinished the next, with only the cells that have games. It has no comparisons and no findings: those hold
 *     their error rate only at the counts of games that were planned
 */
public record PartialResults(Results finished, ExperimentResult unfinished) {
    public PartialResults askedBy(String line, @Nullable WinBand against) {
        return new PartialResults(finished.askedBy(line, against), unfinished);
    }

    public List<ExperimentResult> experiments() {
        return Stream.concat(finished.experiments().stream(), Stream.of(unfinished))
                .toList();
    }
}
