package dev.dicelab.reports.csv;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.lab.results.Figure;
import dev.dicelab.lab.results.Json;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.text.Terminal;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.io.csv.CsvWriteOptions;

/** A table that is filled row by row. Columns come in the order first seen, and a row may leave any of them empty. */
public final class Csv {
    /** Without it, Excel reads a file in the machine's old encoding. */
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private final List<Map<String, String>> rows = new ArrayList<>();
    private final Set<String> columns = new LinkedHashSet<>();

    /** Starts a row, which the calls that follow fill. */
    public Csv row() {
        rows.add(new HashMap<>());
        return this;
    }

    public Csv text(String column, String value) {
        return put(column, guarded(value));
    }

    /** What is undefined is left empty. */
    Csv number(String column, double value) {
        return put(column, digits(value));
    }

    /** Four columns: the value under the name, then its {@code .low}, {@code .high} and {@code .method}. */
    Csv estimate(String name, Estimate estimate) {
        return number(name, estimate.value())
                .number(name + ".low", estimate.low())
                .number(name + ".high", estimate.high())
                .text(name + ".method", estimate.method());
    }

    Csv figures(List<Figure> figures) {
        figures.forEach(figure -> estimate(figure.metric().name(), figure.estimate()));
        return this;
    }

    public String write() {
        Table table = Table.create();
        for (String column : columns) {
            String name = guarded(column);
            // Tablesaw wants headings that differ by more than letter case.
            while (table.containsColumn(name)) {
                name += "_";
            }
            table.addColumns(StringColumn.create(name, rows.stream().map(row -> row.getOrDefault(column, ""))));
        }
        StringWriter text = new StringWriter();
        table.write().csv(CsvWriteOptions.builder(text).lineEnd("\n").build());
        return text.toString();
    }

    static String digits(double value) {
        if (Math.abs(value) < 1e15 && value == Math.rint(value)) {
            return Long.toString((long) value);
        }
        return Double.isFinite(value) ? Numbers.plain(value, Json.DIGITS) : "";
    }

    /** A spreadsheet would run text that starts like a formula, unless an apostrophe comes first, and a terminal would obey its escapes. */
    static String guarded(String typed) {
        String text = Terminal.plainLines(typed);
        String start = text.stripLeading();
        boolean formula = !start.isEmpty()
                && "=+-@".indexOf(start.charAt(0)) >= 0
                && Numbers.parse(text).isEmpty();
        return formula ? "'" + text : text;
    }

    private Csv put(String column, String value) {
        columns.add(column);
        rows.get(rows.size() - 1).put(column, value);
        return this;
    }
}
