package dev.dicelab.reports.page;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tech.tablesaw.aggregate.AggregateFunctions;
import tech.tablesaw.aggregate.NumericAggregateFunction;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.table.TableSlice;

/**
 * Some items as the rows of a Tablesaw table. Keys go in as numbers, in the order first seen: Tablesaw would take
 * an empty name for a missing one, and names that differ in letter case for one column.
 */
public final class ItemTable<T> {
    private static final String ITEM = "item";
    private static final String KEY = "key";
    private static final String ACROSS = "across";
    private static final String VALUE = "value";

    /** Totals that differ by less are equal but for rounding. */
    private static final double TIE = 1e-7;

    private final List<T> items;

    public ItemTable(List<T> items) {
        this.items = items;
    }

    public ItemTable<T> where(Predicate<T> wanted) {
        return new ItemTable<>(items.stream().filter(wanted).toList());
    }

    /** The items of each key. Both are in their first order. */
    public <K> Map<K, List<T>> groups(Function<T, K> key) {
        Map<K, List<T>> groups = new LinkedHashMap<>();
        items.forEach(item -> groups.putIfAbsent(key.apply(item), List.of()));
        // Tablesaw takes some tenths of a second to load, which a single group is not worth.
        if (groups.size() < 2) {
            groups.replaceAll((only, none) -> items);
        } else {
            for (TableSlice slice : Table.create(
                            IntColumn.indexColumn(ITEM, items.size(), 0), column(KEY, key, codes(key)))
                    .splitOn(KEY)) {
                List<T> group = slice.asTable().intColumn(ITEM).asList().stream()
                        .map(items::get)
                        .toList();
                groups.put(key.apply(group.get(0)), group);
            }
        }
        return groups;
    }

    /** The keys, from the highest total down. Of equals, the first seen comes first. */
    public <K> List<K> rankedByTotal(Function<T, K> key, ToDoubleFunction<T> value) {
        Map<K, Integer> codes = codes(key);
        Table totals = Table.create(column(KEY, key, codes), values(value))
                .summarize(VALUE, AggregateFunctions.sum)
                .by(KEY);
        totals.addColumns(totals.doubleColumn(1).divide(TIE).round().setName(VALUE));
        List<K> keys = List.copyOf(codes.keySet());
        return totals.sortOn("-" + VALUE, KEY).intColumn(KEY).asList().stream()
                .map(keys::get)
                .toList();
    }

    /** For a row and a column, a summary of the values of the items that have both; empty if none has. */
    public <R, C> BiFunction<R, C, OptionalDouble> pivot(
            Function<T, R> row, Function<T, C> column, ToDoubleFunction<T> value, NumericAggregateFunction summary) {
        Map<R, Integer> rows = codes(row);
        Map<C, Integer> columns = codes(column);
        Table all = Table.create(column(KEY, row, rows), column(ACROSS, column, columns), values(value));
        Table pivot = all.pivot(KEY, ACROSS, VALUE, summary).sortOn(KEY);
        return (down, across) -> {
            Integer place = rows.get(down);
            double found = place != null && columns.containsKey(across)
                    ? pivot.doubleColumn(String.valueOf(columns.get(across))).getDouble(place)
                    : Double.NaN;
            return Double.isNaN(found) ? OptionalDouble.empty() : OptionalDouble.of(found);
        };
    }

    /** For a row and a column, the first item that has both. */
    public <R, C> BiFunction<R, C, Optional<T>> pivot(Function<T, R> row, Function<T, C> column) {
        return new ItemTable<>(IntStream.range(0, items.size()).boxed().toList())
                .pivot(row.compose(items::get), column.compose(items::get), place -> place, AggregateFunctions.min)
                .andThen(first ->
                        first.stream().mapToObj(place -> items.get((int) place)).findFirst());
    }

    private <K> Map<K, Integer> codes(Function<T, K> key) {
        Map<K, Integer> codes = new LinkedHashMap<>();
        items.forEach(item -> codes.putIfAbsent(key.apply(item), codes.size()));
        return codes;
    }

    private <K> IntColumn column(String name, Function<T, K> key, Map<K, Integer> codes) {
        return IntColumn.create(name, items.stream().map(key).mapToInt(each -> requireNonNull(codes.get(each))));
    }

    private DoubleColumn values(ToDoubleFunction<T> value) {
        return DoubleColumn.create(VALUE, items.stream().mapToDouble(value));
    }
}
