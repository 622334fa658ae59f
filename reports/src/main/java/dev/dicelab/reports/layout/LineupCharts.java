package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.answers.Lineup;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Charts of how variants stand. */
public final class LineupCharts {
    /** Of a ranking that is too long to draw, so many at each end. */
    private static final int AT_EACH_END = 12;

    private LineupCharts() {}

    /** The band in percent, for a chart of the win rate. */
    public static Chart.@Nullable Shade shade(@Nullable WinBand band, Metric metric) {
        return band == null || !metric.name().equals(Metric.WIN_RATE)
                ? null
                : new Chart.Shade(100 * band.min(), 100 * band.max());
    }

    /** A metric with its unit, for an axis. */
    public static String axis(Metric metric, CellResult cell) {
        String unit = Rough.of(metric, cell).unit().strip();
        return metric.label() + (unit.isEmpty() ? "" : ", " + unit);
    }

    /** The end of a chart's title, where one player played. */
    public static String whose(List<Lineup> players) {
        Speaker speaker = players.get(0).speaker();
        return players.size() > 1 || speaker.cast() == Speaker.Cast.SEVERAL
                ? ""
                : (speaker.isSolo() ? " for " : " with ") + speaker.name();
    }

    /** A row for each of the first player's cells, in this order, and in it a bar for each player. */
    public static Chart levels(
            List<Lineup> players,
            List<CellResult> order,
            Function<CellResult, String> row,
            String rowAxis,
            Metric metric,
            @Nullable WinBand band) {
        Lineup first = players.get(0);
        List<CellResult> shown = ends(order);
        List<Chart.Series> series = new ArrayList<>();
        for (Lineup player : players.subList(0, Math.min(Chart.MAX_SERIES, players.size()))) {
            Digits digits = Digits.forLevels(
                    metric,
                    player.cells().stream().map(cell -> cell.estimate(metric)).toList());
            List<Chart.Point> points = new ArrayList<>();
            for (int i = 0; i < shown.size(); i++) {
                int at = i;
                String name = row.apply(shown.get(i))
                        + (players.size() > 1 ? ", " + player.speaker().name() : "");
                player.named(first.name(shown.get(i)))
                        .ifPresent(cell -> points.add(Chart.Point.of(at, name, digits, cell.estimate(metric))));
            }
            series.add(new Chart.Series(player.speaker().title(), points));
        }
        Chart.Shade shade = shade(band, metric);
        return new Chart.Rows(
                metric.label() + whose(players) + part(shown, order) + (shade == null ? "" : ", with the band in grey"),
                new Chart.Axes(rowAxis, axis(metric, first.baseline())),
                metric.equals(first.winRate()) ? Chart.Mark.PERCENT : metric.share() ? Chart.Mark.BAR : Chart.Mark.DOT,
                shown.stream().map(row).toList(),
                series,
                shade);
    }

    /** How far these cells lie from the baseline. Empty if none was compared. */
    public static List<Block> changes(
            Lineup lineup,
            List<CellResult> order,
            Function<CellResult, String> row,
            String rowAxis,
            Metric metric,
            String title) {
        List<CellResult> compared = order.stream()
                .filter(cell -> lineup.comparison(cell)
                        .filter(each -> each.cell().has(metric.name()))
                        .isPresent())
                .toList();
        List<CellResult> shown = ends(compared);
        Digits digits = Digits.forDifferences(
                metric,
                compared.stream().map(cell -> change(lineup, cell, metric)).toList());
        List<String> rows = shown.stream().map(row).toList();
        return shown.isEmpty()
                ? List.of()
                : List.of(Chart.Rows.of(
                        title + whose(List.of(lineup)) + part(shown, compared),
                        new Chart.Axes(rowAxis, changeAxis(lineup, metric)),
                        Chart.Mark.DIFFERENCE,
                        rows,
                        i -> Chart.Point.of(i, rows.get(i), digits, change(lineup, shown.get(i), metric)),
                        null));
    }

    public static Estimate change(Lineup lineup, CellResult cell, Metric metric) {
        return lineup.comparison(cell).orElseThrow().verdict(metric.name()).estimate();
    }

    public static String changeAxis(Lineup lineup, Metric metric) {
        String unit = metric.share() ? "points" : lineup.rough(metric).unit().strip();
        return "Change in " + Rough.lower(metric) + (unit.isEmpty() ? "" : ", " + unit);
    }

    private static List<CellResult> ends(List<CellResult> order) {
        return order.size() <= Chart.MAX_ROWS
                ? order
                : Stream.concat(
                                order.stream().limit(AT_EACH_END),
                                order.stream().skip((long) order.size() - AT_EACH_END))
                        .toList();
    }

    private static String part(List<CellResult> shown, List<CellResult> all) {
        return shown.size() == all.size()
                ? ""
                : ": the first and the last " + AT_EACH_END + " of " + Numbers.grouped(all.size());
    }
}
