package dev.dicelab.reports.svg;

import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.page.Chart;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jfree.chart.labels.XYToolTipGenerator;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;

/** Hands points to JFreeChart, and says what it is to draw for each. */
final class Marks {
    private Marks() {}

    /** The points of each series, but for those that have no figure. */
    static List<List<Chart.Point>> drawable(List<Chart.Series> series) {
        return series.stream()
                .map(each -> each.points().stream()
                        .filter(point -> Double.isFinite(point.estimate().value()))
                        .toList())
                .toList();
    }

    /** A point is so wide, and its interval runs along y. An end that is not known lies at the figure. */
    static XYIntervalSeriesCollection data(List<List<Chart.Point>> series, double thickness, boolean withIntervals) {
        XYIntervalSeriesCollection data = new XYIntervalSeriesCollection();
        for (List<Chart.Point> points : series) {
            XYIntervalSeries own = new XYIntervalSeries(data.getSeriesCount(), false, true);
            for (Chart.Point point : points) {
                Estimate figure = point.estimate();
                DoubleUnaryOperator end = value -> withIntervals && Double.isFinite(value) ? value : figure.value();
                own.add(
                        point.at(),
                        point.at() - thickness / 2,
                        point.at() + thickness / 2,
                        figure.value(),
                        end.applyAsDouble(figure.low()),
                        end.applyAsDouble(figure.high()));
            }
            data.addSeries(own);
        }
        return data;
    }

    static XYToolTipGenerator texts(List<List<Chart.Point>> series) {
        return (data, index, item) -> series.get(index).get(item).text();
    }

    /** Dots, each with a line for its interval. */
    static XYErrorRenderer dots(List<List<Chart.Point>> series) {
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDrawXError(false);
        renderer.setDrawOutlines(false);
        renderer.setCapLength(7);
        renderer.setErrorStroke(new BasicStroke(1.5f));
        renderer.setDefaultToolTipGenerator(texts(series));
        for (int i = 0; i < series.size(); i++) {
            renderer.setSeriesPaint(i, Ink.ofSeries(i).solid());
            renderer.setSeriesShape(i, dot(7));
        }
        return renderer;
    }

    static XYBarRenderer bars(List<List<Chart.Point>> series) {
        XYBarRenderer renderer = new XYBarRenderer();
        renderer.setBarPainter(new StandardXYBarPainter());
        renderer.setShadowVisible(false);
        renderer.setDefaultToolTipGenerator(texts(series));
        IntStream.range(0, series.size())
                .forEach(i -> renderer.setSeriesPaint(i, Ink.ofSeries(i).solid()));
        return renderer;
    }

    static Shape dot(double size) {
        return new Ellipse2D.Double(-size / 2, -size / 2, size, size);
    }
}
