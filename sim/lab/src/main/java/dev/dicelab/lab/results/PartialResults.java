package dev.dicelab.lab.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.dicelab.lab.json.FormatVersion;
import java.util.ArrayList;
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

    record Unfinished(@JsonUnwrapped ExperimentResult experiment, boolean partial) {}

    public Envelope envelope() {
        List<Object> all = new ArrayList<>(finished.experiments());
        all.add(new Unfinished(unfinished, true));
        return new Envelope(
                FormatVersion.CURRENT,
                finished.version(),
                true,
                finished.title(),
                finished.command(),
                finished.band(),
                all);
    }

    public List<ExperimentResult> experiments() {
        return Stream.concat(finished.experiments().stream(), Stream.of(unfinished))
                .toList();
    }
}
