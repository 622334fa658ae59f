package dev.dicelab.reports.html;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.jfree.chart.JFreeChart;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Draws a chart as SVG that can stand inside a page. */
final class Svg {
    private static final int WIDTH = 760;

    private Svg() {}

    /** Charts measure their text, which fails in several ways on a machine without fonts. */
    static boolean hasFonts() {
        try {
            return new Font(Font.SANS_SERIF, Font.PLAIN, 12)
                            .getStringBounds("x", new FontRenderContext(null, true, true))
                            .getWidth()
                    > 0;
        } catch (RuntimeException | InternalError | LinkageError e) {
            return false;
        }
    }

    /** The prefix keeps its ids apart from those of the page's other charts. */
    static String draw(JFreeChart chart, int height, String idPrefix) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation()
                    .createDocument("http://www.w3.org/2000/svg", "svg", null);
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
            context.setComment(null);
            context.setPrecision(2);
            context.setIDGenerator(new SVGIDGenerator() {
                @Override
                public String generateID(String prefix) {
                    return super.generateID(idPrefix + prefix);
                }
            });
            SVGGraphics2D graphics = new SVGGraphics2D(context, false);
            chart.draw(graphics, new Rectangle2D.Double(0, 0, WIDTH, height));
            Element root = graphics.getRoot();
            root.setAttribute("viewBox", "0 0 " + WIDTH + " " + height);
            root.setAttribute("role", "img");
            StringWriter text = new StringWriter();
            graphics.stream(root, text, false, false);
            String svg = text.toString().replace(System.lineSeparator(), "\n");
            // Batik gives the same id to the definitions of every drawing, and breaks lines inside tags.
            return svg.substring(svg.indexOf("<svg"))
                    .replace(" id=\"genericDefs\"", "")
                    .replaceAll("\n *(/?>)", "$1");
        } catch (IOException | ParserConfigurationException e) {
            throw new IllegalStateException("a chart could not be drawn", e);
        }
    }
}
