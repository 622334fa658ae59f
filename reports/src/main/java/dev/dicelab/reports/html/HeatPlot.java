package dev.dicelab.reports.html;

import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.page.Block;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.data.xy.DefaultXYZDataset;

/** Draws win rates on a grid: a darker tile is a higher one, and an outline marks the band. */
final class HeatPlot {
    private static final Color LIGHT = new Color(0xF4F8FB);
    private static final Color DARK = new Color(0x4BA3D9);

    private HeatPlot() {}

    static XYPlot of(Block.Heat heat) {
        double[][] values = new double[3][heat.tiles().size()];
        DoubleSummaryStatistics span =
                heat.tiles().stream().mapToDouble(Block.Tile::percent).summaryStatistics();
        XYBlockRenderer renderer = new XYBlockRenderer();
        renderer.setPaintScale(scale(span.getMin(), Math.max(span.getMax(), span.getMin() + 10)));
        for (int i = 0; i < heat.tiles().size(); i++) {
            Block.Tile tile = heat.tiles().get(i);
            values[0][i] = tile.column();
            values[1][i] = tile.row();
            values[2][i] = tile.percent();
        }
        DefaultXYZDataset data = new DefaultXYZDataset();
        data.addSeries("", values);
        SymbolAxis columns = Charts.symbols(heat.columns());
        columns.setInverted(false);
        columns.setLabel(Labels.fitted(heat.xAxis()));
        columns.setVerticalTickLabels(heat.crowded());
        SymbolAxis rows = Charts.symbols(heat.rows());
        rows.setLabel(Labels.fitted(heat.yAxis()));
        XYPlot plot = new XYPlot(data, columns, rows, renderer);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        heat.tiles().forEach(tile -> mark(plot, tile));
        return plot;
    }

    private static void mark(XYPlot plot, Block.Tile tile) {
        XYTextAnnotation text = new XYTextAnnotation(tile.text(), tile.column(), tile.row());
        text.setFont(Charts.TEXT.deriveFont(11f));
        text.setPaint(Color.BLACK);
        plot.addAnnotation(text);
        if (tile.place() != WinBand.Place.OUTSIDE) {
            BasicStroke stroke = tile.place() == WinBand.Place.INSIDE
                    ? new BasicStroke(2.5f)
                    : new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 10, new float[] {4, 3}, 0);
            double left = tile.column() - 0.47;
            double right = tile.column() + 0.47;
            double top = tile.row() - 0.43;
            double bottom = tile.row() + 0.43;
            // A box annotation is not drawn on an inverted axis.
            plot.addAnnotation(new XYPolygonAnnotation(
                    new double[] {left, top, right, top, right, bottom, left, bottom}, stroke, Charts.INK));
        }
    }

    private static LookupPaintScale scale(double low, double high) {
        int steps = 32;
        LookupPaintScale scale = new LookupPaintScale(low, high, LIGHT);
        for (int step = 0; step < steps; step++) {
            scale.add(
                    low + (high - low) * step / steps,
                    new Color(
                            LIGHT.getRed() + (DARK.getRed() - LIGHT.getRed()) * step / steps,
                            LIGHT.getGreen() + (DARK.getGreen() - LIGHT.getGreen()) * step / steps,
                            LIGHT.getBlue() + (DARK.getBlue() - LIGHT.getBlue()) * step / steps));
        }
        return scale;
    }
}
