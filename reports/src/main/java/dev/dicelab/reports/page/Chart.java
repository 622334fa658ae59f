package dev.dicelab.reports.page;

import dev.dicelab.lab.results.WinBand;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The data of a chart, in the units that are shown. */
public sealed interface Chart extends Block {
    /** More rows, or more series, than this make a chart unreadable. */
    int MAX_ROWS = 60;

    int MAX_SERIES = 6;

    String title();

    /**
     * One figure of a chart.
     *
     * @param at its place on the other axis, or its row
     * @param label what is printed beside it
     * @param text all that a reader who points at it is told
     */
    record Point(double at, Estimate estimate, String label, String text) {
        public static Point of(double at, String name, Digits digits, Estimate estimate) {
            return new Point(at, digits.scaled(estimate), digits.value(estimate), name + ": " + digits.full(estimate));
        }

        /** A chance that is known exactly. */
        public static Point chance(double at, String name, double chance) {
            String percent = Percent.of(chance, 2);
            return new Point(at, Estimate.exact(100 * chance), percent, name + ": " + percent);
        }

        /** A whole number that is known exactly. */
        public static Point count(double at, long count, String text) {
            return new Point(at, Estimate.exact((double) count), Long.toString(count), text);
        }

        public Point movedTo(double place) {
            return new Point(place, estimate, label, text);
        }

        public Point labelled(String other) {
            return new Point(at, estimate, other, text);
        }
    }

    record Series(String name, List<Point> points) {}

    /** Values to shade. An open end is infinite. */
    record Shade(double min, double max) {}

    /** The names of the two axes. The figures lie along the second. Rows that name themselves need no first. */
    record Axes(String places, String figures) {}

    enum Mark {
        /** Bars from 0. */
        BAR,

        /** Bars on an axis from 0 to 100. */
        PERCENT,
        DOT,

        /** Dots, and a line for no difference. */
        DIFFERENCE
    }

    /** Figures with their intervals, one below another. */
    record Rows(
            String title,
            Axes axes,
            Mark mark,
            List<String> rows,
            List<Series> series,
            @Nullable Shade shade) implements Chart {
        /** With one point in each row, which the function makes from the row's position. */
        public static Rows of(
                String title,
                Axes axes,
                Mark mark,
                List<String> rows,
                IntFunction<Point> point,
                @Nullable Shade shade) {
            List<Point> points = IntStream.range(0, rows.size()).mapToObj(point).toList();
            return new Rows(title, axes, mark, rows, List.of(new Series("", points)), shade);
        }
    }

    /** Lines, each with the band of its intervals. */
    record Curves(
            String title,
            Axes axes,
            List<Series> series,
            @Nullable Shade shade) implements Chart {}

    /** Differences as dots with names. */
    record Scatter(String title, Axes axes, List<Point> points) implements Chart {}

    /** A histogram, whose points are the middles of its bars. */
    record Columns(String title, Axes axes, double width, List<Point> points) implements Chart {}

    /** Figures on a grid. A point lies in the column that it is {@code at}. */
    record Heat(String title, String across, String down, List<String> columns, List<String> rows, List<Tile> tiles)
            implements Chart {
        public static final int MAX_COLUMNS = 16;
    }

    /** A tile that is not outside the band is outlined. */
    record Tile(int row, Point point, WinBand.Place place) {}
}
