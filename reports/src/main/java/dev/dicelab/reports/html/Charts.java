package dev.dicelab.reports.html;

import dev.dicelab.lab.results.Details;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.page.Block;
import dev.dicelab.reports.text.Terminal;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.ui.Layer;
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

    static final Color INK = new Color(0x333B44);
    private static final Color GRID = new Color(0xE1E5EA);
    static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    private static final Color BAND = new Color(0xDDE2E6);
    private static final Color PALE = new Color(0xA9D3EE);
    private static final int MOST_MARKERS = 100;

    private Charts() {}

    static JFreeChart of(Block.Chart block) {
        XYPlot plot = block instanceof Block.Forest forest
                ? forest(forest)
                : block instanceof Block.Curves curves
                        ? curves(curves)
                        : block instanceof Block.Shares shares
                                ? shares(shares)
                                : block instanceof Block.Heat heat ? HeatPlot.of(heat) : columns((Block.Bars) block);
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
        if (block instanceof Block.Heat heat) {
            int names = heat.columns().stream()
                    .mapToInt(name -> Terminal.width(Labels.fitted(name)))
                    .max()
                    .orElse(0);
            return 70 + 30 * Math.max(3, heat.rows().size()) + (heat.crowded() ? 7 * names : 0);
        }
        int rows = block instanceof Block.Forest forest
                ? forest.labels().size()
                : block instanceof Block.Shares shares ? shares.labels().size() : 0;
        return rows > 0 ? 66 + (rows > 12 ? 24 : 28) * rows : 260;
    }

    private static XYPlot forest(Block.Forest forest) {
        NumberAxis values = axis(forest.axis());
        values.setAutoRangeStickyZero(false);
        XIntervalSeries series = new XIntervalSeries("", false, true);
        for (int row = 0; row < forest.estimates().size(); row++) {
            Estimate estimate = forest.estimates().get(row);
            series.add(estimate.value(), or(estimate.low(), estimate), or(estimate.high(), estimate), row);
        }
        XIntervalSeriesCollection data = new XIntervalSeriesCollection();
        data.addSeries(series);
        XYPlot plot = new XYPlot(data, values, symbols(forest.labels()), dots(SERIES.get(0)));
        if (forest.differences()) {
            values.setAutoRangeIncludesZero(true);
            plot.addDomainMarker(new ValueMarker(0, INK, new BasicStroke(1)));
        }
        if (forest.band() != null) {
            plot.addDomainMarker(shade(forest.band(), values), Layer.BACKGROUND);
        }
        return plot;
    }

    private static XYErrorRenderer dots(Color colour) {
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setCapLength(8);
        renderer.setDrawYError(false);
        renderer.setErrorStroke(new BasicStroke(2));
        renderer.setSeriesPaint(0, colour);
        renderer.setSeriesShape(0, new Ellipse2D.Double(-3.5, -3.5, 7, 7));
        return renderer;
    }

    /** Widens the axis until the band's edges show. */
    private static IntervalMarker shade(Block.Range band, ValueAxis axis) {
        DoubleSummaryStatistics span = DoubleStream.of(
                        axis.getLowerBound(), axis.getUpperBound(), band.min(), band.max())
                .filter(Double::isFinite)
                .summaryStatistics();
        double margin = 0.03 * (span.getMax() - span.getMin());
        axis.setRange(span.getMin() - margin, span.getMax() + margin);
        return new IntervalMarker(
                Math.max(band.min(), axis.getLowerBound()),
                Math.min(band.max(), axis.getUpperBound()),
                BAND,
                new BasicStroke(0),
                null,
                null,
                0.7f);
    }

    static SymbolAxis symbols(List<String> labels) {
        SymbolAxis rows =
                styled(new SymbolAxis(null, labels.stream().map(Labels::fitted).toArray(String[]::new)));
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
        XYPlot plot = bars(series, symbols(shares.labels()), shares.axis());
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        if (!shares.estimates().isEmpty()) {
            YIntervalSeries estimates = new YIntervalSeries("");
            for (int row = 0; row < shares.estimates().size(); row++) {
                Estimate estimate = shares.estimates().get(row);
                estimates.add(row, estimate.value(), estimate.low(), estimate.high());
            }
            YIntervalSeriesCollection data = new YIntervalSeriesCollection();
            data.addSeries(estimates);
            XYErrorRenderer renderer = dots(INK);
            renderer.setDrawXError(false);
            renderer.setDrawYError(true);
            plot.getRenderer().setSeriesPaint(0, PALE);
            plot.setDataset(1, data);
            plot.setRenderer(1, renderer);
            plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        }
        return plot;
    }

    private static XYPlot curves(Block.Curves curves) {
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(0.2f);
        for (Block.Curve curve : curves.curves()) {
            int index = data.getSeriesCount();
            YIntervalSeries series = new YIntervalSeries(Labels.fitted(curve.name()));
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
        NumberAxis along = axis(Labels.fitted(curves.xAxis()));
        if (curves.curves().stream().flatMap(curve -> curve.xs().stream()).allMatch(x -> x == Math.rint(x))) {
            along.setStandardTickUnits(new NumberTickUnitSource(true));
        }
        XYPlot plot = new XYPlot(data, along, axis(curves.yAxis()), renderer);
        if (curves.band() != null) {
            plot.addRangeMarker(shade(curves.band(), plot.getRangeAxis()), Layer.BACKGROUND);
        }
        return plot;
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
}
