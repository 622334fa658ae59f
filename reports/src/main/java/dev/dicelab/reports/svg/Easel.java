package dev.dicelab.reports.svg;

import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.text.Terminal;
import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.entity.EntityCollection;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;

/** Draws the charts of one page. */
public final class Easel {
    static {
        // Otherwise text that runs upwards is drawn as the outlines of its letters.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    private final Layers layers = new Layers();

    /** Charts measure their text, which fails in several ways on a machine without fonts. */
    public static boolean hasFonts() {
        try {
            return Labels.width("x") > 0;
        } catch (RuntimeException | InternalError | LinkageError e) {
            return false;
        }
    }

    /** The style sheet of all that has been drawn. */
    public String styles() {
        return layers.styles();
    }

    public Drawing draw(Chart chart, int width) {
        Sketch sketch = Sketch.of(chart, width);
        JFreeChart whole = themed(sketch.plot());
        SVGGraphics2D graphics = graphics();
        int height = sketch.height();
        if (sketch.series().size() > 1) {
            LegendTitle legend = legend(sketch.series(), width);
            whole.addLegend(legend);
            height += (int) legend.arrange(
                            graphics, new RectangleConstraint(new Range(0, width - 14.0), new Range(0, width)))
                    .getHeight();
        }
        ChartRenderingInfo info = new ChartRenderingInfo();
        whole.draw(graphics, new Rectangle2D.Double(0, 0, width, height), info);
        return new Drawing(width, height, layers.of(graphics.getRoot()), spots(info.getEntityCollection()));
    }

    private static JFreeChart themed(XYPlot plot) {
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setDomainGridlinePaint(Ink.GRID.solid());
        plot.setRangeGridlinePaint(Ink.GRID.solid());
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        JFreeChart chart = new JFreeChart(null, Labels.FONT, plot, false);
        chart.setBackgroundPaint(null);
        chart.setPadding(new RectangleInsets(8, 2, 2, 12));
        return chart;
    }

    private static LegendTitle legend(List<String> names, int width) {
        LegendItemCollection items = new LegendItemCollection();
        for (String name : names) {
            items.add(new LegendItem(
                    Labels.fitted(name, width - Sketch.AXES),
                    Ink.ofSeries(items.getItemCount()).solid()));
        }
        LegendTitle legend = new LegendTitle(() -> items);
        legend.setPosition(RectangleEdge.TOP);
        legend.setItemFont(Labels.FONT);
        legend.setItemPaint(Ink.TEXT.solid());
        legend.setItemLabelPadding(new RectangleInsets(2, 2, 2, 14));
        return legend;
    }

    private static SVGGraphics2D graphics() {
        try {
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
            context.setComment(null);
            context.setPrecision(1);
            return new SVGGraphics2D(context, false);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("a chart could not be drawn", e);
        }
    }

    /** A bar of no length is still a pixel long. */
    private static List<Drawing.Spot> spots(EntityCollection entities) {
        List<Drawing.Spot> spots = new ArrayList<>();
        for (int i = 0; i < entities.getEntityCount(); i++) {
            ChartEntity entity = entities.getEntity(i);
            if (entity.getToolTipText() != null) {
                Rectangle area = entity.getArea().getBounds();
                spots.add(new Drawing.Spot(
                        area.x,
                        area.y,
                        Math.max(1, area.width),
                        Math.max(1, area.height),
                        Terminal.plain(entity.getToolTipText())));
            }
        }
        return spots;
    }
}
