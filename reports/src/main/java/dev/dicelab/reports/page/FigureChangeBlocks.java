package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.Findings;
import dev.dicelab.lab.results.Json;
import dev.dicelab.lab.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lays out how the figures of an experiment differ between two runs. */
final class FigureChangeBlocks {
    private final Set<Block> unmatched = new LinkedHashSet<>();
    private final List<FigureChange> moves = new ArrayList<>();

    /** With no figures. */
    FigureChangeBlocks() {}

    FigureChangeBlocks(ExperimentResult before, ExperimentResult after) {
        // What one more copy of a card is worth is a difference between cells.
        if (after.findings() instanceof Findings.OfCards) {
            Matching.of(
                            before.comparisons(),
                            after.comparisons(),
                            each -> each.cell().id())
                    .pairs()
                    .forEach(pair -> moves.add(worth(pair.before(), pair.after())));
        }
        Matching<CellResult> cells = Matching.of(before.cells(), after.cells(), CellResult::id);
        // A tune's cells are named for what it proposes, which is told anyway.
        if (!(after.findings() instanceof Findings.OfTune)) {
            unmatched.addAll(cells.unmatched("Variants", CellResult::label));
        }
        cells.pairs().forEach(pair -> add(pair.before(), pair.after()));
    }

    private static FigureChange worth(Comparison before, Comparison after) {
        return new FigureChange(
                after.cell().label(),
                after.cell().metrics().get(0).metric(),
                true,
                before.winRate().difference().estimate(),
                after.winRate().difference().estimate(),
                Math.min(before.cell().games(), after.cell().games()));
    }

    private void add(CellResult before, CellResult after) {
        Matching<Figure> figures = Matching.of(
                before.metrics(),
                after.metrics(),
                figure -> List.of(
                        figure.metric().name(),
                        figure.metric().method(),
                        figure.metric().share()));
        unmatched.addAll(figures.unmatched("Metrics", figure -> figure.metric().name()));
        for (Matching.Pair<Figure> pair : figures.pairs()) {
            moves.add(new FigureChange(
                    after.label(),
                    pair.after().metric(),
                    false,
                    pair.before().estimate(),
                    pair.after().estimate(),
                    Math.min(before.games(), after.games())));
        }
    }

    int count() {
        return moves.size();
    }

    /** Whether a figure differs by what may be luck. */
    boolean hasDoubt(double bar) {
        return moves.stream().anyMatch(move -> move.differs() && !move.isClear(bar));
    }

    /** Empty if nothing differs. */
    List<Block> blocks(double bar) {
        List<Block> blocks = new ArrayList<>(unmatched);
        List<FigureChange> differing =
                moves.stream().filter(FigureChange::differs).toList();
        List<FigureChange> foremost = differing.stream()
                .sorted(Comparator.comparing((FigureChange move) -> !move.difference())
                        .thenComparing(move -> !move.isClear(bar))
                        .thenComparing(move -> !move.metric().name().equals(Metric.WIN_RATE))
                        .thenComparing(move -> -move.distance()))
                .limit(ChangeBlocks.MOST_ROWS)
                .toList();
        if (!differing.isEmpty()) {
            blocks.addAll(ChangeBlocks.capped(
                    differing, differing.stream().filter(foremost::contains).toList(), rows -> table(rows, bar)));
        }
        return blocks;
    }

    private Block table(List<FigureChange> rows, double bar) {
        GridBuilder<FigureChange> grid = new GridBuilder<>("", rows);
        if (moves.stream().map(FigureChange::of).distinct().count() > 1) {
            grid.words("Variant", FigureChange::of);
        }
        return grid.words(
                        "Metric",
                        move -> move.difference()
                                ? "Worth, in points"
                                : move.metric().label())
                .endOfKey()
                .numbers("Before", move -> figure(move, move.before()))
                .words("", move -> "->")
                .numbers("Now", move -> figure(move, move.after()))
                .words("Change", move -> call(move, bar))
                .build();
    }

    private static String figure(FigureChange move, Estimate estimate) {
        if (move.isExact() && Double.isFinite(estimate.value())) {
            return Numbers.plain(Digits.scaled(move.metric(), estimate).value(), Json.DIGITS)
                    + (move.metric().share() ? "%" : "");
        }
        return move.difference() ? Digits.difference(move.metric(), estimate) : Digits.level(move.metric(), estimate);
    }

    private static String call(FigureChange move, double bar) {
        if (!move.isClear(bar)) {
            return "may be luck";
        }
        return move.after().value() > move.before().value() ? "higher" : "lower";
    }
}
