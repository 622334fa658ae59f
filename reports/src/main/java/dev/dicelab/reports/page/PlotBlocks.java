package dev.dicelab.reports.page;

import dev.dicelab.core.detail.Plot;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.stats.Estimate;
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
                axis(plot, rows.get(0)),
                plot.columns().stream()
                        .map(column -> new Block.Curve(
                                figure(rows.get(0), column).metric().label(),
                                rows.stream()
                                        .map(row -> Double.valueOf(row.name()))
                                        .toList(),
                                estimates(rows, column)))
                        .toList()));
    }

    private static Optional<Block> forest(Details.Table table, Plot plot, String prefix) {
        List<Details.Row> rows = table.rows();
        return rows.size() > ExperimentBlocks.MAX_CHART_ROWS
                ? Optional.empty()
                : Optional.of(new Block.Forest(
                        prefix + plot.title() + ", with 95% intervals",
                        axis(plot, rows.get(0)),
                        rows.stream().map(Details.Row::name).toList(),
                        estimates(rows, plot.columns().get(0)),
                        false));
    }

    private static String axis(Plot plot, Details.Row row) {
        return plot.axis() + (figure(row, plot.columns().get(0)).metric().share() ? ", %" : "");
    }

    private static List<Estimate> estimates(List<Details.Row> rows, String column) {
        return rows.stream()
                .map(row -> figure(row, column))
                .map(figure -> Digits.scaled(figure.metric(), figure.estimate()))
                .toList();
    }

    private static Figure figure(Details.Row row, String column) {
        return row.figures().stream()
                .filter(figure -> figure.metric().name().equals(column))
                .findFirst()
                .orElseThrow();
    }
}
