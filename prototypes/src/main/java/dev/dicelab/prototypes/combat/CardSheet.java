package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Sheet;
import dev.dicelab.core.settings.Sheet.Row;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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

    /** As many as a YAML file can have. */
    private static final int MAX_VALUES = 200_000;
    /** No such effect. Spreadsheets show a dash for 0 in their accounting format. */
    private static final List<String> NOTHING = List.of("", "0", "-", "–", "—");

    private final List<String> known;
    private final List<String> columns;
    private final Faults faults;

    private CardSheet(Sheet sheet, Collection<String> counters, Faults faults) {
        this.faults = faults;
        known = Stream.concat(READ.stream(), counters.stream()).toList();
        columns = sheet.columns(known, faults);
    }

    /** Letter case does not matter in a sheet. */
    private String spelt(String word) {
        return known.stream().filter(word::equalsIgnoreCase).findFirst().orElse(word.toLowerCase(Locale.ROOT));
    }

    /** Reads the sheet that a setting names, in which counters can be columns too. A card with a bad cell is kept. */
    static Mapping read(Setting name, Path folder, Collection<String> counters, Faults faults) {
        if (!name.text().contains(".") || name.text().matches("(?i).*\\.(ya?ml|json|xlsx?|ods|numbers)")) {
            throw name.expected("a map of cards, or the name of a CSV or TSV file");
        }
        Path file = TextFile.locate(folder, name.text(), name::error);
        Sheet sheet = Sheet.read(TextFile.read(file, name::error), file.toString(), NEEDED, faults);
        CardSheet reader = new CardSheet(sheet, counters, faults);
        reader.refuseLostCards(sheet);
        Map<String, Node> cards = new LinkedHashMap<>();
        Map<String, Row> seen = new HashMap<>();
        int values = 0;
        BigDecimal costs = BigDecimal.ZERO;
        for (Row row : sheet.rows()) {
            String cardName = row.cell(reader.columns.indexOf("name"));
            Map<String, String> cells = Sheet.cells(row, reader.columns, faults);
            if (isNoCard(cells, costs)) {
                continue;
            }
            if (cardName.isEmpty()) {
                faults.note(row.origin().error("name", "this row has no card name"));
                continue;
            }
            if (Collections.frequency(cells.values(), "") == cells.size() - 1) {
                faults.note(row.origin()
                        .error(
                                "name",
                                Words.quote(cardName)
                                        + " has nothing else in its row; fill it in, or move it to a notes column"));
                continue;
            }
            Mapping card = reader.card(row, cells);
            cards.putIfAbsent(cardName, card);
            Row earlier = seen.putIfAbsent(cardName.toLowerCase(Locale.ROOT), row);
            if (earlier != null) {
                faults.note(row.origin()
                        .error(
                                "name",
                                Words.quote(cardName) + " is also on line "
                                        + earlier.origin().line()));
            }
            costs = costs.add(Setting.root(card).get("cost").decimal().orElse(BigDecimal.ZERO));
            values += Trees.size(card);
            if (values > MAX_VALUES) {
                throw row.origin().error("", "the cards have more than " + Numbers.grouped(MAX_VALUES) + " values");
            }
        }
        if (cards.isEmpty() && !faults.any()) {
            throw sheet.header().origin().error("", "there are no cards below the header row");
        }
        return new Mapping(cards, sheet.header().origin());
    }

    /** What is ignored as a title or a note may be meant as a card, or as its number of copies. */
    private void refuseLostCards(Sheet sheet) {
        int element = columns.indexOf("element");
        Set<String> elements = sheet.rows().stream()
                .map(row -> row.cell(element).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        for (Row row : sheet.above()) {
            if (Numbers.parse(row.cell(columns.indexOf("cost"))).isPresent()
                    && !row.cell(element).isEmpty()
                    && elements.contains(row.cell(element).toLowerCase(Locale.ROOT))) {
                faults.note(row.origin().error("", "this card is above the header row; move it below, or delete it"));
            }
        }
        for (String heading : sheet.header().cells()) {
            if (heading.matches("#\\s*(of\\s+)?(copies|cards)") && !columns.contains("copies")) {
                faults.note(sheet.header()
                        .origin()
                        .error(
                                heading,
                                "a heading that starts with # is ignored; call the column 'copies', or 'notes'"));
            }
        }
    }

    /** A row with only notes, the header again, or the sums below the table. */
    private static boolean isNoCard(Map<String, String> cells, BigDecimal costsAbove) {
        if (Sheet.isTotal(cells.getOrDefault("name", "")) && "".equals(cells.get("element"))) {
            // Any other cost would make it a card of that name, whose element was forgotten.
            String cost = cells.getOrDefault("cost", "");
            return cost.isEmpty()
                    || Numbers.parse(cost.replace(',', '.'))
                            .filter(sum -> sum.compareTo(costsAbove) == 0)
                            .isPresent();
        }
        return cells.values().stream().allMatch(String::isEmpty)
                || NEEDED.stream().allMatch(column -> column.equalsIgnoreCase(cells.get(column)));
    }

    private Mapping card(Row row, Map<String, String> cells) {
        Map<String, Node> card = new LinkedHashMap<>();
        List<Node> effects = new ArrayList<>();
        for (Map.Entry<String, String> entry : cells.entrySet()) {
            String column = entry.getKey();
            String cell = entry.getValue();
            switch (column) {
                case "name" -> {}
                case "element", "cost", "copies" ->
                    card.put(
                            column,
                            faults.attempt(() -> needed(cell, column, row))
                                    .orElse(new Scalar("1", false, row.origin())));
                default -> {
                    if (!NOTHING.contains(cell)) {
                        faults.attempt(() -> effects(cell, column, row)).ifPresent(effects::addAll);
                    }
                }
            }
        }
        card.put("effects", new Sequence(effects, row.origin()));
        return new Mapping(card, row.origin());
    }

    private static Scalar needed(String cell, String column, Row row) {
        if (cell.isEmpty()) {
            throw row.origin().error(column, "the cell is empty");
        }
        return column.equals("element") ? new Scalar(cell, false, row.origin()) : Sheet.number(cell, column, row);
    }

    private List<Node> effects(String cell, String column, Row row) {
        if (column.equals("effects")) {
            return CardLine.read(cell, row.origin(), this::spelt, text -> Sheet.number(text, column, row), faults);
        }
        Scalar amount = Sheet.number(cell, column, row);
        return amount.text().equals("0") ? List.of() : List.of(new Mapping(Map.of(column, amount), row.origin()));
    }
}
