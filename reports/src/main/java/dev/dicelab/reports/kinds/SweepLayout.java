package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.experiment.sweep.SweepResult;
import dev.dicelab.lab.experiment.sweep.SweepResult.SweptAxis;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.layout.BandBlocks;
import dev.dicelab.reports.layout.ComparisonBlocks;
import dev.dicelab.reports.layout.ExperimentBlocks;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.ItemTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays out a sweep. */
record SweepLayout(ExperimentResult experiment, SweepResult sweep) implements ExperimentLayout {
    private static final String SLOPES = "slopes.csv";
    private static final String POOLED = "pooled.csv";
    static final Kind<SweepResult> KIND =
            new Kind<>("sweep", SweepResult.class, SweepLayout::new, List.of(SLOPES, POOLED));

    private static final int MAX_CURVES = 6;

    @Override
    public List<Block> blocks(@Nullable WinBand band) {

        List<CellResult> cells = experiment.firstOpinion().cells();
        List<Block> blocks = new ArrayList<>(BandBlocks.answer(band, cells));
        if (cells.size() == 2 && !experiment.hasSecondOpinion()) {
            blocks.add(new Block.Answer(
                    ComparisonBlocks.sentence(experiment.comparisons().get(0))));
        }
        if (cells.size() > 2 && sweep.slopes().isEmpty()) {
            blocks.add(leader(cells));
        }
        if (!sweep.slopes().isEmpty() && peaksInside(cells)) {
            blocks.add(
                    new Block.Answer("The win rate peaks inside the range, so a straight line is a poor guide to it."));
            blocks.add(leader(cells));
        }
        for (SweepResult.Slope slope : sweep.slopes()) {
            String moves = figures(slope.metrics()).stream()
                    .filter(figure -> figure.metric().headline())
                    .map(figure -> ComparisonBlocks.moved(figure.metric(), figure.estimate()))
                    .collect(Collectors.joining("; "));
            blocks.add(new Block.Answer(
                    "For each 1 of " + slope.path() + ", on a straight line through the whole range: " + moves + "."));
        }
        List<Block> heat = heat(cells, band != null && band.covers(cells.get(0)) ? band : null);
        blocks.addAll(heat);
        blocks.add(grid(cells));
        if (!sweep.pooled().isEmpty()) {
            blocks.add(new GridBuilder<>("Pooled over " + sweep.pooled().get(0).over(), sweep.pooled())
                    .words("Variant", SweepResult.Pooled::label)
                    .figures(pooled -> figures(pooled.metrics()), Metric::headline)
                    .build());
        }
        List<Block> curves = curves(cells, BandBlocks.range(band, cells));
        blocks.addAll(
                curves.isEmpty() && heat.isEmpty()
                        ? ExperimentBlocks.winRates(cells, BandBlocks.range(band, cells))
                        : curves);
        return ExperimentBlocks.around(experiment, experiment.seed(), blocks);
    }

    /** Whether, along the only axis, some cell's whole interval lies above those of both ends. */
    private boolean peaksInside(List<CellResult> cells) {
        List<Double> xs = sweep.axes().get(0).numbers();
        if (sweep.axes().size() > 1 || xs.size() < 3) {
            return false;
        }
        double ends = Math.max(
                cells.get(xs.indexOf(Collections.min(xs))).winRate().high(),
                cells.get(xs.indexOf(Collections.max(xs))).winRate().high());
        return cells.stream().anyMatch(cell -> cell.winRate().low() > ends);
    }

    /** Where no setting is a number, the question is usually which choice is best. */
    private static Block leader(List<CellResult> cells) {
        CellResult best = Collections.max(
                cells, Comparator.comparing(cell -> cell.winRate().value()));
        Figure figure = best.metric(Metric.WIN_RATE);
        return new Block.Answer("The highest win rate of the " + Numbers.grouped(cells.size()) + " is "
                + Digits.level(figure.metric(), figure.estimate()) + ", at " + best.label()
                + ". Part of a winner's lead can be luck; tune --maximize winRate measures it again on fresh games.");
    }

    private Block grid(List<CellResult> cells) {
        GridBuilder<Integer> grid =
                new GridBuilder<>("", IntStream.range(0, cells.size()).boxed().toList());
        for (int each = 0; each < sweep.axes().size(); each++) {
            int axis = each;
            List<String> labels = sweep.axes().get(axis).labels();
            grid.words(
                    sweep.axes().get(axis).path(),
                    cell -> labels.get(sweep.positions(cell).get(axis)));
        }
        Predicate<Metric> winRate = metric -> metric.name().equals(Metric.WIN_RATE);
        List<Comparison> comparisons = experiment.comparisons();
        return grid.endOfKey()
                .figures(cell -> cells.get(cell).metrics(), winRate)
                .words(
                        "Vs first",
                        cell -> cell == 0
                                ? ""
                                : Setting.word(
                                        comparisons.get(cell - 1).winRate().call()))
                .figures(cell -> cells.get(cell).metrics(), winRate.negate().and(Metric::headline))
                .build(ExperimentBlocks.scriptsCaption(experiment));
    }

    /** Each headline metric along the longest numeric axis, with a line for each combination of the other axes. */
    private List<Block> curves(List<CellResult> cells, Block.@Nullable Range band) {
        List<SweptAxis> axes = sweep.axes();
        int along = IntStream.range(0, axes.size())
                .boxed()
                .max(Comparator.comparing(axis -> axes.get(axis).numbers().size()))
                .orElseThrow();
        List<Double> xs = axes.get(along).numbers();
        if (xs.size() < 2 || cells.size() / xs.size() > MAX_CURVES) {
            return List.of();
        }
        Map<List<Integer>, List<Integer>> lines = new ItemTable<>(
                        IntStream.range(0, cells.size()).boxed().toList())
                .groups(cell -> {
                    List<Integer> others = new ArrayList<>(sweep.positions(cell));
                    others.set(along, -1);
                    return others;
                });
        List<Block> charts = new ArrayList<>();
        for (Metric metric :
                cells.get(0).legend().stream().filter(Metric::headline).toList()) {
            List<Block.Curve> curves = new ArrayList<>();
            lines.forEach((others, line) -> curves.add(new Block.Curve(
                    name(axes, others),
                    xs,
                    line.stream()
                            .map(cell -> Digits.scaled(
                                    metric,
                                    cells.get(cell).metric(metric.name()).estimate()))
                            .toList())));
            String path = axes.get(along).path();
            Block.Range shaded = metric.name().equals(Metric.WIN_RATE) ? band : null;
            charts.add(new Block.Curves(
                    metric.label() + " by " + path + ", with 95% bands"
                            + (shaded == null ? "" : ", against the charter's band (grey)"),
                    path,
                    metric.label() + (metric.share() ? ", %" : ""),
                    curves,
                    shaded));
        }
        return charts;
    }

    private static String name(List<SweptAxis> axes, List<Integer> positions) {
        return IntStream.range(0, axes.size())
                .filter(axis -> positions.get(axis) >= 0)
                .mapToObj(axis ->
                        axes.get(axis).path() + "=" + axes.get(axis).labels().get(positions.get(axis)))
                .collect(Collectors.joining(", "));
    }

    /** For two settings. The one with fewer values runs across. */
    private List<Block> heat(List<CellResult> cells, @Nullable WinBand band) {
        if (sweep.axes().size() != 2) {
            return List.of();
        }
        int across = sweep.axes().get(0).labels().size()
                        < sweep.axes().get(1).labels().size()
                ? 0
                : 1;
        SweptAxis columns = sweep.axes().get(across);
        SweptAxis rows = sweep.axes().get(1 - across);
        if (columns.labels().size() < 2
                || columns.labels().size() > Block.Heat.MAX_COLUMNS
                || rows.labels().size() > Block.Heat.MAX_ROWS) {
            return List.of();
        }
        List<Block.Tile> tiles = new ArrayList<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            Estimate winRate = cells.get(cell).winRate();
            tiles.add(new Block.Tile(
                    sweep.positions(cell).get(across),
                    sweep.positions(cell).get(1 - across),
                    100 * winRate.value(),
                    band == null ? WinBand.Place.OUTSIDE : band.place(winRate)));
        }
        return List.of(new Block.Heat(
                "Win rate, %, by " + rows.path() + " and " + columns.path()
                        + (band == null ? "" : ". Outlined: in band. Dashed: too near an edge to tell")
                        + ". The table has the intervals",
                columns.path(),
                rows.path(),
                columns.labels(),
                rows.labels(),
                tiles));
    }

    /** Every cell has the same metrics. */
    private List<Figure> figures(Map<String, Estimate> estimates) {
        return Figure.of(experiment.cells().get(0).legend(), estimates);
    }

    @Override
    public void addRows(Function<String, Csv> row) {
        sweep.slopes()
                .forEach(slope -> row.apply(SLOPES).text("path", slope.path()).estimates(slope.metrics()));
        sweep.pooled()
                .forEach(pooled -> row.apply(POOLED)
                        .text("over", pooled.over())
                        .changes(pooled.set())
                        .estimates(pooled.metrics()));
    }
}
