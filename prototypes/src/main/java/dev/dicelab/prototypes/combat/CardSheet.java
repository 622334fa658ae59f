package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import dev.dicelab.core.settings.Numbers;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a sheet with a row per card into the map that {@code cards} would hold in YAML. */
final class CardSheet {
    private static final List<String> NEEDED = List.of("name", "element", "cost");
    private static final List<String> NOTES =
            List.of("notes", "note", "comments", "comment", "remarks", "description", "text", "flavor", "flavour");
    static final List<String> COLUMNS = Stream.of(NEEDED, List.of("copies", "effects"), Quantity.WORDS, NOTES)
            .flatMap(List::stream)
            .toList();
    /** A whole number under a decimal comma. With three zeros it could as well be thousands. */
    private static final Pattern DECIMAL_COMMA = Pattern.compile("([0-9]+),0{1,2}");

    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");

    private final List<String> known;
    private final List<String> columns;

    private CardSheet(Row header, Collection<String> counters) {
        known = Stream.concat(COLUMNS.stream(), counters.stream()).toList();
        columns = header.cells().stream()
                .map(column -> column.startsWith("#") ? NOTES.get(0) : spelt(column))
                .toList();
        for (int i = 0; i < columns.size(); i++) {
            String column = columns.get(i);
            if (!column.isEmpty() && !known.contains(column)) {
                throw header.origin()
                        .error(
                                column,
                                "unknown column" + Words.suggest(column, known)
                                        + " (start a heading with # to have its column ignored)");
            }
            if (!column.isEmpty() && !NOTES.contains(column) && columns.indexOf(column) < i) {
                throw header.origin()
                        .error(column, "the column is repeated; list a repeated effect in an 'effects' column");
            }
        }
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
        CardSheet reader = new CardSheet(sheet.header(), counters);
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
        for (int i = 0; i < row.cells().size(); i++) {
            String column = i < columns.size() ? columns.get(i) : "";
            String cell = row.cells().get(i);
            if (cell.isEmpty() && (NEEDED.contains(column) || column.equals("copies"))) {
                throw row.origin().error(column, "the cell is empty");
            }
            if (cell.isEmpty() || column.equals("name") || NOTES.contains(column)) {
                continue;
            }
            switch (column) {
                case "" ->
                    throw row.origin()
                            .error("", Words.quote(cell) + " is in column " + (i + 1) + ", which has no heading");
                case "element" -> card.put(column, new Scalar(cell, false, row.origin()));
                case "cost", "copies" -> card.put(column, amount(cell, column, row));
                case "effects" ->
                    effects.addAll(CardLine.read(cell, row.origin(), this::spelt, text -> amount(text, column, row)));
                default -> {
                    Scalar amount = amount(cell, column, row);
                    if (!amount.text().equals("0")) {
                        effects.add(new Mapping(Map.of(column, amount), row.origin()));
                    }
                }
            }
        }
        card.put("effects", new Sequence(effects, row.origin()));
        return new Mapping(card, row.origin());
    }

    private static Scalar amount(String cell, String column, Row row) {
        if (THOUSANDS.matcher(cell).matches()) {
            throw row.origin()
                    .error(column, Words.quote(cell) + " could be thousands or decimals; write it without the mark");
        }
        Matcher comma = DECIMAL_COMMA.matcher(cell);
        String text = comma.matches() ? comma.group(1) : cell;
        return new Scalar(Numbers.parse(text).map(Numbers::plain).orElse(text), false, row.origin());
    }

    private String cell(Row row, String column) {
        return row.cells().get(columns.indexOf(column));
    }
}
