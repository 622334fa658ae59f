package dev.dicelab.reports.svg;

import dev.dicelab.reports.page.Chart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.TextAnchor;

/** Draws figures one below another, each with its digits at the right. Down the plot, a unit is about a pixel. */
final class RowsPlot {
    private static final int LINE = 16;
    private static final int GAP = 9;
    private static final int BAR = 14;

    /** Names that would take more of the width stand above their rows. */
    private static final double MOST_FOR_NAMES = 0.36;

    private RowsPlot() {}

    static Sketch of(Chart.Rows chart, int width) {
        boolean above = Labels.widest(chart.rows()) > MOST_FOR_NAMES * width;
        int heading = above ? LINE : 0;
        int pitch = heading + LINE * chart.series().size() + GAP;
        int length = pitch * chart.rows().size();
        List<List<Chart.Point>> series = new ArrayList<>();
        Map<Double, String> digits = new HashMap<>();
        for (List<Chart.Point> points : Marks.drawable(chart.series())) {
            double offset = GAP / 2.0 + heading + LINE * (series.size() + 0.5);
            series.add(points.stream()
                    .map(point -> point.movedTo(point.at() * pitch + offset))
                    .toList());
        }
        List<Chart.Point> all = series.stream().flatMap(List::stream).toList();
        all.forEach(point -> digits.put(point.at(), point.label()));
        double room = width - Sketch.AXES - Labels.widest(List.copyOf(digits.values()));
        NumberAxis figures = Scales.figures(
                chart.axes().figures(),
                room - (above ? 0 : Labels.widest(chart.rows())),
                all,
                chart.shade(),
                switch (chart.mark()) {
                    case DOT -> new double[0];
                    case BAR, DIFFERENCE -> new double[] {0};
                    case PERCENT -> new double[] {0, 100};
                });

        XYPlot plot = new XYPlot();
        Map<Double, String> names = new HashMap<>();
        for (int row = 0; row < chart.rows().size(); row++) {
            String name = Labels.fitted(chart.rows().get(row), room);
            if (above) {
                plot.addAnnotation(Labels.annotation(
                        name, row * pitch + (GAP + LINE) / 2.0, figures.getLowerBound(), TextAnchor.CENTER_LEFT));
            } else {
                names.put((row + 0.5) * pitch, name);
            }
        }
        int tall = Math.max(length, Labels.upright(chart.axes().places()));
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setDomainAxis(0, downwards(Scales.names(chart.axes().places(), tall, names, 0, length)));
        plot.setDomainAxis(1, downwards(Scales.names("", 0, digits, 0, length)));
        plot.setDomainGridlinesVisible(false);
        plot.setRangeAxis(figures);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        mark(plot, series, chart.mark());
        if (chart.shade() != null) {
            plot.addRangeMarker(Scales.shade(chart.shade(), figures), Layer.BACKGROUND);
        }
        return new Sketch(
                plot,
                tall + Sketch.AXES - 10,
                chart.series().stream().map(Chart.Series::name).toList());
    }

    private static void mark(XYPlot plot, List<List<Chart.Point>> series, Chart.Mark mark) {
        XYErrorRenderer dots = Marks.dots(series);
        if (mark == Chart.Mark.BAR || mark == Chart.Mark.PERCENT) {
            // A bar's end is its figure, so its interval needs no dot, and an exact figure no interval.
            dots.setDefaultShapesVisible(false);
            dots.setDefaultToolTipGenerator(null);
            dots.setErrorPaint(Ink.TEXT.solid());
            plot.setDataset(0, Marks.data(series, BAR, false));
            plot.setRenderer(0, Marks.bars(series));
            plot.setDataset(
                    1,
                    Marks.data(
                            series.stream()
                                    .map(points -> points.stream()
                                            .filter(point -> point.estimate().halfWidth() > 0)
                                            .toList())
                                    .toList(),
                            0,
                            true));
            plot.setRenderer(1, dots);
            plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        } else {
            plot.setDataset(Marks.data(series, 0, true));
            plot.setRenderer(dots);
        }
        if (mark == Chart.Mark.DIFFERENCE) {
            plot.addRangeMarker(Scales.zero(), Layer.BACKGROUND);
        }
    }

    private static NumberAxis downwards(NumberAxis axis) {
        axis.setInverted(true);
        return axis;
    }
}
