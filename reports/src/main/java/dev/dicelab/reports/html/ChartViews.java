package dev.dicelab.reports.html;

import dev.dicelab.reports.page.Chart;
import dev.dicelab.reports.svg.Drawing;
import dev.dicelab.reports.svg.Easel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The charts of a page, as the templates want them. */
final class ChartViews {
    private static final int WIDE = 580;

    /** What a phone has room for. */
    private static final int NARROW = 350;

    private static final String NO_FONTS = "The report has no charts, because Java could not load a font. "
            + "Install fontconfig and a font, such as Debian's packages fontconfig and fonts-dejavu-core.";

    private static final String NO_DESKTOP =
            "The report has no charts, because this Java lacks the module java.desktop. "
                    + "Use a whole JDK or JRE to get them.";

    private final List<String> warnings = new ArrayList<>();
    private @Nullable Easel easel;

    /** The page shows the one of its sizes that fits. Without any, it shows the excuse. */
    record Picture(String title, List<Sized> sizes, List<String> excuses) {}

    record Sized(String size, Drawing drawing) {}

    /** A small one is drawn once only. */
    Picture of(Chart chart, boolean small) {
        if (easel == null && warnings.isEmpty()) {
            // Without the module, Easel cannot even be loaded.
            if (ModuleLayer.boot().findModule("java.desktop").isEmpty()) {
                warnings.add(NO_DESKTOP);
            } else if (Easel.hasFonts()) {
                easel = new Easel();
            } else {
                warnings.add(NO_FONTS);
            }
        }
        if (easel == null) {
            return new Picture(chart.title(), List.of(), warnings());
        }
        return new Picture(
                chart.title(),
                small
                        ? List.of(new Sized("small", easel.draw(chart, NARROW)))
                        : List.of(
                                new Sized("wide", easel.draw(chart, WIDE)),
                                new Sized("narrow", easel.draw(chart, NARROW))),
                List.of());
    }

    String styles() {
        return easel == null ? "" : easel.styles();
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }
}
