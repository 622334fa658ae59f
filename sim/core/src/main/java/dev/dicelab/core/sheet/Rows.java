package dev.dicelab.core.sheet;

import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Gathers the rows of a sheet, within the limits that hold for every kind of file. */
final class Rows {
    /** As many as Excel has. */
    static final int MAX_COLUMNS = 16_384;

    private static final int MAX_CELLS = 200_000;

    private final List<Row> rows = new ArrayList<>();
    private NavigableMap<Integer, String> cells = new TreeMap<>();
    private int filled;
    private long characters;

    void put(int column, String cell) {
        characters += cell.length();
        String text = cell.replace('\u00A0', ' ').replace("\u200B", "").strip();
        if (!text.isEmpty()) {
            cells.put(column, text);
        }
    }

    void endRow(int width, Map<Integer, String> spoilt, Origin origin) {
        filled += cells.size();
        if (width > MAX_COLUMNS) {
            throw origin.error("a sheet has at most " + Numbers.grouped(MAX_COLUMNS) + " columns");
        }
        if (filled > MAX_CELLS) {
            throw origin.error("a sheet has at most " + Numbers.grouped(MAX_CELLS) + " cells that are not empty");
        }
        if (characters > TextFile.MAX_BYTES) {
            throw origin.error("a sheet has at most " + (TextFile.MAX_BYTES >> 20) + " MB of text");
        }
        if (!cells.isEmpty()) {
            rows.add(new Row(cells, width, Map.copyOf(spoilt), origin));
            cells = new TreeMap<>();
        }
    }

    void add(List<String> row, Origin origin) {
        for (int column = 0; column < Math.min(row.size(), MAX_COLUMNS); column++) {
            put(column, row.get(column));
        }
        endRow(row.size(), Map.of(), origin);
    }

    int size() {
        return rows.size();
    }

    List<Row> all() {
        return List.copyOf(rows);
    }
}
