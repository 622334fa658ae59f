package dev.dicelab.lab.experiment.sweep;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.dicelab.core.settings.Node;
import dev.dicelab.lab.json.Fields.Changes;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.Map;

/** The cells are the grid, with the last axis changing fastest. */
public record SweepResult(List<SweptAxis> axes, List<Slope> slopes, List<Pooled> pooled) implements KindResult {
    /** An axis with its values in words and, if they are all numbers, as numbers. */
    public record SweptAxis(
            String path, @JsonProperty("values") List<String> labels, List<Double> numbers) {}

    /** The change in each metric for one more of a setting. */
    public record Slope(String path, @LineEach Map<String, Estimate> metrics) {}

    /** The cells that have these values of the other axes, taken together. */
    public record Pooled(
            String over,
            String label,
            @Changes Map<String, Node> set,
            @LineEach Map<String, Estimate> metrics) {}

    /** Which value of each axis a cell has. */
    public List<Integer> positions(int cell) {
        return positions(axes.stream().map(axis -> axis.labels().size()).toList(), cell);
    }

    /** The same, from the lengths of the axes. */
    static List<Integer> positions(List<Integer> sizes, int cell) {
        Integer[] positions = new Integer[sizes.size()];
        int rest = cell;
        for (int axis = positions.length - 1; axis >= 0; axis--) {
            positions[axis] = rest % sizes.get(axis);
            rest /= sizes.get(axis);
        }
        return List.of(positions);
    }
}
