package dev.dicelab.reports.svg;

import java.util.List;

/** A chart at one size. */
public record Drawing(int width, int height, List<Layer> layers, List<Spot> spots) {
    /**
     * Marks that look alike.
     *
     * @param style the name of a class in {@link Easel#styles}
     * @param outlines the parts of one SVG path
     */
    public record Layer(String style, List<String> outlines, List<Words> texts) {}

    /** The transform is empty unless the text is turned. */
    public record Words(String x, String y, String transform, String text) {}

    /** Where a point lies, and what a reader who points at it is told. */
    public record Spot(int x, int y, int width, int height, String text) {}
}
