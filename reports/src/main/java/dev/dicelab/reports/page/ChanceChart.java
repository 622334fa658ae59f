package dev.dicelab.reports.page;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Bars of chances that are known exactly. */
public final class ChanceChart {
    private ChanceChart() {}

    /** The axis says what the items are. */
    public static <T> Chart.Rows of(
            String title, String axis, List<T> items, Function<T, String> name, ToDoubleFunction<T> chance) {
        List<String> rows = items.stream().map(name).toList();
        return Chart.Rows.of(
                title,
                new Chart.Axes(axis, "Chance, %"),
                Chart.Mark.BAR,
                rows,
                i -> Chart.Point.chance(i, rows.get(i), chance.applyAsDouble(items.get(i))),
                null);
    }
}
