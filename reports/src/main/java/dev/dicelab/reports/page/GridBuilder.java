package dev.dicelab.reports.page;

import dev.dicelab.core.game.Metric;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Builds a {@link Block.Grid} with a row for each item, column by column. */
public final class GridBuilder<T> {
    private final String caption;
    private final List<T> rows;
    private final List<Block.Column> columns = new ArrayList<>();

    private int keyColumns = 1;
    private String footnote = "";

    public GridBuilder(String caption, List<T> rows) {
        this.caption = caption;
        this.rows = rows;
    }

    public GridBuilder<T> words(String heading, Function<T, String> cell) {
        return column(heading, true, false, cell);
    }

    public GridBuilder<T> verdicts(String heading, Function<T, String> cell) {
        return column(heading, true, true, cell);
    }

    public GridBuilder<T> numbers(String heading, Function<T, String> cell) {
        return column(heading, false, false, cell);
    }

    private GridBuilder<T> column(String heading, boolean words, boolean verdicts, Function<T, String> cell) {
        columns.add(new Block.Column(
                heading, words, verdicts, rows.stream().map(cell).toList(), List.of()));
        return this;
    }

    /** Gives the last column an order that its text does not tell, such as that of verdicts. */
    public GridBuilder<T> ranked(ToDoubleFunction<T> rank) {
        Block.Column last = columns.remove(columns.size() - 1);
        columns.add(new Block.Column(
                last.heading(),
                last.words(),
                last.verdicts(),
                last.cells(),
                rows.stream().map(rank::applyAsDouble).toList()));
        return this;
    }

    public GridBuilder<T> footnote(String text) {
        footnote = text;
        return this;
    }

    public GridBuilder<T> estimates(String heading, Metric metric, Function<T, Estimate> estimate) {
        Digits digits = Digits.forLevels(metric, rows.stream().map(estimate).toList());
        return numbers(heading, row -> digits.full(estimate.apply(row)));
    }

    public GridBuilder<T> estimates(Metric metric, Function<T, Estimate> estimate) {
        return estimates(metric.label(), metric, estimate);
    }

    /** A column for each of the first row's figures that is wanted. */
    public GridBuilder<T> figures(Function<T, List<Figure>> figures, Predicate<Metric> wanted) {
        List<Figure> first = figures.apply(rows.get(0));
        IntStream.range(0, first.size())
                .filter(i -> wanted.test(first.get(i).metric()))
                .forEach(i -> estimates(
                        first.get(i).metric(), row -> figures.apply(row).get(i).estimate()));
        return this;
    }

    /** The columns so far name the rows together. */
    public GridBuilder<T> endOfKey() {
        keyColumns = columns.size();
        return this;
    }

    /** A column with nothing in it is left out, unless it names the rows. */
    public Block.Grid build() {
        List<Block.Column> filled = IntStream.range(0, columns.size())
                .filter(i -> i < keyColumns
                        || rows.isEmpty()
                        || !columns.get(i).cells().stream().allMatch(String::isEmpty))
                .mapToObj(columns::get)
                .toList();
        return new Block.Grid(caption, filled, keyColumns, footnote);
    }
}
