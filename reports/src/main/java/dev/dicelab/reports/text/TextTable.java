package dev.dicelab.reports.text;

import dev.dicelab.reports.page.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** Aligns a grid. If it is too wide, columns of words wrap; if it still is, it goes on below with its first column. */
final class TextTable {
    private static final String GAP = "  ";
    private static final int NARROWEST_WRAP = 26;

    private final Table table;
    private final Set<Integer> words;
    private final int[] widths;

    TextTable(Block.Grid grid) {
        table = grid.table();
        words = grid.words();
        widths = new int[table.columnCount()];
        Arrays.setAll(
                widths, column -> cells(column).mapToInt(Terminal::width).max().orElse(0));
        int[] narrowest = new int[widths.length];
        Arrays.setAll(
                narrowest,
                column -> words.contains(column) ? Math.max(NARROWEST_WRAP, longestWord(column)) : widths[column]);
        int[] wrapped = widths.clone();
        while (total(wrapped) > Terminal.WIDTH) {
            Optional<Integer> widest = IntStream.range(0, wrapped.length)
                    .filter(column -> wrapped[column] > narrowest[column])
                    .boxed()
                    .max(Comparator.comparing(column -> wrapped[column]));
            if (widest.isEmpty()) {
                // It goes on below in any case, so only what could not stand beside anything wraps.
                Arrays.setAll(
                        widths, column -> Math.min(widths[column], Math.max(narrowest[column], Terminal.WIDTH / 2)));
                return;
            }
            wrapped[widest.get()]--;
        }
        System.arraycopy(wrapped, 0, widths, 0, widths.length);
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        int next = 1;
        do {
            List<Integer> columns = new ArrayList<>(List.of(0));
            int used = widths[0];
            for (;
                    next < widths.length
                            && (columns.size() == 1 || used + GAP.length() + widths[next] <= Terminal.WIDTH);
                    next++) {
                columns.add(next);
                used += GAP.length() + widths[next];
            }
            if (!lines.isEmpty()) {
                lines.add("");
            }
            lines.addAll(row(columns, column -> table.column(column).name()));
            lines.addAll(row(columns, column -> "-".repeat(widths[column])));
            IntStream.range(0, table.rowCount())
                    .forEach(row -> lines.addAll(row(columns, column -> table.getString(row, column))));
        } while (next < widths.length);
        return lines;
    }

    private List<String> row(List<Integer> columns, IntFunction<String> cell) {
        List<List<String>> wrapped = columns.stream()
                .map(column -> Terminal.wrap(cell.apply(column), widths[column]))
                .toList();
        List<String> lines = new ArrayList<>();
        for (int line = 0; line < wrapped.stream().mapToInt(List::size).max().orElse(0); line++) {
            StringJoiner joined = new StringJoiner(GAP);
            for (int i = 0; i < columns.size(); i++) {
                String text = line < wrapped.get(i).size() ? wrapped.get(i).get(line) : "";
                String padding = " ".repeat(Math.max(0, widths[columns.get(i)] - Terminal.width(text)));
                joined.add(words.contains(columns.get(i)) ? text + padding : padding + text);
            }
            lines.add(joined.toString().stripTrailing());
        }
        return lines;
    }

    private Stream<String> cells(int column) {
        return Stream.concat(Stream.of(table.column(column).name()), table.stringColumn(column).asList().stream())
                .map(Terminal::plain);
    }

    private int longestWord(int column) {
        return cells(column)
                .flatMap(cell -> Stream.of(cell.split(" ", -1)))
                .mapToInt(Terminal::width)
                .max()
                .orElse(0);
    }

    private static int total(int[] widths) {
        return IntStream.of(widths).sum() + GAP.length() * (widths.length - 1);
    }
}
