package dev.dicelab.reports.svg;

import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.page.Chart;
import java.awt.BasicStroke;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.DefaultXYZDataset;

/** Draws figures on a grid: a stronger colour is a higher one, and an outline marks the band. */
final class HeatPlot {
    private static final int SHADES = 16;
    private static final int ROW = 30;

    private HeatPlot() {}

    static Sketch of(Chart.Heat heat, int width) {
        double forNames = Math.min(0.3 * width, Labels.widest(heat.rows()) + 1);
        double tile = (width - forNames - Sketch.AXES / 1.5) / heat.columns().size();
        double longest = Math.min(120, Labels.widest(heat.columns()) + 1);
        boolean upright = longest + 4 > tile;
        int tall = Math.max(ROW * Math.max(3, heat.rows().size()), Labels.upright(heat.down()));
        int height = tall + Sketch.AXES + (upright ? (int) longest - 14 : 0);
        NumberAxis columns = axis(heat.across(), width - forNames, heat.columns(), upright ? longest : tile);
        columns.setVerticalTickLabels(upright);
        NumberAxis rows = axis(heat.down(), tall, heat.rows(), forNames);
        rows.setInverted(true);

        List<Chart.Tile> tiles = heat.tiles().stream()
                .filter(each -> Double.isFinite(each.point().estimate().value()))
                .toList();
        List<Chart.Point> points = tiles.stream().map(Chart.Tile::point).toList();
        DefaultXYZDataset data = new DefaultXYZDataset();
        data.addSeries("", new double[][] {
            points.stream().mapToDouble(Chart.Point::at).toArray(),
            tiles.stream().mapToDouble(Chart.Tile::row).toArray(),
            points.stream().mapToDouble(point -> point.estimate().value()).toArray()
        });
        XYBlockRenderer renderer = new XYBlockRenderer();
        renderer.setPaintScale(shades(points));
        renderer.setDefaultToolTipGenerator(Marks.texts(List.of(points)));
        XYPlot plot = new XYPlot(data, columns, rows, renderer);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        double shrink = Math.min(
                1,
                (tile - 3)
                        / Math.max(
                                1,
                                Labels.widest(
                                        points.stream().map(Chart.Point::label).toList())));
        tiles.forEach(each -> mark(plot, each, shrink));
        return new Sketch(plot, height, List.of());
    }

    private static NumberAxis axis(String label, double room, List<String> names, double roomForEach) {
        Map<Double, String> places = new HashMap<>();
        names.forEach(name -> places.put((double) places.size(), Labels.fitted(name, roomForEach)));
        return Scales.names(label, room, places, -0.5, names.size() - 0.5);
    }

    private static void mark(XYPlot plot, Chart.Tile tile, double shrink) {
        double column = tile.point().at();
        XYTextAnnotation text = Labels.annotation(tile.point().label(), column, tile.row(), TextAnchor.CENTER);
        text.setFont(Labels.FONT.deriveFont((float) Math.floor(Labels.FONT.getSize() * shrink)));
        plot.addAnnotation(text);
        if (tile.place() != WinBand.Place.OUTSIDE) {
            BasicStroke stroke = tile.place() == WinBand.Place.INSIDE
                    ? new BasicStroke(2.5f)
                    : new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 10, new float[] {4, 3}, 0);
            double left = column - 0.47;
            double right = column + 0.47;
            double top = tile.row() - 0.43;
            double bottom = tile.row() + 0.43;
            // A box annotation is not drawn on an inverted axis.
            plot.addAnnotation(new XYPolygonAnnotation(
                    new double[] {left, top, right, top, right, bottom, left, bottom}, stroke, Ink.TEXT.solid()));
        }
    }

    /** The scale is at least four intervals long, so that luck does not look like a pattern. */
    private static LookupPaintScale shades(List<Chart.Point> points) {
        double low = points.stream()
                .mapToDouble(point -> point.estimate().value())
                .min()
                .orElse(0);
        double length = points.stream()
                .flatMapToDouble(point -> DoubleStream.of(
                        point.estimate().value() - low, 8 * point.estimate().halfWidth()))
                .filter(each -> each > 1e-9 * Math.abs(low) && Double.isFinite(each))
                .max()
                .orElse(1);
        LookupPaintScale scale = new LookupPaintScale(low, Double.MAX_VALUE, Ink.GRID.solid());
        IntStream.range(0, SHADES)
                .forEach(step -> scale.add(low + length * step / SHADES, Ink.BLUE.faded(0.12 + 0.45 * step / SHADES)));
        return scale;
    }
}
