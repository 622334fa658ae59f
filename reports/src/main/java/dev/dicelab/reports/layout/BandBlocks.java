package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How win rates stand to a charter's band. */
public final class BandBlocks {
    private static final int MOST_NAMED = 4;

    private BandBlocks() {}

    /** The band in percent, if it is for the game of these cells. */
    public static Block.@Nullable Range range(@Nullable WinBand band, List<CellResult> cells) {
        return band == null || !band.covers(cells.get(0)) ? null : new Block.Range(100 * band.min(), 100 * band.max());
    }

    public static List<Block> answer(@Nullable WinBand band, List<CellResult> all) {
        if (band == null || all.stream().noneMatch(band::covers)) {
            return List.of();
        }
        List<String> parts = new ArrayList<>();
        for (WinBand.Place place : WinBand.Place.values()) {
            List<String> labels = all.stream()
                    .filter(cell -> band.covers(cell) && band.place(cell.winRate()) == place)
                    .map(CellResult::label)
                    .toList();
            if (!labels.isEmpty()) {
                parts.add(words(place) + ": "
                        + (labels.size() > MOST_NAMED ? labels.size() + " variants" : String.join("; ", labels)) + ".");
            }
        }
        return List.of(new Block.Answer(band.charter() + " asks for " + Numbers.plain(100 * band.min(), 6) + "% to "
                + Numbers.plain(100 * band.max(), 6) + "% wins. " + String.join(" ", parts)));
    }

    private static String words(WinBand.Place place) {
        return switch (place) {
            case INSIDE -> "In band";
            case OUTSIDE -> "Out of band";
            case UNCLEAR -> "Too near an edge to tell";
        };
    }

    /** For each clause that sets a band, the figure of each prototype against it. */
    public static List<Block> clauses(ExperimentResult experiment, List<Ruling> rulings) {
        Map<String, List<Ruling>> byClause = rulings.stream()
                .filter(ruling -> ruling.check().equals("band")
                        && ruling.evidence().figures().size() == 1)
                .collect(Collectors.groupingBy(Ruling::clause, LinkedHashMap::new, Collectors.toList()));
        List<Block> charts = new ArrayList<>();
        byClause.forEach((clause, rows) -> {
            Ruling.Reading first = rows.get(0).evidence().figures().get(0);
            List<Metric> metrics = experiment.cells().stream()
                    .flatMap(cell -> cell.legend().stream())
                    .filter(metric -> metric.name().equals(first.name()))
                    .toList();
            if (metrics.isEmpty()
                    || !metrics.stream().allMatch(metrics.get(0)::matches)
                    || rows.size() > Block.MAX_CHART_ROWS) {
                return;
            }
            Metric metric = metrics.get(0);
            double scale = metric.share() ? 100 : 1;
            charts.add(new Block.Forest(
                    metric.label() + " against the band of " + clause
                            + " (shaded), with the intervals that the verdicts rest on",
                    metric.label() + (metric.share() ? ", %" : ""),
                    rows.stream().map(Ruling::prototype).toList(),
                    rows.stream()
                            .map(row -> Digits.scaled(
                                    metric, row.evidence().figures().get(0).bounds()))
                            .toList(),
                    false,
                    new Block.Range(first.min() * scale, first.max() * scale)));
        });
        return charts;
    }
}
