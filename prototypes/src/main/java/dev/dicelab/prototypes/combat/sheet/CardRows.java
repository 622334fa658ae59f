package dev.dicelab.prototypes.combat.sheet;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.core.sheet.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A header and the rows that it governs, sorted into cards and the rows that people keep among cards. */
final class CardRows {
    final Columns columns;
    final List<Row> cards = new ArrayList<>();
    /** Titles and rows that are commented out. */
    final List<Row> leftOut = new ArrayList<>();

    private final int name;
    private final int element;
    private final List<Integer> summed;
    /** Since the last row of sums, and since the header. */
    private final Map<Integer, BigDecimal> subtotals = new HashMap<>();

    private final Map<Integer, BigDecimal> totals = new HashMap<>();

    CardRows(Headings headings, Row header, List<Row> rows, Faults faults) {
        int first = header.cells().firstKey();
        // Where every id is written as #1, #2 and so on, the sign is part of it.
        boolean numbered = rows.stream().allMatch(row -> row.cell(first).matches("(#\\S+)?"))
                && !Headings.NAME.equals(headings.meanings(header.cells()).get(first));
        List<Row> live = new ArrayList<>();
        for (Row row : rows) {
            (isComment(row, row.cells().firstKey()) && !numbered ? leftOut : live).add(row);
        }
        columns = new Columns(headings, header, live, faults);
        name = columns.of(Headings.NAME);
        element = columns.of(Headings.ELEMENT);
        summed = List.of(columns.of(Headings.COST), columns.of(Headings.COPIES));
        live.forEach(row -> sort(row, faults));
    }

    static boolean isComment(Row row, int column) {
        return row.cell(column).matches("(?s)(#|//).*") && row.fault(column).isEmpty();
    }

    private void sort(Row row, Faults faults) {
        long filled = row.cells().entrySet().stream()
                .filter(cell -> columns.played().containsKey(cell.getKey()) && !isNothing(cell.getValue()))
                .count();
        if (isComment(row, name)) {
            leftOut.add(row);
        } else if (row.cells().size() == 1 && isUnsplit(row.filled().get(0))) {
            faults.note(row.error("this row is all in one cell; part its cells as the header's are"));
        } else if (filled > 0 && isSummary(row)) {
            subtotals.clear();
        } else if (row.cells().size() == 1 && row.fault(name).isEmpty()) {
            leftOut.add(row);
        } else if (filled > 0 && row.cell(name).isEmpty()) {
            faults.note(row.error(Headings.NAME, "this row has no card name"));
        } else if (filled > 0) {
            if (hasOddElement(row) && !row.cell(element).isEmpty() && !Cells.isDash(row.cell(element))) {
                faults.note(row.error(
                        Headings.ELEMENT,
                        Words.quote(row.cell(element)) + " is a number, unlike the elements above it;"
                                + " if this row is no card, start it with #"));
            }
            cards.add(row);
            summed.forEach(column -> Cells.decimal(row.cell(column)).ifPresent(number -> {
                subtotals.merge(column, number, BigDecimal::add);
                totals.merge(column, number, BigDecimal::add);
            }));
        }
    }

    /** An empty cell, or how a spreadsheet shows a formula that comes to nothing. */
    static boolean isNothing(String cell) {
        return cell.isEmpty() || cell.equals("0") || Cells.isDash(cell);
    }

    /** A card that was pasted in with another delimiter. */
    private static boolean isUnsplit(String cell) {
        String[] parts = cell.split("[,;\t|]", -1);
        return parts.length >= Headings.NEEDED.size()
                && Stream.of(parts).anyMatch(part -> Cells.decimal(part).isPresent());
    }

    /** Any two of these signs make it sure: the label, no element, and figures that are the sums of those above. */
    private boolean isSummary(Row row) {
        boolean labelled = Cells.isTotal(row.cell(name))
                || Cells.isTotal(row.cells().firstEntry().getValue());
        List<Integer> figures =
                summed.stream().filter(column -> !row.cell(column).isEmpty()).toList();
        boolean addsUp = (labelled || cards.size() > 1)
                && !figures.isEmpty()
                && Stream.of(subtotals, totals)
                        .anyMatch(sums -> figures.stream().allMatch(column -> isSum(row, column, sums)));
        if (!columns.areAllForSlots()) {
            return labelled
                    && (addsUp
                            || row.cells().values().stream()
                                            .filter(cell -> Cells.decimal(cell).isEmpty())
                                            .count()
                                    == 1);
        }
        return (labelled ? 1 : 0) + (hasOddElement(row) ? 1 : 0) + (addsUp ? 1 : 0) >= 2;
    }

    private static boolean isSum(Row row, int column, Map<Integer, BigDecimal> sums) {
        Optional<BigDecimal> figure = Cells.decimal(row.cell(column));
        return figure.isPresent() && figure.get().compareTo(sums.getOrDefault(column, BigDecimal.ZERO)) == 0;
    }

    /** None, or a number where the first card has a word. */
    private boolean hasOddElement(Row row) {
        String cell = row.cell(element);
        return ((cell.isEmpty() || Cells.isDash(cell)) && columns.areAllForSlots())
                || (Cells.decimal(cell).isPresent()
                        && !cards.isEmpty()
                        && Cells.decimal(cards.get(0).cell(element)).isEmpty());
    }

    /** Whether a row that is not in this block would be a card in it. */
    boolean fits(Row row) {
        return !isComment(row, row.cells().firstKey())
                && !row.cell(name).isEmpty()
                && !hasOddElement(row)
                && Cells.decimal(row.cell(columns.of(Headings.COST))).isPresent();
    }
}
