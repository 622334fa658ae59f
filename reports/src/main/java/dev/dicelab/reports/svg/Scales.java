package dev.dicelab.reports.svg;

import dev.dicelab.reports.page.Chart;
import java.awt.BasicStroke;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.TickUnit;
import org.jfree.chart.axis.TickUnitSource;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.ValueMarker;
import org.jspecify.annotations.Nullable;

/** The axes of charts, and the marks that lie along them. */
final class Scales {
    private static final double MARGIN = 0.04;
    private static final int MOST_TICKS = 9;
    private static final int BETWEEN_TICKS = 16;

    private Scales() {}

    /** Wide enough for the points with their intervals, for the edges of any shade, and for all of {@code also}. */
    static NumberAxis figures(
            String label, double room, List<Chart.Point> points, Chart.@Nullable Shade shade, double... also) {
        DoubleSummaryStatistics span = Stream.of(
                        points.stream()
                                .map(Chart.Point::estimate)
                                .flatMapToDouble(each -> DoubleStream.of(each.value(), each.low(), each.high())),
                        shade == null ? DoubleStream.empty() : DoubleStream.of(shade.min(), shade.max()),
                        DoubleStream.of(also))
                .flatMapToDouble(values -> values)
                .filter(Double::isFinite)
                .summaryStatistics();
        return numbers(label, room, span, 0, false);
    }

    /** For the places of points, with so much more at each end. Whole numbers get no ticks between them. */
    static NumberAxis places(String label, double room, List<Chart.Point> points, double more) {
        return numbers(
                label,
                room,
                points.stream().mapToDouble(Chart.Point::at).summaryStatistics(),
                more,
                points.stream().allMatch(point -> point.at() == Math.rint(point.at())));
    }

    /** The room is the axis's length. */
    private static NumberAxis numbers(
            String label, double room, DoubleSummaryStatistics span, double more, boolean whole) {
        NumberAxis axis = styled(new NumberAxis(), label, room + Sketch.AXES / 2.0);
        double low = span.getCount() == 0 ? 0 : span.getMin();
        double high = span.getCount() == 0 ? 0 : span.getMax();
        double size = Math.max(Math.abs(low), Math.abs(high));
        // Figures that differ only by rounding would leave the axis no length.
        double margin = more + (high - low > 1e-9 * size ? MARGIN * (high - low) : Math.max(1, MARGIN * size));
        axis.setRange(low - margin, high + margin);
        axis.setTickUnit(ticks(axis.getRange().getLength(), size, room, whole));
        return axis;
    }

    /** The finest round step whose labels fit. JFreeChart's own choice goes by the digits of the axis's ends, and can leave one tick. */
    private static NumberTickUnit ticks(double length, double largest, double room, boolean whole) {
        NumberFormat format = new DecimalFormat("#,##0.############", DecimalFormatSymbols.getInstance(Locale.ROOT));
        TickUnitSource steps = new NumberTickUnitSource(whole);
        TickUnit unit = steps.getCeilingTickUnit(length / MOST_TICKS);
        while (true) {
            double step = unit.getSize();
            double needed = Labels.width(format.format((Math.floor(largest / step) - 1) * step)) + BETWEEN_TICKS;
            if (step >= length || room * step / length >= needed) {
                return new NumberTickUnit(step, format);
            }
            unit = steps.getLargerTickUnit(unit);
        }
    }

    /** An empty label is left out. */
    static NumberAxis names(String label, double room, Map<Double, String> names, double from, double to) {
        NumberAxis axis = styled(new NamedAxis(names), label, room);
        axis.setRange(from, to);
        return axis;
    }

    private static NumberAxis styled(NumberAxis axis, String label, double room) {
        axis.setLabel(label.isEmpty() ? null : Labels.fitted(label, room));
        axis.setLabelFont(Labels.FONT);
        axis.setLabelPaint(Ink.TEXT.solid());
        axis.setTickLabelFont(Labels.FONT);
        axis.setTickLabelPaint(Ink.TEXT.solid());
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        return axis;
    }

    /** As far as the axis goes. A shade that is one value is a line. */
    static IntervalMarker shade(Chart.Shade shade, ValueAxis axis) {
        return new IntervalMarker(
                Math.max(shade.min(), axis.getLowerBound()),
                Math.min(shade.max(), axis.getUpperBound()),
                Ink.BAND.solid(),
                new BasicStroke(1),
                Ink.BAND.solid(),
                new BasicStroke(1),
                1);
    }

    static ValueMarker zero() {
        return new ValueMarker(0, Ink.TEXT.solid(), new BasicStroke(1));
    }
}
