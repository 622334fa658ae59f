package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.experiment.sweep.SweepResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.answers.BandText;
import dev.dicelab.reports.answers.ExpertText;
import dev.dicelab.reports.answers.Lineup;
import dev.dicelab.reports.answers.Phrases;
import dev.dicelab.reports.answers.RankingText;
import dev.dicelab.reports.answers.TrendLine;
import dev.dicelab.reports.answers.TrendText;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.layout.Account;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.layout.Rankings;
import dev.dicelab.reports.layout.Standings;
import dev.dicelab.reports.layout.SweepCharts;
import dev.dicelab.reports.layout.SweptGrid;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lays out a sweep: what happens across its range. Where players are an axis, each has a sweep of its own. */
record SweepLayout(ExperimentResult experiment, SweepResult sweep) implements ExperimentLayout {
    private static final String SLOPES = "slopes.csv";
    private static final String POOLED = "pooled.csv";

    static final Kind<SweepResult> KIND =
            new Kind<>("sweep", SweepResult.class, SweepLayout::new, List.of(SLOPES, POOLED));

    @Override
    public Account account(@Nullable WinBand given) {
        boolean byPlayer = sweep.axes().size() > 1 && sweep.axes().get(0).path().equals("policy");
        SweepResult own = new SweepResult(
                sweep.axes().subList(byPlayer ? 1 : 0, sweep.axes().size()), List.of(), List.of());
        SweptGrid grid = new SweptGrid(
                own.axes().stream()
                        .map(axis -> new SweptGrid.Dimension(axis.path(), axis.labels(), axis.numbers()))
                        .toList(),
                own::positions,
                own::lines);
        List<Lineup> players = Lineup.inTurn(experiment, grid.names());
        WinBand band = BandText.forGame(given, players.get(0));
        SweepCharts charts = new SweepCharts(grid, players, band);
        List<Block> evidence =
                new ArrayList<>(Rankings.tabs(players, player -> sentence(grid, player, band, true), player -> {
                    List<Block> blocks = new ArrayList<>();
                    grid.trends(player)
                            .forEach(trends ->
                                    TrendText.slope(trends).map(Block.Note::new).ifPresent(blocks::add));
                    blocks.add(new Standings(player, players, player.focus(), band)
                            .table(
                                    player.cells(),
                                    table -> grid.columns(table, player),
                                    Standings.Sides.ofDifficulty(player)));
                    return blocks;
                }));
        if (!sweep.pooled().isEmpty()) {
            evidence.add(
                    new GridBuilder<>("Pooled over " + sweep.pooled().get(0).over(), sweep.pooled())
                            .words("Variant", SweepResult.Pooled::label)
                            .figures(pooled -> figures(pooled.metrics()), Metric::headline)
                            .build());
        }
        evidence.add(charts.rest());
        return ExperimentBlocks.around(
                experiment, experiment.seed(), answers(grid, players, band), charts.picture(), evidence);
    }

    private List<String> answers(SweptGrid grid, List<Lineup> players, @Nullable WinBand band) {
        Lineup first = players.get(0);
        List<List<TrendLine>> trends = grid.trends(first);
        if (first.cells().size() <= 2 && players.size() == (Lineup.isSecondOpinion(players) ? 2 : 1)) {
            return Rankings.answers(experiment, players, band);
        }
        if (!Lineup.isSecondOpinion(players)) {
            return Rankings.each(players, player -> sentence(grid, player, band, players.size() > 1));
        }
        Lineup expert = players.get(1);
        return List.of(
                sentence(grid, first, band, true),
                trends.size() == 1 && trends.get(0).size() == 1
                        ? TrendText.ofExpert(trends.get(0).get(0), expert)
                        : ExpertText.of(first, expert, ExpertText.Terms.ofVariants(first)));
    }

    /** With {@code single}, the band is part of the one sentence. */
    private static String sentence(SweptGrid grid, Lineup player, @Nullable WinBand band, boolean single) {
        List<List<TrendLine>> trends = grid.trends(player);
        TrendLine only =
                trends.size() == 1 && trends.get(0).size() == 1 ? trends.get(0).get(0) : null;
        String course = only != null
                ? TrendText.of(only)
                : trends.isEmpty()
                        ? RankingText.variants(player, player.focus()).replaceFirst("\\.$", "")
                        : TrendText.of(player, player.focus(), trends, grid.choices(player));
        if (band == null) {
            return course + "." + player.steady();
        }
        String subject = player.focus().equals(player.winRate())
                ? "it"
                : player.rough(player.winRate()).subject();
        String banded = only == null ? BandText.count(player, band) : subject + " " + TrendText.band(only, band);
        return course + (single ? "; " + banded : ". " + Phrases.capital(banded)) + ".";
    }

    /** Every cell has the same metrics. */
    private List<Figure> figures(Map<String, Estimate> estimates) {
        return Figure.of(experiment.cells().get(0).legend(), estimates);
    }

    @Override
    public void addRows(Function<String, Csv> row) {
        for (SweepResult.Slope slope : sweep.slopes()) {
            Csv csv = row.apply(SLOPES).text("path", slope.path()).estimates(slope.metrics());
            // A folder's tables are known for untouched by matching its results, so results without the field get no
            // column.
            if (!slope.straight().isEmpty()) {
                csv.text("straight", String.join(" ", slope.straight()));
            }
        }
        sweep.pooled()
                .forEach(pooled -> row.apply(POOLED)
                        .text("over", pooled.over())
                        .changes(pooled.set())
                        .estimates(pooled.metrics()));
    }
}
