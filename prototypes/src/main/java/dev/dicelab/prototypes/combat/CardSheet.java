package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Sheet;
import dev.dicelab.core.settings.Sheet.Row;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a sheet with a row per card into the map that {@code cards} would hold in YAML. */
final class CardSheet {
    private static final List<String> NEEDED = List.of("name", "element", "cost");
    private static final List<String> READ = Stream.of(NEEDED, List.of("copies", "effects"), Quantity.WORDS)
            .flatMap(List::stream)
            .toList();

    /** Every heading that has a meaning of its own. */
    static final List<String> COLUMNS =
            Stream.concat(READ.stream(), Sheet.NOTES.stream()).toList();

    private final List<String> known;
    private final List<String> columns;

    private CardSheet(Sheet sheet, Collection<String> counters) {
        known = Stream.concat(READ.stream(), counters.stream()).toList();
        columns = sheet.columns(known);
    }

    /** Letter case does not matter in a sheet. */
    private String spelt(String word) {
        return known.stream().filter(word::equalsIgnoreCase).findFirst().orElse(word.toLowerCase(Locale.ROOT));
    }

    /** Reads the sheet that a setting names. The prototype's counters can be columns too. */
    static Mapping read(Setting name, Path folder, Collection<String> counters) {
        if (!name.text().contains(".") || name.text().matches("(?i).*\\.(ya?ml|json|xlsx?|ods|numbers)")) {
            throw name.expected("a map of cards, or the name of a CSV or TSV file");
        }
        Path file = TextFile.locate(folder, name.text(), name::error);
        Sheet sheet = Sheet.read(TextFile.read(file, name::error), file.toString(), NEEDED);
        CardSheet reader = new CardSheet(sheet, counters);
        Map<String, Node> cards = new LinkedHashMap<>();
        for (Row row : sheet.rows()) {
            String card = reader.cell(row, "name");
            if (card.isEmpty()) {
                throw row.origin().error("name", "this row has no card name");
            }
            Node earlier = cards.put(card, reader.card(row));
            if (earlier != null) {
                throw row.origin()
                        .error(
                                "name",
                                Words.quote(card) + " is also on line "
                                        + earlier.origin().line());
            }
        }
        if (cards.isEmpty()) {
            throw sheet.header().origin().error("", "there are no cards below the header row");
        }
        return new Mapping(cards, sheet.header().origin());
    }

    private Mapping card(Row row) {
        Map<String, Node> card = new LinkedHashMap<>();
        List<Node> effects = new ArrayList<>();
        for (Map.Entry<String, String> entry : Sheet.cells(row, columns).entrySet()) {
            String column = entry.getKey();
            String cell = entry.getValue();
            if (cell.isEmpty() && (NEEDED.contains(column) || column.equals("copies"))) {
                throw row.origin().error(column, "the cell is empty");
            }
            if (cell.isEmpty() || column.equals("name")) {
                continue;
            }
            switch (column) {
                case "element" -> card.put(column, new Scalar(cell, false, row.origin()));
                case "cost", "copies" -> card.put(column, Sheet.number(cell, column, row));
                case "effects" ->
                    effects.addAll(
                            CardLine.read(cell, row.origin(), this::spelt, text -> Sheet.number(text, column, row)));
                default -> {
                    Scalar amount = Sheet.number(cell, column, row);
                    if (!amount.text().equals("0")) {
                        effects.add(new Mapping(Map.of(column, amount), row.origin()));
                    }
                }
            }
        }
        card.put("effects", new Sequence(effects, row.origin()));
        return new Mapping(card, row.origin());
    }

    private String cell(Row row, String column) {
        return row.cells().get(columns.indexOf(column));
    }
}
