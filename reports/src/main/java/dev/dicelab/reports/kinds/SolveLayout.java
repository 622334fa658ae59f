package dev.dicelab.reports.kinds;

import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.experiment.solve.SolveResult;
import dev.dicelab.lab.experiment.solve.SolveResult.Banking;
import dev.dicelab.lab.prose.Rough;
import dev.dicelab.lab.prose.Speaker;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.answers.Phrases;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.layout.Account;
import dev.dicelab.reports.layout.ExperimentLayout;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.ChanceChart;
import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.page.GridBuilder;
import dev.dicelab.reports.page.ItemTable;
import dev.dicelab.reports.page.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.aggregate.AggregateFunctions;

/** Lays out exact answers. */
record SolveLayout(ExperimentResult experiment, SolveResult solved) implements ExperimentLayout {
    private static final String BANKING = "banking.csv";
    private static final String MOVES = "moves.csv";
    static final Kind<SolveResult> KIND =
            new Kind<>("solve", SolveResult.class, SolveLayout::new, List.of(BANKING, MOVES));

    private static final int SHARE_DECIMALS = 4;

    /** Above every turn score. */
    private static final int NEVER = Integer.MAX_VALUE;

    @Override
    public Account account(@Nullable WinBand band) {
        CellResult cell = experiment.cells().get(0);
        List<Block> answers = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        if (!solved.moves().isEmpty()) {
            Solution.Move best = solved.moves().get(0);
            answers.add(new Block.Answer("At " + Phrases.settings(solved.position()) + ", the best move is to "
                    + best.action()
                    + ". It wins " + Percent.of(best.winChance(), 1) + " of the time against " + solved.against()
                    + ", with best play from there."));
            blocks.add(new GridBuilder<>("", solved.moves())
                    .words("Move", Solution.Move::action)
                    .numbers("Wins", move -> Percent.of(move.winChance(), SHARE_DECIMALS))
                    .numbers("Mean turn score, playing for points", move -> Percent.number(move.turnScore(), 1))
                    .build());
        }
        List<Figure> chances = cell.metrics().stream()
                .filter(figure -> figure.metric().share()
                        && (figure.estimate().value() > 0
                                || !figure.metric().name().equals(Metric.TIMEOUT_RATE)))
                .toList();
        answers.add(new Block.Answer(Speaker.of(List.of(cell)).opening()
                + Words.list(
                        chances.stream()
                                .map(figure -> Rough.of(figure.metric(), cell).subject() + " is "
                                        + Percent.of(figure.estimate().value(), 1))
                                .toList(),
                        "and")
                + "."));
        blocks.add(new GridBuilder<>("", cell.metrics())
                .words("Figure", figure -> figure.metric().label())
                .numbers("Value", SolveLayout::value)
                .build());
        List<Block> optimal = new ArrayList<>();
        for (int seat = 0; seat < (bothSeats() ? 2 : 1); seat++) {
            blocks.addAll(bestTurn(seat));
            blocks.addAll(bankingChart(seat));
            optimal.addAll(optimal(seat));
        }
        if (!optimal.isEmpty()) {
            blocks.add(new Block.Fold("When optimal banks", optimal));
        }
        return new Account(
                answers,
                List.of(picture(chances)),
                cell.labels().prototype() + (cell.set().isEmpty() ? "" : " with " + Phrases.settings(cell.set()))
                        + ": these figures are exact, and no game was played.",
                experiment.warnings(),
                blocks);
    }

    /** The moves of the position that was asked about, or else the chances of the whole game. */
    private Block picture(List<Figure> chances) {
        return solved.moves().isEmpty()
                ? ChanceChart.of(
                        "The exact chances",
                        "Who wins",
                        chances,
                        figure -> figure.metric().label(),
                        figure -> figure.estimate().value())
                : ChanceChart.of(
                        "The chance to win after each move",
                        "Move",
                        solved.moves().stream().limit(Chart.MAX_ROWS).toList(),
                        Solution.Move::action,
                        Solution.Move::winChance);
    }

    private List<Banking> rows(Solvable.Aim aim, int seat) {
        return solved.banking().stream()
                .filter(row -> row.aim() == aim && row.seat() == seat)
                .toList();
    }

    private boolean bothSeats() {
        return solved.banking().stream().anyMatch(row -> row.seat() > 0);
    }

    private String whose(int seat) {
        return bothSeats() ? ", for " + solved.seats().get(seat) : "";
    }

    private List<Block> bestTurn(int seat) {
        List<Banking> rows = rows(Solvable.Aim.POINTS, seat);
        if (rows.isEmpty()) {
            return List.of();
        }
        GridBuilder<Banking> grid = new GridBuilder<>("When to bank for the best turn score" + whose(seat), rows)
                .numbers("Dice left", row -> Integer.toString(row.diceLeft()));
        if (!rows.get(0).dice().isEmpty()) {
            grid.words("Which", Banking::dice);
        }
        return List.of(grid.numbers("Bust chance", row -> Percent.of(row.bustChance(), 2))
                .numbers(
                        "Bank at",
                        row -> row.bankAt().isPresent()
                                ? Long.toString(row.bankAt().getAsLong())
                                : "never")
                .ranked(row -> (double) row.bankAt().orElse(NEVER))
                .build());
    }

    /** A row for each pair of scores and a column for each number of dice. */
    private List<Block> optimal(int seat) {
        List<Banking> all = rows(Solvable.Aim.WINS, seat);
        if (all.isEmpty()) {
            return List.of();
        }
        ItemTable<Banking> table = new ItemTable<>(all);
        Function<Banking, List<Long>> scores =
                row -> List.of(row.score().orElseThrow(), row.theirScore().orElseThrow());
        // Dice of different kinds have different thresholds.
        ToDoubleFunction<Banking> threshold = row -> (double) row.bankAt().orElse(NEVER);
        var least = table.pivot(scores, Banking::diceLeft, threshold, AggregateFunctions.min);
        var most = table.pivot(scores, Banking::diceLeft, threshold, AggregateFunctions.max);
        GridBuilder<List<Long>> grid = new GridBuilder<>(
                        "The lowest turn score that is banked" + whose(seat) + "; 'win' means none short of the target",
                        all.stream().map(scores).distinct().toList())
                .numbers("Score", at -> at.get(0).toString())
                .numbers("Theirs", at -> at.get(1).toString())
                .endOfKey();
        all.stream()
                .map(Banking::diceLeft)
                .distinct()
                .forEach(dice -> grid.numbers(
                                dice + (dice == 1 ? " die" : " dice"),
                                at -> range(least.apply(at, dice), most.apply(at, dice)))
                        .ranked(at -> least.apply(at, dice).orElse(Double.NaN)));
        return List.of(grid.build());
    }

    private static String range(OptionalDouble least, OptionalDouble most) {
        return DoubleStream.concat(least.stream(), most.stream())
                .distinct()
                .mapToObj(points -> points == NEVER ? "win" : Long.toString((long) points))
                .collect(Collectors.joining(" to "));
    }

    private static String value(Figure figure) {
        return figure.metric().share()
                ? Percent.of(figure.estimate().value(), SHARE_DECIMALS)
                : Percent.number(figure.estimate().value(), 4);
    }

    private List<Block> bankingChart(int seat) {
        List<Banking> rows = rows(Solvable.Aim.POINTS, seat).stream()
                .filter(row -> row.bankAt().isPresent())
                .toList();
        List<String> names = rows.stream()
                .map(row -> row.diceLeft() + " left" + (row.dice().isEmpty() ? "" : ": " + row.dice()))
                .toList();
        return rows.size() < 2 || rows.size() > Chart.MAX_ROWS
                ? List.of()
                : List.of(Chart.Rows.of(
                        "The turn score to bank at, for the best turn score" + whose(seat),
                        new Chart.Axes("Dice left", "Turn score"),
                        Chart.Mark.BAR,
                        names,
                        i -> {
                            long score = rows.get(i).bankAt().getAsLong();
                            return Chart.Point.count(i, score, names.get(i) + ": bank at " + score);
                        },
                        null));
    }

    @Override
    public void addRows(Function<String, Csv> row) {
        solved.banking()
                .forEach(each -> row.apply(BANKING)
                        .word("aim", each.aim())
                        .number("seat", each.seat())
                        .number("score", each.score())
                        .number("theirScore", each.theirScore())
                        .number("diceLeft", each.diceLeft())
                        .text("dice", each.dice())
                        .number("bustChance", each.bustChance())
                        .number("bankAt", each.bankAt()));
        solved.moves()
                .forEach(move -> row.apply(MOVES)
                        .text("action", move.action())
                        .number("winChance", move.winChance())
                        .number("turnScore", move.turnScore()));
    }
}
