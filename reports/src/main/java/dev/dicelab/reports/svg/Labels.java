package dev.dicelab.reports.svg;

import dev.dicelab.reports.text.Terminal;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.List;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.ui.TextAnchor;

/** Makes users' names fit a chart. The tables have them whole. */
final class Labels {
    static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    private static final FontRenderContext SCREEN = new FontRenderContext(null, true, true);

    private static final int LONGEST_UPRIGHT = 200;

    private Labels() {}

    /** In pixels, with the room that {@link #fitted} leaves. */
    static double width(String label) {
        return FONT.getStringBounds(padded(Terminal.plain(label)), SCREEN).getWidth();
    }

    /** How tall a plot of few rows must be for the name of their axis to fit beside them. */
    static int upright(String label) {
        return (int) Math.min(LONGEST_UPRIGHT, width(label) + 1);
    }

    static double widest(List<String> labels) {
        return labels.stream().mapToDouble(Labels::width).max().orElse(0);
    }

    /** Cut in the middle, since labels tend to differ at their ends. No character is less than 3 pixels wide. */
    static String fitted(String label, double room) {
        String text = Terminal.plain(label);
        int[] characters = text.codePoints().toArray();
        for (int half = Math.min((int) room / 3, characters.length - 1) / 2; half > 0 && width(text) > room; half--) {
            text = new String(characters, 0, half) + "…" + new String(characters, characters.length - half, half);
        }
        return padded(text);
    }

    /** What this machine has no glyph for is measured as a narrow box, and the reader's font needs more room. */
    private static String padded(String text) {
        long unmeasured = text.codePoints()
                .filter(character -> !FONT.canDisplay(character))
                .count();
        return text + " ".repeat((int) (unmeasured * 3 + 1) / 2);
    }

    static XYTextAnnotation annotation(String text, double x, double y, TextAnchor anchor) {
        XYTextAnnotation annotation = new XYTextAnnotation(text, x, y);
        annotation.setFont(FONT);
        annotation.setPaint(Ink.TEXT.solid());
        annotation.setTextAnchor(anchor);
        return annotation;
    }
}
