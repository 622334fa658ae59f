package dev.dicelab.reports.svg;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * Boils Batik's SVG down to marks and their looks. Batik spells a look out on each mark, which is most of a chart's size;
 * here each look is written once a page. Clipping is dropped, since the axes leave room for every mark.
 */
final class Layers {
    private static final List<String> OF_FILLS = List.of("fill", "fill-opacity", "opacity");
    private static final List<String> OF_LINES =
            List.of("stroke", "stroke-opacity", "stroke-width", "stroke-dasharray", "opacity");
    private static final List<String> OF_TEXT = List.of("fill", "font-size");

    /** The name of each look's class. */
    private final Map<String, String> classes = new LinkedHashMap<>();

    String styles() {
        return classes.entrySet().stream()
                .map(look -> "." + look.getValue() + " { " + look.getKey() + " }")
                .collect(Collectors.joining("\n"));
    }

    List<Drawing.Layer> of(Element root) {
        List<Drawing.Layer> layers = new ArrayList<>();
        collect(root, layers);
        return layers;
    }

    private void collect(Element group, List<Drawing.Layer> layers) {
        for (Node node = group.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (!(node instanceof Element element) || element.getTagName().equals("defs")) {
                continue;
            }
            if (element.getTagName().equals("g")) {
                collect(element, layers);
            } else if (!element.getTagName().equals("text")
                    || !element.getTextContent().isBlank()) {
                String style = classes.computeIfAbsent(look(element), look -> "m" + classes.size());
                if (layers.isEmpty() || !layers.get(layers.size() - 1).style().equals(style)) {
                    layers.add(new Drawing.Layer(style, new ArrayList<>(), new ArrayList<>()));
                }
                add(element, layers.get(layers.size() - 1));
            }
        }
    }

    private static void add(Element mark, Drawing.Layer layer) {
        UnaryOperator<String> of = mark::getAttribute;
        switch (mark.getTagName()) {
            case "text" ->
                layer.texts()
                        .add(new Drawing.Words(
                                of.apply("x"),
                                of.apply("y"),
                                inherited(mark, "transform"),
                                mark.getTextContent().stripTrailing()));
            case "path" -> layer.outlines().add(of.apply("d"));
            case "line" ->
                layer.outlines()
                        .add("M" + of.apply("x1") + " " + of.apply("y1") + " " + of.apply("x2") + " " + of.apply("y2"));
            case "rect" ->
                layer.outlines()
                        .add("M" + of.apply("x") + " " + of.apply("y") + "h" + of.apply("width") + "v"
                                + of.apply("height") + "H" + of.apply("x") + "z");
            default -> throw new IllegalStateException("no chart has a mark such as " + mark.getTagName());
        }
    }

    /** Batik either fills a shape or outlines it. */
    private static String look(Element element) {
        boolean line = inherited(element, "fill").equals("none");
        return (line ? OF_LINES : element.getTagName().equals("text") ? OF_TEXT : OF_FILLS)
                .stream()
                        .filter(property -> !inherited(element, property).isEmpty())
                        .map(property -> property + ": " + Ink.themed(inherited(element, property)))
                        .collect(Collectors.joining("; ", line ? "fill: none; " : "", ""));
    }

    private static String inherited(Element element, String attribute) {
        return !element.hasAttribute(attribute) && element.getParentNode() instanceof Element parent
                ? inherited(parent, attribute)
                : element.getAttribute(attribute);
    }
}
