package dev.dicelab.core.sheet;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.SheetName;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * One table of cells.
 *
 * @param title its tab in a workbook, or the heading above it in Markdown; empty if it has none
 * @param source what errors call it
 * @param rows those that are not empty
 */
public record Sheet(String title, String source, List<Row> rows) {
    /** A header is looked for in so many rows. */
    public static final int HEADER_WITHIN = 50;

    /**
     * The sheet that a user names.
     *
     * @param likeness how much a row is like the header that the caller needs, or 0 if it is no such header. That picks
     *     the delimiter of a text, and the sheet of a workbook if none is named.
     */
    public static Sheet open(
            Path folder, String name, ToIntFunction<Row> likeness, Function<String, InputException> blame) {
        if (name.matches("(?i).*\\.(xlsb?|ods|numbers)")) {
            throw blame.apply(Words.quote(TextFile.withoutFolders(name))
                    + " is of a kind that dicelab does not read; save it as .xlsx or as 'CSV UTF-8'");
        }
        SheetName parts = SheetName.of(name);
        Path file = TextFile.locate(folder, parts.file(), blame);
        return parts.isWorkbook()
                ? Workbook.read(file, parts.tab(), likeness, blame)
                : Delimited.read(TextFile.read(file, blame), file.toString(), likeness);
    }

    /** That of the likeliest of the first rows. */
    public static int likeness(List<Row> rows, ToIntFunction<Row> likeness) {
        return rows.stream().limit(HEADER_WITHIN).mapToInt(likeness).max().orElse(0);
    }
}
