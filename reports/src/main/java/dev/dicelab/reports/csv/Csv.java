package dev.dicelab.reports.csv;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.json.StoredNumbers;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.reports.text.Terminal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.csv.CSVFormat;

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

    public Csv word(String column, Enum<?> value) {
        return text(column, Setting.word(value));
    }

    public Csv number(String column, OptionalLong value) {
        return put(column, value.isPresent() ? Long.toString(value.getAsLong()) : "");
    }

    /** What is undefined is left empty. */
    public Csv number(String column, double value) {
        return put(column, digits(value));
    }

    /** Four columns: the value under the name, then its {@code .low}, {@code .high} and {@code .method}. */
    public Csv estimate(String name, Estimate estimate) {
        return number(name, estimate.value())
                .number(name + ".low", estimate.low())
                .number(name + ".high", estimate.high())
                .text(name + ".method", estimate.method());
    }

    public Csv estimates(Map<String, Estimate> byMetric) {
        byMetric.forEach(this::estimate);
        return this;
    }

    /** A column for each path that was changed. */
    public Csv changes(Map<String, Node> set) {
        set.forEach((path, value) -> text("set." + path, YamlWriter.inline(value)));
        return this;
    }

    public String write() {
        // Many programs that read tables want headings that differ by more than letter case.
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<String> headings = new ArrayList<>();
        for (String column : columns) {
            String name = guarded(column);
            while (!taken.add(name)) {
                name += "_";
            }
            headings.add(name);
        }
        StringBuilder text = new StringBuilder(line(headings));
        rows.forEach(row -> text.append(line(
                columns.stream().map(column -> row.getOrDefault(column, "")).toList())));
        return text.toString();
    }

    /** One row with its end. Text must be {@link #guarded} first. */
    public static String line(List<?> cells) {
        return CSVFormat.DEFAULT.format(cells.toArray()) + "\n";
    }

    static String digits(double value) {
        if (Math.abs(value) < 1e15 && value == Math.rint(value)) {
            return Long.toString((long) value);
        }
        return Double.isFinite(value) ? Numbers.plain(value, StoredNumbers.DIGITS) : "";
    }

    /** A spreadsheet would run text that starts like a formula, unless an apostrophe comes first, and a terminal would obey its escapes. */
    public static String guarded(String typed) {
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
