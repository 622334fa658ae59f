package dev.dicelab.core.detail;

import dev.dicelab.core.game.Metric;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The shape of a table of detail. Rows are numbered from 0, and one that no game fills is left out.
 *
 * @param heading what a row is
 * @param columns the figures of a row; their measures are not used, since {@link Notes} are given the values
 */
public record DetailTable(
        String name, String title, String heading, IntFunction<String> rowName, List<Metric> columns) {
    /** Whether summaries show some of its columns. */
    public boolean hasHeadlines() {
        return columns.stream().anyMatch(Metric::headline);
    }

    public static Metric mean(String name, String label) {
        return Metric.mean(name, label, 0);
    }

    public static Metric rate(String name, String label) {
        return Metric.rate(name, label, 0);
    }

    public static Metric ratio(String name, String label) {
        return Metric.ratio(name, label, 0, 1);
    }
}
