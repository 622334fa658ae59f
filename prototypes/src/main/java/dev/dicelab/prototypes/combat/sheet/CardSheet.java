package dev.dicelab.prototypes.combat.sheet;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.core.sheet.Row;
import dev.dicelab.core.sheet.Sheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns a sheet with a row per card into the map that {@code cards} would hold in YAML. */
public final class CardSheet {
    /** As many as a YAML file can have. */
    private static final int MAX_VALUES = 200_000;

    private static final String UPGRADE = "upgrade";

    private final Sheet sheet;
    private final Headings headings;
    private final Faults faults;
    private final List<CardRows> blocks = new ArrayList<>();
    private final Map<String, Node> cards = new LinkedHashMap<>();
    /** Cards with no effect whose rules text seems to give them one. */
    private final List<String> unread = new ArrayList<>();

    private final Origin origin;
    private final boolean smallAmounts;

    /** Reads the sheet that a setting names. A card with a bad cell is kept, so that its other faults can be told. */
    public static CardSheet read(Setting name, Path folder, Headings headings, Faults faults) {
        if (!name.text().contains(".") || name.text().matches("(?i).*\\.(ya?ml|json)")) {
            throw name.expected("a map of cards, or the name of a CSV, TSV or .xlsx file");
        }
        return new CardSheet(Sheet.open(folder, name.text(), headings::likeness, name::error), headings, faults);
    }

    private CardSheet(Sheet sheet, Headings headings, Faults faults) {
        this.sheet = sheet;
        this.headings = headings;
        this.faults = faults;
        origin = split();
        smallAmounts = Cells.areSmall(blocks.stream()
                .flatMap(block -> block.cards.stream()
                        .flatMap(row -> row.cells().entrySet().stream())
                        .filter(cell -> headings.isEffect(block.columns.played().getOrDefault(cell.getKey(), ""))))
                .map(Map.Entry::getValue)
                .toList());
        readCards();
        if (cards.isEmpty() && !faults.any()) {
            throw origin.error("there are no cards below the header row");
        }
    }

    /** Each header governs the rows down to the next. Returns where the first is. */
    private Origin split() {
        List<Row> rows = sheet.rows();
        int[] likeness = rows.stream().mapToInt(headings::likeness).toArray();
        int best = IntStream.of(likeness).max().orElse(0);
        if (best == 0) {
            throw new Origin(sheet.source(), 1)
                    .error("expected a header row with the columns "
                            + (headings.forSlots ? "'name', 'element' and 'cost'" : "'name' and 'cost' or 'effects'")
                            + ". If they have other"
                            + " headings, give the prototype a line such as: columns: {Nom: name, Coût: cost}");
        }
        int first = IntStream.range(0, likeness.length)
                .filter(i -> likeness[i] >= Math.min(best, 2))
                .findFirst()
                .orElseThrow();
        int[] headers = IntStream.range(first, likeness.length)
                .filter(i -> likeness[i] > 0)
                .toArray();
        for (int i = 0; i < headers.length; i++) {
            Row header = rows.get(headers[i]);
            List<Row> below = rows.subList(headers[i] + 1, i + 1 < headers.length ? headers[i + 1] : rows.size());
            if (!below.isEmpty()) {
                blocks.add(new CardRows(headings, header, below, faults));
            }
        }
        for (Row row : rows.subList(0, first)) {
            if (!blocks.isEmpty() && blocks.get(0).fits(row)) {
                faults.note(row.error(
                        "this card is above the header row; move it below, or start it with # if it is no card"));
            }
        }
        return rows.get(first).origin();
    }

    private void readCards() {
        Map<String, Row> seen = new HashMap<>();
        int values = 0;
        for (CardRows block : blocks) {
            int nameColumn = block.columns.of(Headings.NAME);
            for (Row row : block.cards) {
                String name = row.cell(nameColumn).replaceAll("\\s*\\n\\s*", " ");
                Mapping card = withUpgrade(name, row, block.columns);
                cards.putIfAbsent(name, card);
                Row earlier = seen.putIfAbsent(name.toLowerCase(Locale.ROOT), row);
                if (earlier != null) {
                    faults.note(row.error(
                            Headings.NAME,
                            Words.quote(name) + " is also on line "
                                    + earlier.origin().line()));
                }
                values += Trees.size(card);
                if (values > MAX_VALUES) {
                    throw row.error("the cards have more than " + Numbers.grouped(MAX_VALUES) + " values");
                }
            }
        }
    }

    private Mapping withUpgrade(String name, Row row, Columns columns) {
        Row before = UpgradeCells.before(row, columns);
        Row after = UpgradeCells.after(row, columns);
        Mapping card = card(name, before, columns);
        if (after.equals(before)) {
            return card;
        }
        if (card.entries().containsKey(UPGRADE)) {
            faults.note(row.error(UPGRADE, "the row's other cells give an upgrade too; keep one of the two"));
        }
        return card.with(UPGRADE, UpgradeCells.changes(card, card(name, after, columns)));
    }

    private Mapping card(String name, Row row, Columns columns) {
        Map<String, Node> card = new LinkedHashMap<>();
        List<Node> effects = new ArrayList<>();
        columns.played().forEach((column, meaning) -> {
            String cell = row.cell(column);
            Optional<String> fault = row.fault(column);
            fault.ifPresent(why -> faults.note(row.error(meaning, why)));
            boolean empty = cell.isEmpty() || Cells.isDash(cell);
            if (empty
                    && !columns.areAllForSlots()
                    && (meaning.equals(Headings.ELEMENT) || meaning.equals(Headings.COST))) {
                return;
            }
            if (empty && headings.forMap && meaning.equals(Headings.COPIES)) {
                // Where there is a rarity, that says whether the hero starts with the card.
                if (CardRows.isNothing(row.cell(columns.of("rarity")))) {
                    card.put(meaning, Node.of(0, row.origin()));
                }
                return;
            }
            if (meaning.equals(UPGRADE) && !empty && CardLine.isPlain(cell, headings::isEffect)) {
                faults.attempt(() -> effects(cell, Headings.EFFECTS, row))
                        .ifPresent(list -> card.put(UPGRADE, Node.of(Map.of(Headings.EFFECTS, list), row.origin())));
                return;
            }
            if (headings.isTrait(meaning)) {
                if (!empty && fault.isEmpty()) {
                    faults.attempt(() -> CardCells.read(meaning, cell, row.origin()))
                            .ifPresent(card::putAll);
                }
                return;
            }
            switch (meaning) {
                case Headings.NAME -> {}
                case Headings.ELEMENT, Headings.COST, Headings.COPIES ->
                    card.put(
                            meaning,
                            (fault.isPresent()
                                            ? Optional.<Node>empty()
                                            : faults.attempt(() -> part(cell, meaning, row)))
                                    .orElse(new Scalar("1", false, row.origin())));
                default -> {
                    if (fault.isEmpty() && !CardRows.isNothing(cell)) {
                        faults.attempt(() -> effects(cell, meaning, row)).ifPresent(effects::addAll);
                    }
                }
            }
        });
        if (effects.isEmpty() && faults.any()) {
            // Its effects may be among what could not be read, so nothing is said of their absence.
            effects.add(new Mapping(Map.of("damage", new Scalar("0", false, row.origin())), row.origin()));
        }
        if (effects.isEmpty() && hasRulesText(row, columns)) {
            unread.add(name);
        }
        CardCells.qualify(card, effects, headings.hostile);
        card.put(Headings.EFFECTS, new Sequence(effects, row.origin()));
        return new Mapping(card, row.origin());
    }

    private static boolean hasRulesText(Row row, Columns columns) {
        return row.cells().entrySet().stream()
                .anyMatch(cell -> !columns.played().containsKey(cell.getKey())
                        && cell.getValue().matches("(?s).*\\p{L} [+-]?[0-9].*"));
    }

    private Node part(String cell, String meaning, Row row) {
        if (cell.isEmpty()) {
            throw row.error(meaning, "the cell is empty");
        }
        if (meaning.equals(Headings.ELEMENT)) {
            return new Scalar(cell, false, row.origin());
        }
        String count = meaning.equals(Headings.COPIES)
                ? cell.replaceAll("(?i)^[x×] ?(?=[0-9]+$)|(?<=^[0-9]{1,9}) ?[x×]$", "")
                : cell;
        return amount(count, meaning, row, true);
    }

    private List<Node> effects(String cell, String meaning, Row row) {
        if (meaning.equals(Headings.EFFECTS)) {
            return CardLine.read(
                    cell, row.origin(), headings::spelt, text -> Cells.amount(text, meaning, row.origin()), faults);
        }
        Scalar amount = amount(cell, meaning, row, smallAmounts);
        return amount.text().equals("0") ? List.of() : List.of(new Mapping(Map.of(meaning, amount), row.origin()));
    }

    private static Scalar amount(String cell, String meaning, Row row, boolean amongSmall) {
        if (amongSmall && Cells.isSerialDate(cell)) {
            throw row.error(
                    meaning,
                    Cells.serialDate(cell)
                            + (Headings.NEEDED.contains(meaning) || meaning.equals(Headings.COPIES)
                                    ? ""
                                    : ". If the number is meant, write 1*" + cell));
        }
        return Cells.amount(cell, meaning, row.origin());
    }

    public Mapping cards() {
        return new Mapping(cards, origin);
    }

    /** All that the sheet holds and the game does not play, unless that is only notes. */
    public Optional<String> note() {
        List<String> parts = new ArrayList<>();
        if (blocks.stream().anyMatch(block -> block.columns.isSurprising())) {
            parts.add("these columns are not played: "
                    + String.join(
                            ", ",
                            blocks.stream()
                                    .flatMap(block -> block.columns.leftOut().stream())
                                    .map(title -> Words.quote(title.replaceAll("\\s+", " ")))
                                    .distinct()
                                    .toList()));
        }
        List<String> lines = blocks.stream()
                .flatMap(block -> block.leftOut.stream())
                .map(row -> row.origin().line())
                .sorted()
                .map(String::valueOf)
                .toList();
        if (!lines.isEmpty()) {
            parts.add("these lines are titles or comments, and no cards: " + Words.list(lines, "and"));
        }
        if (!unread.isEmpty()) {
            parts.add("rules text is not read, so the sheet gives these cards no effect: "
                    + Words.list(unread.stream().map(Words::quote).toList(), "and"));
        }
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of(TextFile.withoutFolders(sheet.source()) + ": " + String.join("; ", parts));
    }
}
