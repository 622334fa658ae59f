package dev.dicelab.reports.svg;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** An axis with names at given places. JFreeChart's own has them at whole numbers only, and drops some where they crowd. */
final class NamedAxis extends NumberAxis {
    private static final long serialVersionUID = 1;

    private final transient Map<Double, String> names;

    NamedAxis(Map<Double, String> names) {
        this.names = new TreeMap<>(names);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        TextAnchor anchor = edge.equals(RectangleEdge.LEFT) || isVerticalTickLabels()
                ? TextAnchor.CENTER_RIGHT
                : edge.equals(RectangleEdge.RIGHT) ? TextAnchor.CENTER_LEFT : TextAnchor.TOP_CENTER;
        return names.entrySet().stream()
                .map(name -> new NumberTick(
                        name.getKey(), name.getValue(), anchor, anchor, isVerticalTickLabels() ? -Math.PI / 2 : 0))
                .toList();
    }
}
