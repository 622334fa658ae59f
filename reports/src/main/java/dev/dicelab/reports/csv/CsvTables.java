package dev.dicelab.reports.csv;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.Opinion;
import dev.dicelab.lab.results.PartialResults;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The CSV tables of some results. Every row starts with its experiment's position, from 0, and kind. */
public final class CsvTables {
    public static final String CELLS = "cells.csv";
    private static final String VERDICTS = "verdicts.csv";
    public static final List<String> NAMES = List.of(
            CELLS,
            "comparisons.csv",
            "findings.csv",
            "habits.csv",
            "details.csv",
            "slopes.csv",
            "pooled.csv",
            "ratings.csv",
            "matrix.csv",
            "banking.csv",
            "moves.csv",
            VERDICTS,
            DiceTables.ODDS);

    private final Map<String, Csv> tables = new LinkedHashMap<>();
    private final boolean partial;
    private int position;
    private String kind = "";

    private CsvTables(List<ExperimentResult> experiments, boolean partial) {
        this.partial = partial;
        for (ExperimentResult experiment : experiments) {
            add(experiment);
            position++;
        }
    }

    /** The text of each table that has rows, by file name. */
    public static Map<String, String> of(Results results) {
        CsvTables all = new CsvTables(results.experiments(), false);
        Map<String, String> files = new LinkedHashMap<>();
        all.tables.forEach((name, table) -> files.put(name, table.write()));
        return files;
    }

    /** The one table to print: the cells, or the verdicts if there is nothing but checks. */
    public static String printed(Results results) {
        boolean checks = results.experiments().stream()
                .allMatch(experiment -> experiment.findings() instanceof Findings.OfCheck);
        return requireNonNull(of(results).get(checks ? VERDICTS : CELLS));
    }

    /** The cells so far. Every row says that it is from partial results, and there is one even if no cell has games. */
    public static String printed(PartialResults results) {
        CsvTables all = new CsvTables(results.experiments(), true);
        if (results.unfinished().cells().isEmpty()) {
            all.position--;
            all.row(CELLS);
        }
        return requireNonNull(all.tables.get(CELLS)).write();
    }

    private Csv row(String table) {
        Csv row = tables.computeIfAbsent(table, name -> new Csv())
                .row()
                .number("experiment", position)
                .text("kind", kind);
        return partial ? row.text("partial", "true") : row;
    }

    private void add(ExperimentResult experiment) {
        kind = experiment.kind();
        experiment.cells().forEach(this::cell);
        experiment.comparisons().forEach(this::comparison);
        Stream.ofNullable(experiment.opinion())
                .flatMap(opinion -> opinion.findings().stream())
                .forEach(this::finding);
        experiment
                .habits()
                .forEach(habit -> row("habits.csv")
                        .text("cell", habit.cell())
                        .text("policy", habit.policy())
                        .text("move", habit.move())
                        .estimate("script", habit.script())
                        .estimate("expert", habit.expert()));
        if (experiment.findings() instanceof Findings.OfSweep sweep) {
            sweep.slopes()
                    .forEach(slope ->
                            row("slopes.csv").text("path", slope.path()).figures(slope.metrics()));
            sweep.pooled()
                    .forEach(pooled -> settings(row("pooled.csv").text("over", pooled.over()), pooled.set())
                            .figures(pooled.metrics()));
        } else if (experiment.findings() instanceof Findings.OfTournament tournament) {
            tournament
                    .standings()
                    .forEach(standing ->
                            row("ratings.csv").text("policy", standing.policy()).estimate("rating", standing.rating()));
            tournament
                    .pairings()
                    .forEach(pairing -> row("matrix.csv")
                            .text("policy", pairing.policy())
                            .text("against", pairing.against())
                            .estimate(Metric.WIN_RATE, pairing.winRate())
                            .text("verdict", Setting.word(pairing.call())));
        } else if (experiment.findings() instanceof Findings.OfSolve solved) {
            solve(solved);
        } else if (experiment.findings() instanceof Findings.OfCheck check) {
            check.rulings()
                    .forEach(ruling -> row(VERDICTS)
                            .text("prototype", ruling.prototype())
                            .text("clause", ruling.clause())
                            .text("check", ruling.check())
                            .text("verdict", Setting.word(ruling.call()))
                            .text("evidence", ruling.account())
                            .text(
                                    "command",
                                    String.join("", ruling.evidence().commands().values())));
        }
    }

    private void finding(Opinion.Finding finding) {
        row("findings.csv")
                .text("cell", finding.script().comparison().cell().id())
                .text("against", finding.script().comparison().against().id())
                .text("script", Setting.word(finding.script().call()))
                .text("expert", Setting.word(finding.expert().call()))
                .text("verdict", Setting.word(finding.verdict()))
                .text("text", finding.text());
    }

    private void solve(Findings.OfSolve solved) {
        for (Solution.Banking row : solved.banking()) {
            boolean scored = row.aim() == Solvable.Aim.WINS;
            row("banking.csv")
                    .text("aim", Setting.word(row.aim()))
                    .number("seat", row.seat())
                    .number("score", scored ? row.score() : Double.NaN)
                    .number("theirScore", scored ? row.theirScore() : Double.NaN)
                    .number("diceLeft", row.diceLeft())
                    .text("dice", row.dice())
                    .number("bustChance", row.bustChance())
                    .number(
                            "bankAt",
                            row.bankAt().stream().asDoubleStream().findFirst().orElse(Double.NaN));
        }
        Stream.ofNullable(solved.advice())
                .flatMap(advice -> advice.moves().stream())
                .forEach(move -> row("moves.csv")
                        .text("action", move.action())
                        .number("winChance", move.winChance())
                        .number("turnScore", move.turnScore()));
    }

    private void cell(CellResult cell) {
        Csv row = row(CELLS)
                .text("cell", cell.id())
                .text("prototype", cell.prototype().name())
                .text("policy", cell.policies().get(0).name());
        row.text("opponent", cell.policies().size() > 1 ? cell.policies().get(1).name() : "");
        settings(row, cell.set()).number("games", (double) cell.games()).figures(cell.metrics());
        Details details = cell.details();
        if (details != null) {
            details(cell, details);
        }
    }

    private void details(CellResult cell, Details details) {
        for (Details.Bars bars : details.distributions()) {
            bars.bars()
                    .forEach(bar ->
                            detail(cell, bars.name(), Long.toString(bar.from()), bar.games(), "share", bar.share()));
        }
        for (Details.Table table : details.tables()) {
            for (Details.Row row : table.rows()) {
                row.figures()
                        .forEach(figure -> detail(
                                cell,
                                table.name(),
                                row.name(),
                                row.games(),
                                figure.metric().name(),
                                figure.estimate()));
            }
        }
        details.builds()
                .forEach(build ->
                        detail(cell, "builds", build.description(), build.games(), Metric.WIN_RATE, build.winRate()));
    }

    private void detail(CellResult cell, String table, String name, long games, String metric, Estimate estimate) {
        row("details.csv")
                .text("cell", cell.id())
                .text("table", table)
                .text("row", name)
                .number("games", (double) games)
                .text("metric", metric)
                .estimate("value", estimate);
    }

    private void comparison(Comparison comparison) {
        for (int i = 0; i < comparison.verdicts().size(); i++) {
            Verdict verdict = comparison.verdicts().get(i);
            row("comparisons.csv")
                    .text("cell", comparison.cell().id())
                    .text("against", comparison.against().id())
                    .text("metric", comparison.cell().metrics().get(i).metric().name())
                    .estimate("difference", verdict.difference().estimate())
                    .text("verdict", Setting.word(verdict.call()))
                    .number("gamesDiffering", (double) verdict.difference().differing())
                    .number(
                            "gamesToSettle",
                            verdict.gamesToSettle().stream()
                                    .asDoubleStream()
                                    .findFirst()
                                    .orElse(Double.NaN));
        }
    }

    private static Csv settings(Csv row, Map<String, Node> set) {
        set.forEach((path, value) -> row.text("set." + path, YamlWriter.inline(value)));
        return row;
    }
}
