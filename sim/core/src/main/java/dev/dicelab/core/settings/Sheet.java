package dev.dicelab.core.settings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table as a spreadsheet saves it, in CSV or TSV. The delimiter and the header row are found by looking for the
 * columns that the caller needs, so a title above the header and empty rows and columns do no harm.
 *
 * @param above the rows before the header that are not empty
 * @param header the header row, in lower case
 * @param rows the rows below it that are not empty
 */
public record Sheet(List<Row> above, Row header, List<Row> rows) {
    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN = 50;
    private static final int MAX_CELLS = 200_000;
    /** As many as Excel has. */
    private static final int MAX_COLUMNS = 16_384;

    private static final String IGNORED = "#";

    /** Headings whose columns are ignored, unless the caller wants one. */
    public static final List<String> NOTES =
            List.of("notes", "note", "comments", "comment", "remarks", "description", "text", "flavor", "flavour");

    /** A whole number under a decimal comma. With three zeros it could as well be thousands. */
    private static final Pattern DECIMAL_COMMA = Pattern.compile("([0-9]+),0{1,2}");

    static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");
    static final String AMBIGUOUS = " could be thousands or decimals; write it without the mark";

    /** Cells with the spaces around them removed, up to the last that is not empty. */
    public record Row(List<String> cells, Origin origin) {
        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    public static boolean isSheet(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.endsWith(".csv") || name.endsWith(".tsv");
    }

    /** Whether this is what people call a row of sums. */
    public static boolean isTotal(String label) {
        return label.matches("(?i)((grand )?totals?|sum):?");
    }

    /** The header is the first row that has most of the needed columns; it is an error if it lacks any. */
    public static Sheet read(String text, String source, List<String> needed) {
        return Faults.gather(faults -> read(text, source, needed, faults));
    }

    /** The same, but a misspelt heading is only noted, and is read as it was meant. */
    public static Sheet read(String text, String source, List<String> needed, Faults faults) {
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
        Row header = complete(best, needed, faults);
        List<Row> all = rows(text, source, delimiter, false);
        int line = header.origin().line();
        return new Sheet(
                all.stream().filter(row -> row.origin().line() < line).toList(),
                header,
                all.stream().filter(row -> row.origin().line() > line).toList());
    }

    private static Row complete(Row header, List<String> needed, Faults faults) {
        if (header.cells().isEmpty()) {
            throw header.origin()
                    .error(
                            "",
                            "expected a header row with the "
                                    + (needed.size() == 1 ? "column " : "columns ")
                                    + Words.list(
                                            needed.stream().map(Words::quote).toList(), "and"));
        }
        List<String> headings = new ArrayList<>(header.cells());
        List<InputException> missing = new ArrayList<>();
        for (String column : needed) {
            if (!headings.contains(column)) {
                Optional<String> slip = Words.likely(
                        column,
                        headings.stream()
                                .filter(other -> !needed.contains(other))
                                .toList());
                slip.ifPresent(near -> headings.set(headings.indexOf(near), column));
                missing.add(header.origin()
                        .error(
                                column,
                                "the header row needs this column"
                                        + slip.map(near -> "; is " + Words.quote(near) + " misspelt?")
                                                .orElse("")));
            }
        }
        if (!headings.containsAll(needed)) {
            throw InputException.together(missing);
        }
        missing.forEach(faults::note);
        return new Row(headings, header.origin());
    }

    /**
     * The headings as these spell them. One for notes, or that starts with #, becomes just # and its column is ignored,
     * as is one that is at fault.
     */
    public List<String> columns(List<String> valid, Faults faults) {
        List<String> columns = new ArrayList<>();
        for (String heading : header.cells()) {
            Optional<String> known =
                    valid.stream().filter(heading::equalsIgnoreCase).findFirst();
            if (known.isPresent() && columns.contains(known.get())) {
                faults.note(header.origin().error(known.get(), "the column is repeated"));
                known = Optional.empty();
            } else if (known.isEmpty()
                    && !heading.isEmpty()
                    && !heading.startsWith(IGNORED)
                    && !NOTES.contains(heading)) {
                faults.note(header.origin()
                        .error(
                                heading,
                                "unknown column" + Words.suggest(heading, valid)
                                        + " (start a heading with # to have its column ignored)"));
            }
            columns.add(known.orElse(heading.isEmpty() ? "" : IGNORED));
        }
        return columns;
    }

    /** A row's cells by heading, without the ignored ones. */
    public static Map<String, String> cells(Row row, List<String> columns, Faults faults) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int i = 0; i < Math.max(row.cells().size(), columns.size()); i++) {
            String column = i < columns.size() ? columns.get(i) : "";
            String cell = row.cell(i);
            if (column.isEmpty() && !cell.isEmpty()) {
                faults.note(row.origin()
                        .error("", Words.quote(cell) + " is in column " + (i + 1) + ", which has no heading"));
            }
            if (!column.isEmpty() && !column.equals(IGNORED)) {
                cells.put(column, cell);
            }
        }
        return cells;
    }

    /** A cell that should hold a whole number, freed of a spreadsheet's way of writing one. */
    public static Node.Scalar number(String typed, String column, Row row) {
        String cell = Words.narrow(typed);
        if (THOUSANDS.matcher(cell).matches()) {
            throw row.origin().error(column, Words.quote(cell) + AMBIGUOUS);
        }
        Matcher comma = DECIMAL_COMMA.matcher(cell);
        String text = comma.matches() ? comma.group(1) : typed;
        return new Node.Scalar(Numbers.parse(text).map(Numbers::plain).orElse(text), false, row.origin());
    }

    private static long found(Row row, List<String> needed) {
        return needed.stream().filter(row.cells()::contains).count();
    }

    private static List<String> tidy(CSVRecord record) {
        List<String> cells = new ArrayList<>();
        for (String cell : record.values()) {
            String text = cell.replace('\u00A0', ' ').replace("\u200B", "").strip();
            cells.add(text.isEmpty() ? "" : text);
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return List.copyOf(cells);
    }

    /** Between tabs a quote mark is often just text. Where it is meant to quote, it closes, and never around a tab. */
    private static boolean quotesItsCells(String text, CSVFormat tabbed) {
        try (CSVParser parser = CSVParser.parse(text, tabbed)) {
            return parser.stream()
                    .flatMap(CSVRecord::stream)
                    .noneMatch(cell -> cell.contains("\t") && cell.contains("\n"));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    /** Two stray quote marks, such as ditto marks, make one cell of all the rows between them. */
    private static void refuseSwallowedRows(CSVRecord record, char delimiter, Origin origin) {
        // In prose a comma has a space after it.
        String bare = Pattern.quote(String.valueOf(delimiter)) + "(?! )";
        for (int column = 0; column < record.size(); column++) {
            String cell = record.get(column);
            int least = Math.max(2, column);
            if (cell.indexOf('\n') >= 0 && cell.lines().skip(1).anyMatch(line -> line.split(bare, -1).length > least)) {
                throw origin.error(
                        "",
                        "a quote mark in column " + (column + 1)
                                + " makes one cell of the rows below it; remove the mark, or put the cell in quotes and double it");
            }
        }
    }

    /** With {@code guessing}, only the first rows are read, and a fault just means that the guess was wrong. */
    private static List<Row> rows(String text, String source, char delimiter, boolean guessing) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        if (delimiter == '\t' && !quotesItsCells(text, format)) {
            format = format.builder().setQuote(null).get();
        }
        List<Row> rows = new ArrayList<>();
        int line = 1;
        int filled = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                Origin origin = new Origin(source, line);
                if (record.size() > MAX_COLUMNS && guessing) {
                    break;
                }
                if (record.size() > MAX_COLUMNS) {
                    throw origin.error("", "a sheet has at most " + Numbers.grouped(MAX_COLUMNS) + " columns");
                }
                List<String> cells = tidy(record);
                if (!guessing) {
                    refuseSwallowedRows(record, delimiter, origin);
                }
                if (!cells.isEmpty()) {
                    rows.add(new Row(cells, origin));
                }
                filled += cells.size() - Collections.frequency(cells, "");
                if (filled > MAX_CELLS && !guessing) {
                    throw origin.error(
                            "", "a sheet has at most " + Numbers.grouped(MAX_CELLS) + " cells that are not empty");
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
