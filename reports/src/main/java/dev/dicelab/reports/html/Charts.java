package dev.dicelab.reports.html;

import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.page.Block;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XIntervalSeries;
import org.jfree.data.xy.XIntervalSeriesCollection;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Makes JFreeChart charts from chart blocks, in one theme. */
final class Charts {
    /** From Okabe and Ito's palette, which stays distinct under colour blindness. */
    private static final List<Color> SERIES = Stream.of(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9)
            .map(Color::new)
            .toList();

    private static final Color INK = new Color(0x333B44);
    private static final Color GRID = new Color(0xE1E5EA);
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    private static final int LONGEST_LABEL = 44;
    private static final int MOST_MARKERS = 100;

    private Charts() {}

    static JFreeChart of(Block.Chart block) {
        XYPlot plot = block instanceof Block.Forest forest
                ? forest(forest)
                : block instanceof Block.Curves curves
                        ? curves(curves)
                        : block instanceof Block.Shares shares ? shares(shares) : columns((Block.Bars) block);
        plot.setBackgroundPaint(Color.WHITE);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinePaint(GRID);
        plot.setRangeGridlinePaint(GRID);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        boolean legend = plot.getDataset().getSeriesCount() > 1;
        JFreeChart chart = new JFreeChart(null, TEXT, plot, legend);
        chart.setBackgroundPaint(Color.WHITE);
        chart.setPadding(new RectangleInsets(4, 4, 4, 16));
        if (legend) {
            chart.getLegend().setItemFont(TEXT);
        }
        return chart;
    }

    static int height(Block.Chart block) {
        int rows = block instanceof Block.Forest forest
                ? forest.labels().size()
                : block instanceof Block.Shares shares ? shares.labels().size() : 0;
        return rows > 0 ? 66 + 28 * rows : 260;
    }

    private static XYPlot forest(Block.Forest forest) {
        XIntervalSeries series = new XIntervalSeries("", false, true);
        for (int row = 0; row < forest.estimates().size(); row++) {
            Estimate estimate = forest.estimates().get(row);
            series.add(estimate.value(), or(estimate.low(), estimate), or(estimate.high(), estimate), row);
        }
        XIntervalSeriesCollection data = new XIntervalSeriesCollection();
        data.addSeries(series);
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDrawYError(false);
        renderer.setCapLength(8);
        renderer.setErrorStroke(new BasicStroke(2));
        renderer.setSeriesPaint(0, SERIES.get(0));
        renderer.setSeriesShape(0, new Ellipse2D.Double(-3.5, -3.5, 7, 7));
        NumberAxis values = axis(forest.axis());
        values.setAutoRangeStickyZero(false);
        XYPlot plot = new XYPlot(data, values, rows(forest.labels()), renderer);
        if (forest.differences()) {
            values.setAutoRangeIncludesZero(true);

            plot.addDomainMarker(new ValueMarker(0, INK, new BasicStroke(1)));
        }
        return plot;
    }

    private static SymbolAxis rows(List<String> labels) {
        SymbolAxis rows = styled(
                new SymbolAxis(null, labels.stream().map(Charts::shortened).toArray(String[]::new)));
        rows.setGridBandsVisible(false);
        rows.setInverted(true);
        rows.setRange(-0.6, labels.size() - 0.4);
        return rows;
    }

    private static XYPlot shares(Block.Shares shares) {
        XIntervalSeries series = new XIntervalSeries("");
        for (int row = 0; row < shares.values().size(); row++) {
            series.add(row, row - 0.35, row + 0.35, shares.values().get(row));
        }
        XYPlot plot = bars(series, rows(shares.labels()), shares.axis());
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        return plot;
    }

    private static XYPlot curves(Block.Curves curves) {
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(0.2f);
        for (Block.Curve curve : curves.curves()) {
            int index = data.getSeriesCount();
            YIntervalSeries series = new YIntervalSeries(shortened(curve.name()));
            for (int i = 0; i < curve.xs().size(); i++) {
                Estimate y = curve.ys().get(i);
                if (Double.isFinite(y.value())) {
                    series.add(curve.xs().get(i), y.value(), or(y.low(), y), or(y.high(), y));
                }
            }
            data.addSeries(series);
            renderer.setSeriesPaint(index, SERIES.get(index));
            renderer.setSeriesFillPaint(index, SERIES.get(index));
            renderer.setSeriesStroke(index, new BasicStroke(2));
            renderer.setSeriesShapesVisible(index, curve.xs().size() <= MOST_MARKERS);
            renderer.setSeriesShape(index, new Ellipse2D.Double(-2.5, -2.5, 5, 5));
        }
        return new XYPlot(data, axis(shortened(curves.xAxis())), axis(curves.yAxis()), renderer);
    }

    private static XYPlot columns(Block.Bars columns) {
        XIntervalSeries series = new XIntervalSeries("");
        int width = columns.bars().width();
        for (Details.Bar bar : columns.bars().bars()) {
            double left = bar.from() - 0.5;
            series.add(
                    left + width / 2.0,
                    left + 0.05 * width,
                    left + 0.95 * width,
                    100 * bar.share().value());
        }
        NumberAxis values = axis(columns.xAxis());
        values.setStandardTickUnits(new NumberTickUnitSource(true));
        return bars(series, values, "Games, %");
    }

    private static XYPlot bars(XIntervalSeries series, NumberAxis values, String lengthLabel) {
        XIntervalSeriesCollection data = new XIntervalSeriesCollection();
        data.addSeries(series);
        XYBarRenderer renderer = new XYBarRenderer();
        renderer.setBarPainter(new StandardXYBarPainter());
        renderer.setShadowVisible(false);
        renderer.setSeriesPaint(0, SERIES.get(0));
        NumberAxis shares = axis(lengthLabel);
        shares.setAutoRangeIncludesZero(true);
        return new XYPlot(data, values, shares, renderer);
    }

    private static NumberAxis axis(String label) {
        NumberAxis axis = styled(new NumberAxis(label));
        axis.setAutoRangeIncludesZero(false);
        axis.setAutoRangeMinimumSize(0.001);
        axis.setNumberFormatOverride(new DecimalFormat("0.######", DecimalFormatSymbols.getInstance(Locale.ROOT)));
        axis.setTickLabelInsets(new RectangleInsets(6, 14, 6, 14));
        return axis;
    }

    private static <A extends NumberAxis> A styled(A axis) {
        axis.setLabelFont(TEXT);
        axis.setLabelPaint(INK);
        axis.setTickLabelFont(TEXT);
        axis.setTickLabelPaint(INK);
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        return axis;
    }

    /** An end of an interval, or the value if it has none. */
    private static double or(double end, Estimate estimate) {
        return Double.isNaN(end) ? estimate.value() : end;
    }

    /** Cut in the middle, since labels tend to differ at their ends. The tables have them whole. */
    private static String shortened(String label) {
        int[] characters = label.replaceAll("\\p{Cc}", " ").codePoints().toArray();
        int half = LONGEST_LABEL / 2;
        return characters.length <= LONGEST_LABEL
                ? new String(characters, 0, characters.length)
                : new String(characters, 0, half) + "…" + new String(characters, characters.length - half, half);
    }
}
