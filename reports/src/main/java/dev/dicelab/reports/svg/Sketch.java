package dev.dicelab.reports.svg;

import dev.dicelab.reports.page.Chart;
import java.util.List;
import org.jfree.chart.plot.XYPlot;

/**
 * A plot that is ready to be drawn.
 *
 * @param height without its legend
 * @param series their names
 */
record Sketch(XYPlot plot, int height, List<String> series) {
    /** The room that the axes and their labels take from the width or the height. */
    static final int AXES = 66;

    static Sketch of(Chart chart, int width) {
        if (chart instanceof Chart.Rows rows) {
            return RowsPlot.of(rows, width);
        }
        if (chart instanceof Chart.Curves curves) {
            return RangePlots.curves(curves, width);
        }
        if (chart instanceof Chart.Columns columns) {
            return RangePlots.columns(columns, width);
        }
        return chart instanceof Chart.Scatter scatter
                ? ScatterPlot.of(scatter, width)
                : HeatPlot.of((Chart.Heat) chart, width);
    }
}
