package dev.dicelab.reports.svg;

import dev.dicelab.core.settings.Setting;
import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;

/** The colours of charts. Each is drawn in a stand-in, which becomes a variable that the page's theme defines. */
enum Ink {
    TEXT,
    GRID,
    BAND,
    BLUE,
    RED,
    GREEN,
    PURPLE,
    ORANGE,
    SKY;

    private static final List<Ink> SERIES = List.of(BLUE, RED, GREEN, PURPLE, ORANGE, SKY);

    static Ink ofSeries(int index) {
        return SERIES.get(index);
    }

    Color solid() {
        return faded(1);
    }

    Color faded(double opacity) {
        return new Color(standIn(), 0, 1, (int) Math.round(255 * opacity));
    }

    /** The variable for a colour as Batik writes it. Any other value stays as it is. */
    static String themed(String value) {
        return Stream.of(values())
                .filter(ink -> value.equals("rgb(" + ink.standIn() + ",0,1)"))
                .map(ink -> "var(--" + Setting.word(ink) + ")")
                .findFirst()
                .orElse(value);
    }

    private int standIn() {
        return List.of(values()).indexOf(this);
    }
}
