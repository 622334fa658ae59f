package dev.dicelab.reports.page;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.Findings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Lays out exact answers. */
final class SolveBlocks {
    private static final int SHARE_DECIMALS = 4;

    private final Findings.OfSolve solved;
    private final boolean bothSeats;

    private SolveBlocks(Findings.OfSolve solved) {
        this.solved = solved;
        this.bothSeats = solved.banking().stream().anyMatch(row -> row.seat() > 0);
    }

    static List<Block> of(ExperimentResult experiment, Findings.OfSolve solved) {
        return new SolveBlocks(solved).blocks(experiment);
    }

    private List<Block> blocks(ExperimentResult experiment) {
        CellResult cell = experiment.cells().get(0);
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Note("Policy "
                + cell.policies().stream().map(CellResult.Resolved::label).collect(Collectors.joining(" against "))
                + (cell.set().isEmpty() ? "" : ", " + settings(cell.set()))
                + ". These figures are exact; no game was played."));
        experiment.warnings().forEach(warning -> blocks.add(new Block.Warning(warning)));
        Optional.ofNullable(solved.advice()).map(this::moves).ifPresent(blocks::addAll);
        blocks.add(new Block.Answer(cell.metrics().stream()
                .filter(figure -> figure.metric().share())
                .map(figure -> figure.metric().label() + ": " + value(figure) + ".")
                .collect(Collectors.joining(" "))));
        blocks.add(new GridBuilder<>("", cell.metrics())
                .words("Figure", figure -> figure.metric().label())
                .numbers("Value", SolveBlocks::value)
                .build());
        List<Block> optimal = new ArrayList<>();
        for (int seat = 0; seat < (bothSeats ? 2 : 1); seat++) {
            blocks.addAll(bestTurn(seat));
            blocks.addAll(bankingChart(seat));
            optimal.addAll(optimal(seat));
        }
        if (!optimal.isEmpty()) {
            blocks.add(new Block.Fold("When optimal banks", optimal));
        }
        return blocks;
    }

    private static String settings(Map<String, Node> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + YamlWriter.inline(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    private List<Block> moves(Solution.Advice advice) {
        Solution.Move best = advice.moves().get(0);
        return List.of(
                new Block.Answer("At " + settings(solved.position()) + ", the best move is to " + best.action()
                        + ". It wins " + Percent.of(best.winChance(), 2) + " of the time against " + advice.against()
                        + ", with best play from there."),
                new GridBuilder<>("", advice.moves())
                        .words("Move", Solution.Move::action)
                        .numbers("Wins", move -> Percent.of(move.winChance(), SHARE_DECIMALS))
                        .numbers("Mean turn score, playing for points", move -> Percent.number(move.turnScore(), 1))
                        .build());
    }

    private List<Solution.Banking> rows(Solvable.Aim aim, int seat) {
        return solved.banking().stream()
                .filter(row -> row.aim() == aim && row.seat() == seat)
                .toList();
    }

    private String whose(int seat) {
        return bothSeats ? ", for " + solved.seats().get(seat) : "";
    }

    private List<Block> bestTurn(int seat) {
        List<Solution.Banking> rows = rows(Solvable.Aim.POINTS, seat);
        if (rows.isEmpty()) {
            return List.of();
        }
        GridBuilder<Solution.Banking> grid = new GridBuilder<>(
                        "When to bank for the best turn score" + whose(seat), rows)
                .numbers("Dice left", row -> Integer.toString(row.diceLeft()));
        if (!rows.get(0).dice().isEmpty()) {
            grid.words("Which", Solution.Banking::dice);
        }
        return List.of(grid.numbers("Bust chance", row -> Percent.of(row.bustChance(), 2))
                .numbers(
                        "Bank at",
                        row -> row.bankAt().isPresent()
                                ? Long.toString(row.bankAt().getAsLong())
                                : "never")
                .build());
    }

    /** A row for each pair of scores and a column for each number of dice. */
    private List<Block> optimal(int seat) {
        List<Solution.Banking> all = rows(Solvable.Aim.WINS, seat);
        if (all.isEmpty()) {
            return List.of();
        }
        List<List<Solution.Banking>> byScores = List.copyOf(all.stream()
                .collect(Collectors.groupingBy(
                        row -> List.of(row.score(), row.theirScore()), LinkedHashMap::new, Collectors.toList()))
                .values());
        GridBuilder<List<Solution.Banking>> grid = new GridBuilder<>(
                        "The lowest turn score that is banked" + whose(seat) + "; 'win' means none short of the target",
                        byScores)
                .numbers("Score", rows -> Integer.toString(rows.get(0).score()))
                .numbers("Theirs", rows -> Integer.toString(rows.get(0).theirScore()))
                .endOfKey();
        all.stream()
                .map(Solution.Banking::diceLeft)
                .distinct()
                .forEach(dice -> grid.numbers(
                        dice + (dice == 1 ? " die" : " dice"),
                        rows -> range(rows.stream().filter(row -> row.diceLeft() == dice))));
        return List.of(grid.build());
    }

    /** Dice of different kinds have different thresholds. */
    private static String range(Stream<Solution.Banking> rows) {
        LongSummaryStatistics at =
                rows.mapToLong(row -> row.bankAt().orElse(Long.MAX_VALUE)).summaryStatistics();
        return LongStream.of(at.getMin(), at.getMax())
                .distinct()
                .mapToObj(points -> points == Long.MAX_VALUE ? "win" : Long.toString(points))
                .collect(Collectors.joining(" to "));
    }

    private static String value(Figure figure) {
        return figure.metric().share()
                ? Percent.of(figure.estimate().value(), SHARE_DECIMALS)
                : Percent.number(figure.estimate().value(), 4);
    }

    private List<Block> bankingChart(int seat) {
        List<Solution.Banking> rows = rows(Solvable.Aim.POINTS, seat).stream()
                .filter(row -> row.bankAt().isPresent())
                .toList();
        return rows.size() < 2 || rows.size() > ExperimentBlocks.MAX_CHART_ROWS
                ? List.of()
                : List.of(new Block.Shares(
                        "The turn score to bank at, for the best turn score" + whose(seat),
                        "Turn score",
                        rows.stream()
                                .map(row ->
                                        row.diceLeft() + " left" + (row.dice().isEmpty() ? "" : ": " + row.dice()))
                                .toList(),
                        rows.stream()
                                .map(row -> (double) row.bankAt().getAsLong())
                                .toList()));
    }
}
