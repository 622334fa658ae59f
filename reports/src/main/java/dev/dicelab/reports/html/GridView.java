package dev.dicelab.reports.html;

import dev.dicelab.lab.json.StoredNumbers;
import dev.dicelab.reports.page.Block;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A table, as the template wants it.
 *
 * @param shape how it has to be rearranged where there is little room, or empty
 */
record GridView(String caption, String footnote, String shape, List<Cell> headings, List<List<Cell>> rows) {
    /** A column with longer text holds sentences. */
    private static final int LONGEST_NAME = 44;

    /** More columns do not fit across a sheet of paper. */
    private static final int MOST_ON_PAPER = 9;

    /** A column of sentences takes the room of so many others. */
    private static final int PROSE_WIDTH = 3;

    /** A number has no style, and a cell that sorts by its text no rank. */
    record Cell(String style, String rank, String text) {}

    static GridView of(Block.Grid grid) {
        List<String> styles = grid.columns().stream().map(GridView::style).toList();
        List<List<Cell>> rows = IntStream.range(0, grid.rowCount())
                .mapToObj(row -> IntStream.range(0, styles.size())
                        .mapToObj(i -> cell(grid.columns().get(i), styles.get(i), row))
                        .toList())
                .toList();
        return new GridView(
                grid.caption(),
                grid.footnote(),
                shape(styles),
                IntStream.range(0, styles.size())
                        .mapToObj(i -> new Cell(
                                styles.get(i), "", grid.columns().get(i).heading()))
                        .toList(),
                rows);
    }

    /** A table is broad on paper, and wordy on a phone. */
    private static String shape(List<String> styles) {
        int width = styles.stream()
                .mapToInt(style -> style.equals("prose") ? PROSE_WIDTH : 1)
                .sum();
        boolean wordy =
                styles.size() <= MOST_ON_PAPER && styles.get(styles.size() - 1).equals("prose");
        return ((width > MOST_ON_PAPER ? "broad " : "") + (wordy ? "wordy" : "")).strip();
    }

    private static String style(Block.Column column) {
        return !column.words()
                ? ""
                : column.cells().stream().anyMatch(text -> text.length() > LONGEST_NAME) ? "prose" : "words";
    }

    private static Cell cell(Block.Column column, String style, int row) {
        String text = column.cells().get(row);
        return new Cell(
                column.verdicts() ? style + " " + text.toLowerCase(Locale.ROOT) : style,
                column.ranks().isEmpty() ? "" : rank(column.ranks().get(row)),
                text);
    }

    /** As JavaScript reads it. */
    private static String rank(double value) {
        return Double.isFinite(value) ? StoredNumbers.figure(value, false) : Double.toString(value);
    }
}
