package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.stats.Estimate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Builds a {@link Block.Grid} with a row for each item, column by column. */
public final class GridBuilder<T> {
    private final Table table;
    private final List<T> rows;
    private final Set<Integer> words = new HashSet<>();

    public GridBuilder(String caption, List<T> rows) {
        this.table = Table.create(caption);
        this.rows = rows;
    }

    public GridBuilder<T> words(String heading, Function<T, String> cell) {
        words.add(table.columnCount());
        return numbers(heading, cell);
    }

    public GridBuilder<T> numbers(String heading, Function<T, String> cell) {
        String name = heading;
        // Tablesaw wants headings that differ by more than letter case.
        for (int n = 2; table.containsColumn(name); n++) {
            name = heading + " #" + n;
        }
        table.addColumns(StringColumn.create(name, rows.stream().map(cell)));
        return this;
    }

    GridBuilder<T> estimates(Metric metric, Function<T, Estimate> estimate) {
        Digits digits = Digits.forLevels(metric, rows.stream().map(estimate).toList());
        return numbers(metric.label(), row -> digits.full(estimate.apply(row)));
    }

    /** A column for each of the first row's figures that is wanted. */
    GridBuilder<T> figures(Function<T, List<Figure>> figures, Predicate<Metric> wanted) {
        List<Figure> first = figures.apply(rows.get(0));
        IntStream.range(0, first.size())
                .filter(i -> wanted.test(first.get(i).metric()))
                .forEach(i -> estimates(
                        first.get(i).metric(), row -> figures.apply(row).get(i).estimate()));
        return this;
    }

    public Block.Grid build() {
        return new Block.Grid(table, Set.copyOf(words));
    }
}
