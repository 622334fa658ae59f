package dev.dicelab.reports.dice;

import dev.dicelab.core.dice.odds.OddsValue;
import dev.dicelab.core.dice.piece.Odds;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Neighbouring values that share a row, where there are too many for a row each. */
record ValueRange(long from, long to) {
    private static final int MAX_ROWS = 60;
    private static final int WANTED_ROWS = 30;

    /** The ends of a distribution that hold less than this are taken together. */
    private static final double END = 1e-4;

    /** A row for each value that any of these can have. */
    static List<ValueRange> each(List<Odds.OfNumber> items) {
        return items.stream()
                .flatMap(item -> item.values().stream())
                .mapToLong(Odds.Value::value)
                .sorted()
                .distinct()
                .mapToObj(value -> new ValueRange(value, value))
                .toList();
    }

    /** Few enough rows to read: the unlikely ends together and, if need be, the rest in ranges of a round width. */
    static List<ValueRange> few(List<Odds.OfNumber> items) {
        List<ValueRange> each = each(items);
        if (each.size() <= MAX_ROWS) {
            return each;
        }
        LongSummaryStatistics likely = items.stream()
                .flatMap(item -> item.values().stream())
                .filter(value -> value.atLeast() >= END && value.atMost() >= END)
                .mapToLong(Odds.Value::value)
                .summaryStatistics();
        List<ValueRange> middle = each.stream()
                .filter(range -> range.from >= likely.getMin() && range.from <= likely.getMax())
                .toList();
        long lowest = each.get(0).from;
        long highest = each.get(each.size() - 1).to;
        if (middle.size() > MAX_ROWS) {
            long width = roundWidth((likely.getMax() - likely.getMin()) / WANTED_ROWS);
            // Where values start at 1, as a die's do, so do the ranges.
            long start = Math.floorDiv(likely.getMin() - (lowest == 1 ? 1 : 0), width) * width + (lowest == 1 ? 1 : 0);
            middle = LongStream.iterate(start, from -> from <= likely.getMax(), from -> from + width)
                    .mapToObj(from -> new ValueRange(Math.max(lowest, from), Math.min(highest, from + width - 1)))
                    .toList();
        }
        return Stream.of(
                        List.of(new ValueRange(lowest, middle.get(0).from - 1)),
                        middle,
                        List.of(new ValueRange(middle.get(middle.size() - 1).to + 1, highest)))
                .flatMap(List::stream)
                .filter(range -> range.from <= range.to)
                .toList();
    }

    private static long roundWidth(long least) {
        return LongStream.iterate(1, power -> power * 10)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(width -> width >= least)
                .findFirst()
                .orElseThrow();
    }

    String label() {
        return from == to ? Long.toString(from) : from + " to " + to;
    }

    /** The item's values that lie in this range. */
    List<Odds.Value> values(Odds.OfNumber item) {
        return item.values().subList(firstFrom(item, from), firstFrom(item, to + 1));
    }

    double chance(Odds.OfNumber item) {
        List<Odds.Value> values = values(item);
        return values.isEmpty()
                ? 0
                : possible(
                        values.stream()
                                .mapToDouble(value -> value.chance().value())
                                .sum(),
                        item.values().size() == values.size());
    }

    double atLeast(Odds.OfNumber item) {
        int first = firstFrom(item, from);
        if (first == item.values().size()) {
            return item.openAbove() ? item.tail() : 0;
        }
        return possible(item.values().get(first).atLeast(), first == 0 && !item.openBelow());
    }

    double atMost(Odds.OfNumber item) {
        int last = firstFrom(item, to + 1) - 1;
        if (last < 0) {
            return item.openBelow() ? item.tail() : 0;
        }
        return possible(item.values().get(last).atMost(), last == item.values().size() - 1 && !item.openAbove());
    }

    /** Rounding must not make what can happen look impossible, or what need not look certain. */
    private static double possible(double chance, boolean certain) {
        return certain ? 1 : Math.max(Double.MIN_NORMAL, Math.min(Math.nextDown(1.0), chance));
    }

    private static int firstFrom(Odds.OfNumber item, long value) {
        int found = Collections.binarySearch(
                item.values(),
                new Odds.Value(value, OddsValue.rounded(0), 0, 0),
                Comparator.comparingLong(Odds.Value::value));
        return found >= 0 ? found : -found - 1;
    }
}
