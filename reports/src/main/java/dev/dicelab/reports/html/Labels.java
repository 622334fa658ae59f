package dev.dicelab.reports.html;

import dev.dicelab.reports.text.Terminal;

/** Makes users' names fit a chart. The tables have them whole. */
final class Labels {
    /** In columns, of which a wide character takes two. */
    private static final int LONGEST = 44;

    private Labels() {}

    /** Cut in the middle, since labels tend to differ at their ends. */
    static String fitted(String label) {
        String text = Terminal.plain(label);
        int[] characters = text.codePoints().toArray();
        for (int half = Math.min(LONGEST, characters.length) / 2; Terminal.width(text) > LONGEST + 1; half--) {
            text = new String(characters, 0, half) + "…" + new String(characters, characters.length - half, half);
        }
        // What this machine has no glyph for is measured as a narrow box, and the reader's font needs more room.
        long unmeasured = text.codePoints()
                .filter(character -> !Charts.TEXT.canDisplay(character))
                .count();
        return text + " ".repeat((int) (unmeasured * 3 + 1) / 2);
    }
}
