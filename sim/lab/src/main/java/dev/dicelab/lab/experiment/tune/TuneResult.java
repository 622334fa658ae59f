package dev.dicelab.lab.experiment.tune;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.dicelab.core.settings.Node;
import dev.dicelab.lab.json.Fields.Changes;
import dev.dicelab.lab.results.KindResult;
import java.util.List;
import java.util.Map;

/**
 * The first cell has the chosen settings and the second the files' own; both on the fresh seed.
 *
 * @param set the chosen value of every setting that was free
 * @param goal the metric that was to be made high or low, in words; empty if none
 * @param files the change, as files to save
 */
public record TuneResult(
        @Changes Map<String, Node> set,
        boolean reached,
        List<Target> targets,
        String goal,
        String confirmSeed,
        int tried,
        int invalid,
        List<SavedFile> files)
        implements KindResult {
    /** A target as it was written, the band that counts as reaching it, and whether the confirming run did. */
    public record Target(String metric, String text, double min, double max, boolean reached) {
        public Target {
            min = Double.isNaN(min) ? Double.NEGATIVE_INFINITY : min;
            max = Double.isNaN(max) ? Double.POSITIVE_INFINITY : max;
        }
    }

    public record SavedFile(@JsonProperty("for") String purpose, String content) {}

    @Override
    public Answer answer() {
        return reached ? Answer.YES : Answer.NO;
    }
}
