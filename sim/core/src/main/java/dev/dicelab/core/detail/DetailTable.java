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
        return with(new Plot(chart, axis, List.of(names)));
    }

    /** With a chart in which each row is a dot. */
    public DetailTable scattered(String chart, String axis, String up, String across) {
        return with(new Plot(chart, axis, List.of(up), across));
    }

    private DetailTable with(Plot plot) {
        return new DetailTable(
                name,
                title,
                heading,
                rowName,
                columns,
                Stream.concat(plots.stream(), Stream.of(plot)).toList());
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

    /** A difference of shares among some cases, each of which counts as 1, 0 or -1. One game can have several. */
    public static Metric change(String name, String label) {
        return ratio(name, label + Metric.IN_POINTS).asShare().within(Range.CHANGE_OF_SHARE);
    }

    public static Metric ratio(String name, String label) {
        return Metric.ratio(name, label, 0, 1).within(Range.NOT_NEGATIVE);
    }
}
