package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.answers.BandText;
import dev.dicelab.reports.answers.Lineup;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.Percent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The charts of a sweep: lines along a numeric setting, a heat map of two settings, or else a ranking. */
public record SweepCharts(
        SweptGrid grid, List<Lineup> players, @Nullable WinBand band) {
    /** The one that shows the answer. */
    public List<Block> picture() {
        List<Block> heat = Block.Switch.of(players.stream()
                .map(player -> new Block.Tab(
                        player.speaker().title(), heat(player).stream().toList()))
                .toList());
        if (!heat.isEmpty()) {
            return heat;
        }
        return List.of(
                curves(Rankings.shared(players, Lineup::focus)).orElseGet(() -> Rankings.picture(players, band)));
    }

    /** The lines of the headline metrics that the picture does not draw. */
    public Block rest() {
        Lineup first = players.get(0);
        boolean mapped = heat(first).isPresent();
        return new Block.Group(
                Block.Arrangement.GALLERY,
                first.baseline().legend().stream()
                        .filter(metric -> metric.headline()
                                || players.stream()
                                        .anyMatch(player -> player.measure().equals(metric)))
                        .filter(metric -> mapped || !metric.equals(Rankings.shared(players, Lineup::focus)))
                        .flatMap(metric -> curves(metric).stream())
                        .toList());
    }

    /** Along the longest numeric setting, with a line for each player and each combination of the other settings. */
    private Optional<Block> curves(Metric metric) {
        List<SweptGrid.Dimension> settings = grid.settings();
        int along = IntStream.range(0, settings.size())
                .boxed()
                .max(Comparator.comparing(i -> settings.get(i).numbers().size()))
                .orElseThrow();
        SweptGrid.Dimension setting = settings.get(along);
        List<List<Integer>> lines = grid.lines().apply(along);
        List<Lineup> drawn = lines.size() > 1 && Lineup.isSecondOpinion(players) ? players.subList(0, 1) : players;
        if (Set.copyOf(setting.numbers()).size() < 3 || lines.size() * drawn.size() > Chart.MAX_SERIES) {
            return Optional.empty();
        }
        List<String> names = grid.names();
        List<Chart.Series> series = new ArrayList<>();
        for (Lineup player : drawn) {
            Digits digits = Digits.forLevels(
                    metric,
                    player.cells().stream().map(cell -> cell.estimate(metric)).toList());
            for (List<Integer> line : lines) {
                String others = grid.name(line.get(0), along);
                String who = drawn.size() == 1 ? "" : player.speaker().title();
                series.add(new Chart.Series(
                        who + (who.isEmpty() || others.isEmpty() ? "" : ", ") + others,
                        IntStream.range(0, line.size())
                                .boxed()
                                .flatMap(step -> player.named(names.get(line.get(step))).stream()
                                        .map(cell -> Chart.Point.of(
                                                setting.numbers().get(step),
                                                player.name(cell)
                                                        + (who.isEmpty()
                                                                ? ""
                                                                : ", "
                                                                        + player.speaker()
                                                                                .name()),
                                                digits,
                                                cell.estimate(metric))))
                                .toList()));
            }
        }
        Chart.Shade shade = LineupCharts.shade(band, metric);
        return Optional.of(new Chart.Curves(
                metric.label() + " by " + setting.path() + LineupCharts.whose(drawn)
                        + (shade == null ? "" : ", with the band in grey"),
                new Chart.Axes(
                        setting.path(), LineupCharts.axis(metric, players.get(0).baseline())),
                series,
                shade));
    }

    /** For two settings, if the player tried them all. The one with fewer values runs across. */
    private Optional<Block> heat(Lineup player) {
        List<SweptGrid.Dimension> settings = grid.settings();
        if (settings.size() != 2) {
            return Optional.empty();
        }
        int across = settings.get(0).values().size() < settings.get(1).values().size() ? 0 : 1;
        List<String> columns = settings.get(across).values();
        List<String> rows = settings.get(1 - across).values();
        List<CellResult> cells = player.cells();
        if (columns.size() < 2
                || columns.size() > Chart.Heat.MAX_COLUMNS
                || rows.size() > Chart.MAX_ROWS
                || cells.size() < columns.size() * rows.size()) {
            return Optional.empty();
        }
        Metric metric = player.focus();
        WinBand outlined = metric.equals(player.winRate()) ? BandText.forPlayer(band, player, players) : null;
        Digits digits = Digits.forLevels(
                metric, cells.stream().map(cell -> cell.estimate(metric)).toList());
        List<Chart.Tile> tiles = new ArrayList<>();
        for (CellResult cell : cells) {
            List<Integer> at = grid.positions().apply(tiles.size());
            Estimate estimate = cell.estimate(metric);
            tiles.add(new Chart.Tile(
                    at.get(1 - across),
                    Chart.Point.of(at.get(across), player.name(cell), digits, estimate)
                            .labelled(
                                    metric.share()
                                            ? Percent.whole(estimate.value())
                                            : new Rough(metric, "", 0).value(estimate.value())),
                    outlined == null ? WinBand.Place.OUTSIDE : outlined.place(estimate)));
        }
        return Optional.of(new Chart.Heat(
                LineupCharts.axis(metric, player.baseline()) + "," + LineupCharts.whose(List.of(player))
                        + (outlined == null ? "" : ". Outlined: in band. Dashed: too near an edge to tell"),
                settings.get(across).path(),
                settings.get(1 - across).path(),
                columns,
                rows,
                tiles));
    }
}
