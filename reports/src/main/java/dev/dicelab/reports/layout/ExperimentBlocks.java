package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out one experiment: what was played, the answer, the figures, then what explains them. */
public final class ExperimentBlocks {

    private ExperimentBlocks() {}

    /** The seed is that of the games whose figures are shown. */
    public static List<Block> around(ExperimentResult experiment, String seed, List<Block> answers) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Note(setting(experiment, seed)));
        experiment.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        ExperimentResult first = experiment.firstOpinion();

        if (experiment.hasSecondOpinion()) {
            blocks.addAll(OpinionBlocks.findings(experiment));
            blocks.addAll(OpinionBlocks.habits(experiment));
        }
        whose(answers, first.cells()).forEach(blocks::add);
        blocks.add(allFigures(experiment));
        if (!experiment.hasSecondOpinion()) {
            blocks.addAll(OpinionBlocks.habits(experiment));
            if (experiment.cells().stream().anyMatch(CellResult::isLearnt)) {
                blocks.add(
                        new Block.Note(
                                "A learnt figure is a floor: a player can do at least this well. Its interval holds the luck of training too."));
            }
        }
        first.cells()
                .forEach(
                        cell -> DetailBlocks.of(cell, first.cells().size() == 1).ifPresent(blocks::add));
        return blocks;
    }

    /** Each answer says whose result it is. Where several play, the cells' labels do. */
    private static Stream<Block> whose(List<Block> blocks, List<CellResult> cells) {
        String prefix =
                common(cells, CellResult::player) ? "Under " + cells.get(0).player() : "";
        return blocks.stream()
                .map(block -> block instanceof Block.Answer answer
                                && !prefix.isEmpty()
                                && !answer.text().startsWith(prefix)
                        ? new Block.Answer(prefix + ": " + answer.text())
                        : block);
    }

    /** For a table that has only the script's figures, where there are the expert's too. */
    public static String scriptsCaption(ExperimentResult experiment) {
        return !experiment.hasSecondOpinion()
                ? ""
                : "Under " + experiment.cells().get(0).player();
    }

    /** What all the cells have in common. */
    private static String setting(ExperimentResult experiment, String seed) {
        List<CellResult> cells = experiment.firstOpinion().cells();
        CellResult first = cells.get(0);

        List<String> parts = new ArrayList<>();
        if (common(cells, cell -> cell.prototype().label())) {
            parts.add(first.prototype().label());
        }
        if (common(cells, CellResult::player)) {
            List<String> opponents = cells.stream()
                    .flatMap(cell -> cell.policies().stream().skip(1))
                    .map(CellResult.Resolved::label)
                    .distinct()
                    .toList();
            parts.add("policy " + first.player() + (opponents.size() == 1 ? " against " + opponents.get(0) : ""));
        }
        first.set().forEach((path, value) -> {
            if (common(
                    cells,
                    cell -> cell.set().containsKey(path)
                            ? YamlWriter.inline(cell.set().get(path))
                            : "")) {
                parts.add(path + "=" + YamlWriter.inline(value));
            }
        });
        parts.add(Numbers.grouped(first.games())
                + (first.games() == 1 ? " game" : " games")
                + (cells.size() > 1 ? " each" : ""));
        if (experiment.hasSecondOpinion()) {
            parts.add("and expert, "
                    + Numbers.grouped(experiment.cells().get(cells.size()).games()) + " each");
        }
        parts.add("seed " + seed);
        String text = String.join(", ", parts) + ". Brackets hold 95% intervals.";
        return text.startsWith("policy ") ? "P" + text.substring(1) : text;
    }

    private static boolean common(List<CellResult> cells, Function<CellResult, String> part) {
        return cells.stream().map(part).distinct().count() == 1;
    }

    public static Collection<List<CellResult>> byGame(List<CellResult> cells) {
        return cells.stream()
                .collect(Collectors.groupingBy(CellResult::game, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A row for each of some cells of one game, and a column for each metric that any of them has. */
    public static GridBuilder<CellResult> cells(List<CellResult> cells, Predicate<Metric> wanted) {
        GridBuilder<CellResult> grid = new GridBuilder<>("", cells).words("Variant", CellResult::label);
        List<Metric> columns = new ArrayList<>();
        for (CellResult cell : cells) {
            cell.legend().stream()
                    .filter(wanted)
                    .filter(metric -> columns.stream().noneMatch(metric::matches))
                    .forEach(columns::add);
        }
        for (Metric metric : columns) {
            Digits digits = Digits.forLevels(
                    metric,
                    cells.stream()
                            .flatMap(cell -> estimate(cell, metric).stream())
                            .toList());
            grid.numbers(
                    metric.label(),
                    cell -> estimate(cell, metric).map(digits::full).orElse("n/a"));
        }
        return grid;
    }

    private static Optional<Estimate> estimate(CellResult cell, Metric metric) {
        return cell.metrics().stream()
                .filter(figure -> figure.metric().matches(metric))
                .map(Figure::estimate)
                .findFirst();
    }

    public static List<Block> winRates(List<CellResult> cells, Block.@Nullable Range band) {
        if (cells.size() > Block.MAX_CHART_ROWS) {
            return List.of();
        }
        Metric metric = cells.get(0).legend().get(0);
        return List.of(new Block.Forest(
                metric.label() + ", with 95% intervals" + (band == null ? "" : ", against the band (shaded)"),
                metric.label() + ", %",
                cells.stream().map(CellResult::label).toList(),
                cells.stream()
                        .map(cell -> Digits.scaled(metric, cell.winRate()))
                        .toList(),
                false,
                band));
    }

    private static Block allFigures(ExperimentResult experiment) {
        List<Block> blocks = new ArrayList<>();
        byGame(experiment.cells())
                .forEach(cells -> blocks.add(cells(cells, metric -> true).build()));
        if (!experiment.comparisons().isEmpty()) {
            blocks.add(ComparisonBlocks.table(experiment.comparisons()));
        }
        Set<String> methods = new TreeSet<>();
        for (CellResult cell : experiment.cells()) {
            cell.estimates().values().forEach(estimate -> methods.add(estimate.method()));
        }
        for (Comparison comparison : experiment.comparisons()) {
            comparison
                    .verdicts()
                    .forEach(verdict -> methods.add(verdict.estimate().method()));
        }
        blocks.add(new Block.Note("Kinds of interval: " + String.join(", ", methods) + "."
                + (experiment.comparisons().isEmpty()
                        ? ""
                        : " Verdicts allow for the number of comparisons; intervals do not.")));
        return new Block.Fold("All figures", blocks);
    }

    public static String settings(Map<String, Node> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + YamlWriter.inline(entry.getValue()))
                .collect(Collectors.joining(", "));
    }
}
