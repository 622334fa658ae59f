package dev.dicelab.core.piece;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Sheet;
import dev.dicelab.core.settings.TextFile;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a table from a sheet with a column {@code text}, and perhaps a column {@code weight}. */
final class SheetTable {
    private static final String TEXT = "text";
    private static final String WEIGHT = "weight";

    private SheetTable() {}

    static RowTable read(String name, String content, String source, Faults faults) {
        Sheet sheet = Sheet.read(content, source, List.of(TEXT), faults);
        List<String> columns = sheet.columns(List.of(TEXT, WEIGHT), faults);
        List<Node> rows = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            Map<String, Node> entries = new LinkedHashMap<>();
            Sheet.cells(row, columns, faults)
                    .forEach((column, cell) -> entries.put(
                            column,
                            column.equals(WEIGHT)
                                    ? faults.attempt(() -> Sheet.number(cell, column, row))
                                            .orElse(new Node.Scalar("1", false, row.origin()))
                                    : new Node.Scalar(cell, true, row.origin())));
            rows.add(new Node.Mapping(entries, row.origin()));
        }
        List<String> warnings = new ArrayList<>();
        if (endsInTotal(rows)) {
            warnings.add(TextFile.withoutFolders(source) + ":"
                    + rows.remove(rows.size() - 1).origin().line()
                    + ": this row holds the sum of the weights above it, so it is left out");
        }
        RowTable table = Pieces.table(
                name, faults.watch(new Node.Sequence(rows, sheet.header().origin())));
        return new RowTable(name, table.table(), table.texts(), warnings);
    }

    private static boolean endsInTotal(List<Node> rows) {
        List<BigDecimal> weights = rows.stream()
                .map(row -> new Setting("", row)
                        .find(WEIGHT)
                        .flatMap(Setting::decimal)
                        .orElse(BigDecimal.ONE))
                .toList();
        int last = rows.size() - 1;
        return last > 0
                && new Setting("", rows.get(last)).get(TEXT).node() instanceof Node.Scalar label
                && (label.text().matches(":?") || Sheet.isTotal(label.text()))
                && weights.subList(0, last).stream()
                                .reduce(BigDecimal.ZERO, BigDecimal::add)
                                .compareTo(weights.get(last))
                        == 0;
    }
}
