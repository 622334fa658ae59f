package dev.dicelab.core.settings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table as a spreadsheet saves it, in CSV or TSV. The delimiter and the header row are found by looking for the
 * columns that the caller needs, so a title above the header and empty rows and columns do no harm.
 *
 * @param header the header row, in lower case
 * @param rows the rows below it that are not empty, each at least as wide as the header
 */
public record Sheet(Row header, List<Row> rows) {
    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN = 50;
    private static final String IGNORED = "#";

    /** Headings whose columns are ignored, unless the caller wants one. */
    public static final List<String> NOTES =
            List.of("notes", "note", "comments", "comment", "remarks", "description", "text", "flavor", "flavour");

    /** A whole number under a decimal comma. With three zeros it could as well be thousands. */
    private static final Pattern DECIMAL_COMMA = Pattern.compile("([0-9]+),0{1,2}");

    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");

    /** Cells with the spaces around them removed. */
    public record Row(List<String> cells, Origin origin) {}

    public static boolean isSheet(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.endsWith(".csv") || name.endsWith(".tsv");
    }

    /** The header is the first row that has most of the needed columns; it is an error if it lacks any. */
    public static Sheet read(String text, String source, List<String> needed) {
        Row best = new Row(List.of(), new Origin(source, 1));
        char delimiter = ',';
        for (char candidate : DELIMITERS) {
            for (Row row : rows(text, source, candidate, true)) {
                Row lower = new Row(
                        row.cells().stream()
                                .map(cell -> cell.toLowerCase(Locale.ROOT))
                                .toList(),
                        row.origin());
                if (found(lower, needed) > found(best, needed)) {
                    best = lower;
                    delimiter = candidate;
                }
            }
        }
        Row header = best;
        for (String column : needed) {
            if (!header.cells().contains(column)) {
                String slip = Words.likely(column, header.cells())
                        .map(near -> "; is " + Words.quote(near) + " misspelt?")
                        .orElse("");
                throw header.origin().error(column, "the header row needs this column" + slip);
            }
        }
        return new Sheet(
                header,
                rows(text, source, delimiter, false).stream()
                        .filter(row -> row.origin().line() > header.origin().line())
                        .filter(row -> !row.cells().stream().allMatch(String::isEmpty))
                        .map(row -> padded(row, header.cells().size()))
                        .toList());
    }

    /** The headings as these spell them. One for notes, or that starts with #, becomes just # and its column is ignored. */
    public List<String> columns(List<String> valid) {
        List<String> columns = header.cells().stream()
                .map(column -> valid.stream()
                        .filter(column::equalsIgnoreCase)
                        .findFirst()
                        .orElse(column.startsWith(IGNORED) || NOTES.contains(column) ? IGNORED : column))
                .toList();
        for (int i = 0; i < columns.size(); i++) {
            String column = columns.get(i);
            if (column.isEmpty() || column.equals(IGNORED)) {
                continue;
            }
            if (!valid.contains(column)) {
                throw header.origin()
                        .error(
                                column,
                                "unknown column" + Words.suggest(column, valid)
                                        + " (start a heading with # to have its column ignored)");
            }
            if (columns.indexOf(column) < i) {
                throw header.origin().error(column, "the column is repeated");
            }
        }
        return columns;
    }

    /** A row's cells by heading, without the ignored ones. */
    public static Map<String, String> cells(Row row, List<String> columns) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int i = 0; i < row.cells().size(); i++) {
            String column = i < columns.size() ? columns.get(i) : "";
            String cell = row.cells().get(i);
            if (column.isEmpty() && !cell.isEmpty()) {
                throw row.origin().error("", Words.quote(cell) + " is in column " + (i + 1) + ", which has no heading");
            }
            if (!column.isEmpty() && !column.equals(IGNORED)) {
                cells.put(column, cell);
            }
        }
        return cells;
    }

    /** A cell that should hold a whole number, freed of a spreadsheet's way of writing one. */
    public static Node.Scalar number(String cell, String column, Row row) {
        if (THOUSANDS.matcher(cell).matches()) {
            throw row.origin()
                    .error(column, Words.quote(cell) + " could be thousands or decimals; write it without the mark");
        }
        Matcher comma = DECIMAL_COMMA.matcher(cell);
        String text = comma.matches() ? comma.group(1) : cell;
        return new Node.Scalar(Numbers.parse(text).map(Numbers::plain).orElse(text), false, row.origin());
    }

    private static long found(Row row, List<String> needed) {
        return needed.stream().filter(row.cells()::contains).count();
    }

    private static Row padded(Row row, int width) {
        List<String> cells = new ArrayList<>(row.cells());
        while (cells.size() < width) {
            cells.add("");
        }
        return new Row(cells, row.origin());
    }

    /** With {@code guessing}, only the first rows are read, and a fault just means that the guess was wrong. */
    private static List<Row> rows(String text, String source, char delimiter, boolean guessing) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                List<String> cells = record.stream()
                        .map(cell -> cell.replace('\u00A0', ' ')
                                .replace("\u200B", "")
                                .strip())
                        .toList();
                if (!cells.stream().allMatch(String::isEmpty)) {
                    rows.add(new Row(cells, new Origin(source, line)));
                }
                line = (int) parser.getCurrentLineNumber() + 1;
                if (guessing && rows.size() == HEADER_WITHIN) {
                    break;
                }
            }
        } catch (IOException | UncheckedIOException e) {
            if (!guessing) {
                throw new Origin(source, line).error("", "a quoted cell in this row is not closed properly");
            }
        }
        return rows;
    }
}
