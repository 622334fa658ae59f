package dev.dicelab.reports.svg;

import dev.dicelab.reports.page.Chart;
import java.awt.BasicStroke;
import java.util.Comparator;
import java.util.List;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.ui.Layer;

/** Draws figures along a range of numbers, as lines or as the columns of a histogram. */
final class RangePlots {
    /** Dots that have less room each would hide their line. */
    private static final int ROOM_FOR_A_DOT = 36;

    private RangePlots() {}

    static Sketch curves(Chart.Curves chart, int width) {
        List<List<Chart.Point>> series = Marks.drawable(chart.series()).stream()
                .map(points -> points.stream()
                        .sorted(Comparator.comparing(Chart.Point::at))
                        .toList())
                .toList();
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(0.22f);
        renderer.setDrawOutlines(false);
        renderer.setDefaultToolTipGenerator(Marks.texts(series));
        for (int i = 0; i < series.size(); i++) {
            renderer.setSeriesPaint(i, Ink.ofSeries(i).solid());
            renderer.setSeriesFillPaint(i, Ink.ofSeries(i).solid());
            renderer.setSeriesStroke(i, new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            renderer.setSeriesShapesVisible(i, series.get(i).size() * ROOM_FOR_A_DOT <= width);
            renderer.setSeriesShape(i, Marks.dot(6));
        }
        List<Chart.Point> all = series.stream().flatMap(List::stream).toList();
        int height = height(width);
        XYPlot plot = new XYPlot(
                Marks.data(series, 0, true),
                Scales.places(chart.axes().places(), width - Sketch.AXES, all, 0),
                Scales.figures(chart.axes().figures(), height - Sketch.AXES, all, chart.shade()),
                renderer);
        if (chart.shade() != null) {
            plot.addRangeMarker(Scales.shade(chart.shade(), plot.getRangeAxis()), Layer.BACKGROUND);
        }
        return new Sketch(
                plot, height, chart.series().stream().map(Chart.Series::name).toList());
    }

    static Sketch columns(Chart.Columns chart, int width) {
        List<List<Chart.Point>> series = List.of(chart.points());
        int height = height(width);
        XYPlot plot = new XYPlot(
                Marks.data(series, 0.9 * chart.width(), false),
                Scales.places(chart.axes().places(), width - Sketch.AXES, chart.points(), chart.width() / 2),
                Scales.figures(chart.axes().figures(), height - Sketch.AXES, chart.points(), null, 0),
                Marks.bars(series));
        plot.setDomainGridlinesVisible(false);
        return new Sketch(plot, height, List.of());
    }

    private static int height(int width) {
        return 150 + width / 5;
    }
}
