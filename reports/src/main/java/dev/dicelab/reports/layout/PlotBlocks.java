package dev.dicelab.reports.layout;

import dev.dicelab.core.detail.Plot;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import java.util.List;
import java.util.Optional;

/** The charts that a game asks for of its tables of detail. */
final class PlotBlocks {
    /** The band of a row that fewer games reach would dwarf the rest. */
    private static final int FEWEST_GAMES = 30;

    private PlotBlocks() {}

    static List<Block> of(Details.Table table, String prefix) {
        boolean numbered = table.rows().stream().allMatch(row -> row.name().matches("\\d{1,9}"));
        return table.plots().stream()
                .flatMap(plot -> (numbered ? curves(table, plot, prefix) : forest(table, plot, prefix)).stream())
                .toList();
    }

    private static Optional<Block> curves(Details.Table table, Plot plot, String prefix) {
        List<Details.Row> rows =
                table.rows().stream().filter(row -> row.games() >= FEWEST_GAMES).toList();
        if (rows.size() < 2) {
            return Optional.empty();
        }
        return Optional.of(new Block.Curves(
                prefix + plot.title() + ", among the games that get so far (" + FEWEST_GAMES
                        + " or more), with 95% bands",
                table.heading(),
                axis(table, plot),
                plot.columns().stream()
                        .map(column -> new Block.Curve(
                                metric(table, column).label(),
                                rows.stream()
                                        .map(row -> Double.valueOf(row.name()))
                                        .toList(),
                                estimates(table, rows, column)))
                        .toList(),
                null));
    }

    private static Optional<Block> forest(Details.Table table, Plot plot, String prefix) {
        List<Details.Row> rows = table.rows();
        return rows.size() > Block.MAX_CHART_ROWS
                ? Optional.empty()
                : Optional.of(new Block.Forest(
                        prefix + plot.title() + ", with 95% intervals",
                        axis(table, plot),
                        rows.stream().map(Details.Row::name).toList(),
                        estimates(table, rows, plot.columns().get(0)),
                        false,
                        null));
    }

    private static String axis(Details.Table table, Plot plot) {
        return plot.axis() + (metric(table, plot.columns().get(0)).share() ? ", %" : "");
    }

    private static List<Estimate> estimates(Details.Table table, List<Details.Row> rows, String column) {
        Metric metric = metric(table, column);
        return rows.stream()
                .map(row -> Digits.scaled(
                        metric,
                        table.figures(row).get(table.legend().indexOf(metric)).estimate()))
                .toList();
    }

    private static Metric metric(Details.Table table, String column) {
        return table.legend().stream()
                .filter(metric -> metric.name().equals(column))
                .findFirst()
                .orElseThrow();
    }
}
