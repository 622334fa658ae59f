package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import dev.dicelab.reports.answers.PlayText;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What the experiments that play games all have: the line on what was played, and every figure on request. */
public final class ExperimentBlocks {
    private record Line(Comparison comparison, Metric metric, Verdict verdict) {}

    private ExperimentBlocks() {}

    /** The seed is that of the games whose figures are shown. */
    public static Account around(
            ExperimentResult experiment, String seed, List<String> answers, List<Block> picture, List<Block> evidence) {
        List<Block> blocks = new ArrayList<>(evidence);
        if (experiment.cells().stream().anyMatch(CellResult::isLearnt)) {
            blocks.add(new Block.Note(
                    "What the expert wins is a floor: a player can do at least this well. Its intervals hold"
                            + " the luck of its training too."));
        }
        blocks.addAll(HabitBlocks.of(experiment));
        if (experiment.findings().size() > 1) {
            blocks.add(new Block.Fold(
                    "Each change, for both players",
                    experiment.findings().stream()
                            .<Block>map(finding -> new Block.Answer(finding.text()))
                            .toList()));
        }
        blocks.add(allFigures(experiment));
        blocks.addAll(DetailBlocks.of(experiment.firstOpinion().cells()));
        return new Account(
                answers.stream().<Block>map(Block.Answer::new).toList(),
                picture,
                PlayText.of(experiment, seed),
                experiment.warnings(),
                blocks);
    }

    public static Collection<List<CellResult>> byGame(List<CellResult> cells) {
        return cells.stream()
                .collect(Collectors.groupingBy(CellResult::game, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A row for each of some cells of one game, and a column for each metric that any of them has. */
    public static GridBuilder<CellResult> cells(List<CellResult> cells, Predicate<Metric> wanted) {
        return figures(new GridBuilder<>("", cells).words("Variant", CellResult::label), cells, wanted);
    }

    /** Adds those columns to a table of these cells. */
    static GridBuilder<CellResult> figures(
            GridBuilder<CellResult> grid, List<CellResult> cells, Predicate<Metric> wanted) {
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
        return cell.legend().stream().filter(metric::matches).findFirst().map(cell::estimate);
    }

    private static Block allFigures(ExperimentResult experiment) {
        List<Block> blocks = new ArrayList<>();
        byGame(experiment.cells())
                .forEach(cells -> blocks.add(cells(cells, metric -> true).build()));
        if (!experiment.comparisons().isEmpty()) {
            blocks.add(differences(experiment.comparisons()));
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
        blocks.add(new Block.Note("Kinds of interval: " + String.join(", ", methods) + "."));
        return new Block.Fold("All figures", blocks);
    }

    private static Block differences(List<Comparison> comparisons) {
        boolean oneBase = comparisons.stream()
                        .map(comparison -> comparison.against().id())
                        .distinct()
                        .count()
                == 1;
        List<Line> lines = comparisons.stream()
                .flatMap(comparison -> comparison.cell().legend().stream()
                        .map(metric -> new Line(comparison, metric, comparison.verdict(metric.name()))))
                .toList();
        return new GridBuilder<>(
                        "Differences"
                                + (oneBase
                                        ? " from "
                                                + comparisons.get(0).against().label()
                                        : "") + ", on the same games",
                        lines)
                .words(
                        "Variant",
                        line -> line.comparison().cell().label()
                                + (oneBase
                                        ? ""
                                        : " less " + line.comparison().against().label()))
                .words("Figure", line -> line.metric().label() + (line.metric().share() ? ", points" : ""))
                .numbers(
                        "Difference",
                        line -> Digits.difference(line.metric(), line.verdict().estimate()))
                .words("Verdict", line -> verdict(line.verdict()))
                .ranked(line -> Calls.rank(line.verdict().call()))
                .footnote(Calls.footnote(lines.stream().map(Line::verdict)))
                .build();
    }

    private static String verdict(Verdict verdict) {
        OptionalLong games = verdict.gamesToSettle();
        return verdict.gamesDiffering() == 0
                ? "the same in every game"
                : Setting.word(verdict.call())
                        + Calls.star(verdict)
                        + (games.isPresent()
                                ? " (one this size needs about " + Numbers.grouped(games.getAsLong()) + " games)"
                                : "");
    }
}
