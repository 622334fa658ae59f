package dev.dicelab.reports.page;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Bars of chances that are known exactly. */
public final class ChanceChart {
    private ChanceChart() {}

    /** The axis says what the items are. */
    public static <T> Chart.Rows of(
            String title, String axis, List<T> items, Function<T, String> name, ToDoubleFunction<T> chance) {
        return new Chart.Rows(
                title,
                new Chart.Axes(axis, "Chance, %"),
                Chart.Mark.BAR,
                items.stream().map(name).toList(),
                List.of(new Chart.Series(
                        "Exact",
                        IntStream.range(0, items.size())
                                .mapToObj(i -> Chart.Point.chance(
                                        i, name.apply(items.get(i)), chance.applyAsDouble(items.get(i))))
                                .toList())),
                null);
    }
}
