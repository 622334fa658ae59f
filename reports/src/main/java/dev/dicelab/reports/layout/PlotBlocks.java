package dev.dicelab.reports.layout;

import dev.dicelab.core.detail.Plot;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The charts that a game asks for of its tables of detail. */
final class PlotBlocks {
    /** The band of a row that fewer games reach would dwarf the rest. */
    private static final int FEWEST_GAMES = 30;

    private PlotBlocks() {}

    static List<Block> of(Details.Table table, String prefix) {
        boolean numbered = table.rows().stream().allMatch(row -> row.name().matches("\\d{1,9}"));
        return table.plots().stream()
                .flatMap(plot -> (plot.against() != null
                                ? dots(table, plot, plot.against(), prefix)
                                : numbered ? curves(table, plot, prefix) : rows(table, plot, prefix))
                        .stream())
                .toList();
    }

    private static Optional<Block> curves(Details.Table table, Plot plot, String prefix) {
        List<Details.Row> rows =
                table.rows().stream().filter(row -> row.games() >= FEWEST_GAMES).toList();
        if (rows.size() < 2) {
            return Optional.empty();
        }
        return Optional.of(new Chart.Curves(
                prefix + plot.title() + ", among the games that get so far",
                axes(table, plot),
                plot.columns().stream()
                        .map(column -> series(
                                table,
                                rows,
                                column,
                                row -> Double.parseDouble(rows.get(row).name())))
                        .toList(),
                null));
    }

    private static Optional<Block> rows(Details.Table table, Plot plot, String prefix) {
        List<Details.Row> rows = table.rows();
        String column = plot.columns().get(0);
        return rows.size() > Chart.MAX_ROWS
                ? Optional.empty()
                : Optional.of(new Chart.Rows(
                        prefix + plot.title(),
                        axes(table, plot),
                        metric(table, column).share() ? Chart.Mark.BAR : Chart.Mark.DOT,
                        rows.stream().map(Details.Row::name).toList(),
                        List.of(series(table, rows, column, row -> row)),
                        null));
    }

    /** The dots that are surest to differ from 0 have the first claim to a name. */
    private static Optional<Block> dots(Details.Table table, Plot plot, String against, String prefix) {
        Metric up = metric(table, plot.columns().get(0));
        Metric across = metric(table, against);
        BiFunction<Details.Row, Metric, Estimate> estimate = (row, metric) ->
                table.figures(row).get(table.legend().indexOf(metric)).estimate();
        List<Details.Row> rows = table.rows().stream()
                .filter(row -> Double.isFinite(estimate.apply(row, up).value()
                        + estimate.apply(row, across).value()))
                .sorted(Comparator.comparing(
                        row -> -Math.abs(estimate.apply(row, up).value())
                                + estimate.apply(row, up).halfWidth()))
                .toList();
        Digits digits = Digits.forDifferences(
                up, rows.stream().map(row -> estimate.apply(row, up)).toList());
        return rows.size() < 2
                ? Optional.empty()
                : Optional.of(new Chart.Scatter(
                        prefix + plot.title(),
                        new Chart.Axes(
                                across.label() + (across.share() ? ", %" : ""),
                                plot.axis() + (up.share() ? ", points" : "")),
                        rows.stream()
                                .map(row -> Chart.Point.of(
                                                estimate.apply(row, across).value() * (across.share() ? 100 : 1),
                                                row.name() + ", " + Rough.lower(across) + " "
                                                        + Digits.level(across, estimate.apply(row, across)) + "; "
                                                        + plot.axis().toLowerCase(Locale.ROOT),
                                                digits,
                                                estimate.apply(row, up))
                                        .labelled(row.name()))
                                .toList()));
    }

    private static Chart.Axes axes(Details.Table table, Plot plot) {
        return new Chart.Axes(
                table.heading(),
                plot.axis() + (metric(table, plot.columns().get(0)).share() ? ", %" : ""));
    }

    private static Chart.Series series(
            Details.Table table, List<Details.Row> rows, String column, IntToDoubleFunction place) {
        Metric metric = metric(table, column);
        Function<Details.Row, Estimate> estimate =
                row -> table.figures(row).get(table.legend().indexOf(metric)).estimate();
        Digits digits =
                Digits.forLevels(metric, table.rows().stream().map(estimate).toList());
        return new Chart.Series(
                metric.label(),
                IntStream.range(0, rows.size())
                        .mapToObj(i -> Chart.Point.of(
                                place.applyAsDouble(i),
                                table.heading() + " " + rows.get(i).name() + ", " + Rough.lower(metric),
                                digits,
                                estimate.apply(rows.get(i))))
                        .toList());
    }

    private static Metric metric(Details.Table table, String column) {
        return table.legend().stream()
                .filter(metric -> metric.name().equals(column))
                .findFirst()
                .orElseThrow();
    }
}
