package dev.dicelab.reports.layout;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Finding;
import dev.dicelab.lab.results.Habit;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What the script and the expert together say of an experiment, and what the expert does differently. */
final class OpinionBlocks {
    /** With more findings than this, a line sums them up and only the clear ones get a sentence. */
    private static final int FEW = 4;

    private static final int MOST_NAMED = 8;

    private OpinionBlocks() {}

    static List<Block> findings(ExperimentResult experiment) {
        List<Finding> findings = experiment.findings();
        List<Block> blocks = new ArrayList<>();
        if (findings.size() > FEW) {
            blocks.add(summary(experiment));
        }
        findings.stream()
                .filter(finding -> findings.size() <= FEW || finding.verdict() != Finding.Call.UNCLEAR)
                .forEach(finding -> blocks.add(new Block.Answer(finding.text())));
        blocks.add(table(experiment));
        int unchecked = experiment.firstOpinion().comparisons().size() - findings.size();
        blocks.add(new Block.Note("The script is "
                + experiment.comparisonOf(findings.get(0).cell()).cell().player()
                + ". The expert learnt each variant in this table by playing it, and a better player may win more. Where nearly all"
                + " games are won, or lost, the margin decides."
                + (unchecked == 0
                        ? ""
                        : " The expert has not checked the other " + Numbers.grouped(unchecked)
                                + (unchecked == 1 ? " comparison, which is" : " comparisons, which are")
                                + " the script's alone; --policy expert plays them all.")));
        return blocks;
    }

    private static Block summary(ExperimentResult experiment) {
        List<Finding> findings = experiment.findings();
        List<String> parts = new ArrayList<>();
        for (Finding.Call call : Finding.Call.values()) {
            List<String> labels = findings.stream()
                    .filter(finding -> finding.verdict() == call)
                    .map(finding ->
                            experiment.comparisonOf(finding.cell()).cell().label())
                    .toList();
            if (!labels.isEmpty()) {
                parts.add(call.words() + ": "
                        + (labels.size() > MOST_NAMED ? labels.size() + " variants" : String.join("; ", labels)));
            }
        }
        return new Block.Answer("Against "
                + experiment.comparisonOf(findings.get(0).cell()).against().label() + ", by both players. "
                + parts.stream()
                        .map(part -> part.substring(0, 1).toUpperCase(Locale.ROOT) + part.substring(1) + ".")
                        .collect(Collectors.joining(" ")));
    }

    /** A variant under both players. */
    private record Row(CellResult script, CellResult expert, String verdict) {}

    private static Block table(ExperimentResult experiment) {
        Map<String, Row> rows = new LinkedHashMap<>();
        for (Finding finding : experiment.findings()) {
            Comparison script = experiment.comparisonOf(finding.cell());
            Comparison expert = experiment.comparisonOf(finding.expertCell());
            rows.putIfAbsent(script.against().id(), new Row(script.against(), expert.against(), ""));
            rows.put(script.cell().id(), new Row(script.cell(), expert.cell(), Setting.word(finding.verdict())));
        }
        GridBuilder<Row> grid = new GridBuilder<>("", List.copyOf(rows.values()))
                .words("Variant", row -> row.script().label());
        column(grid, "Script wins", Row::script, Metric.WIN_RATE, rows.values());
        column(grid, "Expert wins at least", Row::expert, Metric.WIN_RATE, rows.values());
        column(grid, "Expert's margin", Row::expert, Metric.MARGIN, rows.values());
        return grid.words("Verdict", Row::verdict).build();
    }

    private static void column(
            GridBuilder<Row> grid, String heading, Function<Row, CellResult> cell, String name, Collection<Row> rows) {
        if (rows.stream().allMatch(row -> cell.apply(row).has(name))) {
            Metric metric = cell.apply(rows.iterator().next()).metric(name).metric();
            grid.estimates(heading, metric, row -> cell.apply(row).metric(name).estimate());
        }
    }

    /** The expert's cell that most needs explaining: the first whose finding depends on the player, or else the first change. */
    private static String telling(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.verdict() == Finding.Call.DEPENDS_ON_PLAYER)
                .findFirst()
                .orElse(findings.get(0))
                .expertCell();
    }

    /** One variant's are shown, and the others' on request. */
    static List<Block> habits(ExperimentResult experiment) {
        String shown = experiment.hasSecondOpinion() ? telling(experiment.findings()) : "";
        List<Block> tables = new ArrayList<>();
        for (CellResult cell : experiment.cells()) {
            List<Habit> habits = experiment.habits().stream()
                    .filter(habit -> habit.cell().equals(cell.id()))
                    .toList();
            if (!habits.isEmpty()) {
                Digits digits = new Digits(2, false, false);
                tables.add(
                        cell.id().equals(shown) ? 0 : tables.size(),
                        new GridBuilder<>(
                                        "What the expert does differently, in times a game (" + cell.label() + ")",
                                        habits)
                                .words("Move", Habit::move)
                                .numbers(habits.get(0).policy(), habit -> digits.full(habit.script()))
                                .numbers("The expert", habit -> digits.full(habit.expert()))
                                .build());
            }
        }
        return tables.size() < 2
                ? tables
                : List.of(
                        tables.get(0),
                        new Block.Fold("What the expert does in the other variants", tables.subList(1, tables.size())));
    }
}
