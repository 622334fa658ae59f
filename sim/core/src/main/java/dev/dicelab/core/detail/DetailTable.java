package dev.dicelab.core.detail;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The shape of a table of detail. Rows are numbered from 0, and one that no game fills is left out.
 *
 * @param heading what a row is
 * @param columns the figures of a row; their measures are not used, since {@link Notes} are given the values
 */
public record DetailTable(
        String name,
        String title,
        String heading,
        IntFunction<String> rowName,
        List<Metric> columns,
        List<Plot> plots) {
    public DetailTable(String name, String title, String heading, IntFunction<String> rowName, List<Metric> columns) {
        this(name, title, heading, rowName, columns, List.of());
    }

    /** With one more chart, of the columns of these names. */
    public DetailTable plotted(String chart, String axis, String... names) {
        return new DetailTable(
                name,
                title,
                heading,
                rowName,
                columns,
                Stream.concat(plots.stream(), Stream.of(new Plot(chart, axis, List.of(names))))
                        .toList());
    }

    /** Whether summaries show some of its columns. */
    public boolean hasHeadlines() {
        return columns.stream().anyMatch(Metric::headline);
    }

    /** Of a count or an amount, which is never negative. */
    public static Metric mean(String name, String label) {
        return Metric.mean(name, label, 0).within(Range.NOT_NEGATIVE);
    }

    public static Metric rate(String name, String label) {
        return Metric.rate(name, label, 0);
    }

    public static Metric ratio(String name, String label) {
        return Metric.ratio(name, label, 0, 1).within(Range.NOT_NEGATIVE);
    }
}
