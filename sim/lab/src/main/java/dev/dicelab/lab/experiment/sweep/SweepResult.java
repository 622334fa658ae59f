package dev.dicelab.lab.experiment.sweep;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.dicelab.core.settings.Node;
import dev.dicelab.lab.json.Fields.Changes;
import dev.dicelab.lab.json.Fields.LineEach;
import dev.dicelab.lab.json.Fields.OneLine;
import dev.dicelab.lab.json.Fields.UnlessEmpty;
import dev.dicelab.lab.results.KindResult;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The cells are the grid, with the last axis changing fastest. */
public record SweepResult(List<SweptAxis> axes, List<Slope> slopes, List<Pooled> pooled) implements KindResult {
    /** An axis with its values in words and, if they are all numbers, as numbers. */
    public record SweptAxis(
            String path, @JsonProperty("values") List<String> labels, List<Double> numbers) {}

    /**
     * The change in each metric for one more of a setting, on a straight line.
     *
     * @param straight the metrics that such a line fits. The slopes of the others describe no part of the range
     */
    public record Slope(
            String path,
            @UnlessEmpty @OneLine List<String> straight,
            @LineEach Map<String, Estimate> metrics) {}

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

    /** The cells along an axis, for each combination of the other axes' values. */
    public List<List<Integer>> lines(int axis) {
        return lines(axes.stream().map(each -> each.labels().size()).toList(), axis);
    }

    static List<List<Integer>> lines(List<Integer> sizes, int axis) {
        int stride = sizes.stream().skip(axis + 1L).reduce(1, Math::multiplyExact);
        return IntStream.range(0, sizes.stream().reduce(1, Math::multiplyExact))
                .filter(cell -> cell / stride % sizes.get(axis) == 0)
                .mapToObj(first -> IntStream.range(0, sizes.get(axis))
                        .mapToObj(step -> first + step * stride)
                        .toList())
                .toList();
    }

    /** Which value of each axis a cell has, from the lengths of the axes. */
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
