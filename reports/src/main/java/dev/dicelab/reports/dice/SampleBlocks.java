package dev.dicelab.reports.dice;

import dev.dicelab.core.dice.piece.Odds;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.OddsItem;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.ChanceChart;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Exact odds beside seeded rolls. */
final class SampleBlocks {
    private static final Metric ROLLED = Metric.rate("rolled", "Rolled", 0);

    private record Line(String label, double exact, Estimate rolled) {}

    private SampleBlocks() {}

    static Block of(Odds item, OddsItem.Sample sample, boolean open) {
        List<Line> lines = lines(item, sample);
        List<Block> blocks = new ArrayList<>();
        if (lines.size() <= Chart.MAX_ROWS + 2) {
            Chart.Rows exact = ChanceChart.of(
                    "The exact chance beside the share of the rolls",
                    item instanceof Odds.OfNumber ? "Total" : "Result",
                    lines,
                    Line::label,
                    Line::exact);
            Digits digits =
                    Digits.forLevels(ROLLED, lines.stream().map(Line::rolled).toList());
            Chart.Series rolled = new Chart.Series(
                    ROLLED.label(),
                    IntStream.range(0, lines.size())
                            .mapToObj(i -> Chart.Point.of(
                                    i,
                                    lines.get(i).label() + ", rolled",
                                    digits,
                                    lines.get(i).rolled()))
                            .toList());
            blocks.add(new Chart.Rows(
                    exact.title(),
                    exact.axes(),
                    exact.mark(),
                    exact.rows(),
                    List.of(new Chart.Series("Exact", exact.series().get(0).points()), rolled),
                    null));
        }
        blocks.add(new GridBuilder<>("", lines)
                .words("Result", Line::label)
                .numbers("Exact", line -> Percent.of(line.exact(), 2))
                .estimates(ROLLED, Line::rolled)
                .build());
        blocks.add(new Block.Note("By chance, about 1 interval in 20 misses the exact figure."));
        return new Block.Fold(
                item.name() + ": exact beside " + Numbers.grouped(sample.rolls()) + " rolls from seed " + sample.seed(),
                blocks,
                open);
    }

    private static List<Line> lines(Odds item, OddsItem.Sample sample) {
        if (item instanceof Odds.OfNumber number) {
            return ValueRange.few(List.of(number)).stream()
                    .map(range -> new Line(range.label(), range.chance(number), sample.share(range.from(), range.to())))
                    .toList();
        }
        List<Line> lines = new ArrayList<>();
        for (Odds.Row row : OddsPage.rows(item)) {
            int picked = item instanceof Odds.OfRule rule
                            && lines.size() == rule.rows().size()
                    ? -1
                    : lines.size();
            lines.add(new Line(row.text(), row.chance().value(), sample.share(picked, picked)));
        }
        return lines;
    }
}
