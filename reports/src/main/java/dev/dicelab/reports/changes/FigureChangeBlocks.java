package dev.dicelab.reports.changes;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.json.StoredNumbers;
import dev.dicelab.lab.results.CellResult;
import dev.dicelab.lab.results.Comparison;
import dev.dicelab.lab.results.ExperimentResult;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Separation;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.page.Digits;
import dev.dicelab.reports.page.GridBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Lays out how the figures of an experiment differ between two runs. */
public final class FigureChangeBlocks {
    public static final int MOST_ROWS = 12;

    private final Set<Block> unmatched = new LinkedHashSet<>();
    private final List<FigureChange> changes = new ArrayList<>();

    /** Adds the win rate of each comparison. */
    public FigureChangeBlocks withDifferences(ExperimentResult before, ExperimentResult after) {
        Matching.of(
                        before.comparisons(),
                        after.comparisons(),
                        each -> each.cell().id())
                .pairs()
                .forEach(pair -> changes.add(worth(pair.before(), pair.after())));
        return this;
    }

    /** Adds the figures of the cells that both have, and names the others if asked to. */
    public FigureChangeBlocks withCells(ExperimentResult before, ExperimentResult after, boolean nameOthers) {

        Matching<CellResult> cells = Matching.of(before.cells(), after.cells(), CellResult::id);
        if (nameOthers) {
            unmatched.addAll(cells.unmatched("Variants", CellResult::label));
        }
        cells.pairs().forEach(pair -> add(pair.before(), pair.after()));
        return this;
    }

    private static FigureChange worth(Comparison before, Comparison after) {
        return new FigureChange(
                after.cell().label(),
                after.cell().legend().get(0),
                true,
                before.winRate().estimate(),
                after.winRate().estimate(),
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
            changes.add(new FigureChange(
                    after.label(),
                    pair.after().metric(),
                    false,
                    pair.before().estimate(),
                    pair.after().estimate(),
                    Math.min(before.games(), after.games())));
        }
    }

    public int count() {
        return changes.size();
    }

    /** Whether a figure differs by what may be luck. */
    public boolean hasDoubt(Separation bar) {
        return changes.stream().anyMatch(change -> change.differs() && !change.isClear(bar));
    }

    /** Empty if nothing differs. */
    public List<Block> blocks(Separation bar) {
        List<Block> blocks = new ArrayList<>(unmatched);
        List<FigureChange> differing =
                changes.stream().filter(FigureChange::differs).toList();
        List<FigureChange> foremost = differing.stream()
                .sorted(Comparator.comparing((FigureChange change) -> !change.difference())
                        .thenComparing(change -> !change.isClear(bar))
                        .thenComparing(change -> !change.metric().name().equals(Metric.WIN_RATE))
                        .thenComparing(change -> -change.distance()))
                .limit(MOST_ROWS)
                .toList();
        if (!differing.isEmpty()) {
            blocks.addAll(capped(
                    differing, differing.stream().filter(foremost::contains).toList(), rows -> table(rows, bar)));
        }
        return blocks;
    }

    /** A table of the rows that are shown, and the whole of it on request. */
    public static <T> List<Block> capped(List<T> all, List<T> shown, Function<List<T>, Block> table) {
        if (shown.size() == all.size()) {
            return List.of(table.apply(all));
        }
        List<T> rest = new ArrayList<>(all);
        rest.removeAll(shown);
        return List.of(
                table.apply(shown),
                new Block.Note(rest.size() + " more differ, which --explain lists."),
                new Block.Fold("The rest", List.of(table.apply(rest))));
    }

    private Block table(List<FigureChange> rows, Separation bar) {
        GridBuilder<FigureChange> grid = new GridBuilder<>("", rows);
        if (changes.stream().map(FigureChange::of).distinct().count() > 1) {
            grid.words("Variant", FigureChange::of);
        }
        return grid.words(
                        "Metric",
                        change -> change.difference()
                                ? "Worth, in points"
                                : change.metric().label())
                .endOfKey()
                .numbers("Before", change -> figure(change, change.before()))
                .words("", change -> "->")
                .numbers("Now", change -> figure(change, change.after()))
                .words("Change", change -> call(change, bar))
                .build();
    }

    private static String figure(FigureChange change, Estimate estimate) {
        if (change.isExact() && Double.isFinite(estimate.value())) {
            return Numbers.plain(estimate.value() * (change.metric().share() ? 100 : 1), StoredNumbers.DIGITS)
                    + (change.metric().share() ? "%" : "");
        }
        return change.difference()
                ? Digits.difference(change.metric(), estimate)
                : Digits.level(change.metric(), estimate);
    }

    private static String call(FigureChange change, Separation bar) {
        if (!change.isClear(bar)) {
            return "may be luck";
        }
        return change.after().value() > change.before().value() ? "higher" : "lower";
    }
}
