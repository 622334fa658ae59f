package dev.dicelab.reports.svg;

import dev.dicelab.reports.page.Chart;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.TextAnchor;

/** Draws named dots. A name that would cover another is left to the reader who points at its dot. */
final class ScatterPlot {
    private static final int HEIGHT = 380;
    private static final int LINE = 14;
    private static final int DOT = 7;

    private ScatterPlot() {}

    /** The first points have the first claim to room for their names. */
    static Sketch of(Chart.Scatter chart, int width) {
        List<List<Chart.Point>> series = Marks.drawable(List.of(new Chart.Series("", chart.points())));
        List<Chart.Point> points = series.get(0);
        DoubleSummaryStatistics span =
                points.stream().mapToDouble(Chart.Point::at).summaryStatistics();
        NumberAxis across = Scales.places(
                chart.axes().places(), width - Sketch.AXES, points, Math.max(0.5, (span.getMax() - span.getMin()) / 8));
        NumberAxis up = Scales.figures(chart.axes().figures(), HEIGHT - Sketch.AXES, points, null, 0);
        XYPlot plot = new XYPlot(Marks.data(series, 0, true), across, up, Marks.dots(series));
        plot.addRangeMarker(Scales.zero(), Layer.BACKGROUND);

        Rectangle2D area = new Rectangle2D.Double(0, 0, width - Sketch.AXES - 20, HEIGHT - Sketch.AXES);
        double perUnit = area.getWidth() / across.getRange().getLength();
        Function<Chart.Point, Rectangle2D> dot = point -> new Rectangle2D.Double(
                (point.at() - across.getLowerBound()) * perUnit - DOT / 2.0,
                (point.estimate().value() - up.getLowerBound()) / up.getRange().getLength() * area.getHeight()
                        - DOT / 2.0,
                DOT,
                DOT);
        List<Rectangle2D> taken = new ArrayList<>(points.stream().map(dot).toList());
        for (Chart.Point point : points) {
            String name = Labels.fitted(point.label(), area.getWidth() / 3);
            double length = Labels.width(name);
            Rectangle2D at = dot.apply(point);
            for (int side : List.of(1, -1)) {
                Rectangle2D box = new Rectangle2D.Double(
                        at.getCenterX() + side * (DOT + length / 2) - length / 2,
                        at.getCenterY() - LINE / 2.0,
                        length,
                        LINE);
                if (box.getMinX() >= 0
                        && box.getMaxX() <= area.getWidth()
                        && taken.stream().noneMatch(box::intersects)) {
                    taken.add(box);
                    plot.addAnnotation(Labels.annotation(
                            name,
                            point.at() + side * DOT / perUnit,
                            point.estimate().value(),
                            side > 0 ? TextAnchor.CENTER_LEFT : TextAnchor.CENTER_RIGHT));
                    break;
                }
            }
        }
        return new Sketch(plot, HEIGHT, List.of());
    }
}
