package dev.dicelab.reports.text;

import dev.dicelab.reports.page.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Aligns a grid. If it is too wide, columns of words wrap; if it still is, it goes on below with its key columns. */
final class TextTable {
    private static final String GAP = "  ";
    private static final int NARROWEST_WRAP = 26;

    private final Block.Grid grid;
    private final int[] widths;

    private final boolean colour;

    TextTable(Block.Grid grid, boolean colour) {
        this.colour = colour;
        this.grid = grid;
        widths = new int[grid.columns().size()];
        Arrays.setAll(
                widths, column -> cells(column).mapToInt(Terminal::width).max().orElse(0));
        int[] narrowest = new int[widths.length];
        Arrays.setAll(
                narrowest,
                column -> column(column).words() ? Math.max(NARROWEST_WRAP, longestWord(column)) : widths[column]);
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
        int keys = grid.keyColumns();
        int next = keys;
        do {
            List<Integer> columns =
                    new ArrayList<>(IntStream.range(0, keys).boxed().toList());
            int used = total(Arrays.copyOf(widths, keys));
            for (;
                    next < widths.length
                            && (columns.size() == keys || used + GAP.length() + widths[next] <= Terminal.WIDTH);
                    next++) {
                columns.add(next);
                used += GAP.length() + widths[next];
            }
            if (!lines.isEmpty()) {
                lines.add("");
            }
            lines.addAll(row(columns, column -> column(column).heading()));
            lines.addAll(row(columns, column -> "-".repeat(widths[column])));
            IntStream.range(0, grid.rowCount())
                    .forEach(row -> lines.addAll(
                            row(columns, column -> column(column).cells().get(row))));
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
                if (colour && column(columns.get(i)).verdicts()) {
                    text = Terminal.verdict(text);
                }
                joined.add(column(columns.get(i)).words() ? text + padding : padding + text);
            }
            lines.add(joined.toString().stripTrailing());
        }
        return lines;
    }

    private Stream<String> cells(int column) {
        return Stream.concat(Stream.of(column(column).heading()), column(column).cells().stream())
                .map(Terminal::plain);
    }

    private Block.Column column(int index) {
        return grid.columns().get(index);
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
