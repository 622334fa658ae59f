package dev.dicelab.core.dice.table;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.sheet.Cells;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers rows whose weights are whole numbers, decimals or percentages, and makes whole weights of them. */
final class WeightedRows {
    private static final String WEIGHT = "weight";
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** Three times 33.3% is all there is. */
    private static final BigDecimal ROUNDING = new BigDecimal("0.1");

    /** A spreadsheet's thirds have 15 digits, and their weights must stay within a table's limit. */
    private static final int MOST_DECIMALS = 13;

    private record Row(String text, String weight, Origin origin) {
        boolean isPercent() {
            return weight.endsWith("%");
        }

        Optional<BigDecimal> number() {
            return Cells.decimal(isPercent() ? weight.substring(0, weight.length() - 1) : weight);
        }
    }

    private final Faults faults;
    private final List<Row> rows = new ArrayList<>();

    WeightedRows(Faults faults) {
        this.faults = faults;
    }

    void add(String text, String weight, Origin origin) {
        rows.add(new Row(text, weight, origin));
    }

    /** Chances, unlike weights, must add up to the whole: a row that is missing would otherwise go unseen. */
    WrittenTable.Weighted table(String name, boolean areChances, Origin origin, List<String> notes) {
        List<String> warnings = new ArrayList<>(notes);
        if (endsInTotal()) {
            warnings.add(RangedRows.where(rows.remove(rows.size() - 1).origin())
                    + ": this row holds the sum of the weights above it, so it is left out");
        }
        boolean percent = rows.stream().anyMatch(Row::isPercent);
        if ((percent || areChances)
                && !rows.isEmpty()
                && rows.stream().allMatch(row -> row.number().isPresent())) {
            requireWhole(percent, origin);
        }
        int decimals = rows.stream()
                .flatMap(row -> row.number().stream())
                .mapToInt(number -> Math.min(
                        MOST_DECIMALS, Math.max(0, number.stripTrailingZeros().scale())))
                .max()
                .orElse(0);
        boolean small = Cells.areSmall(rows.stream().map(Row::weight).toList());
        List<Node> nodes = new ArrayList<>();
        for (Row row : rows) {
            Map<String, Node> entries = new LinkedHashMap<>();
            entries.put("text", new Node.Scalar(row.text(), true, row.origin()));
            entries.put(
                    WEIGHT,
                    faults.attempt(() -> whole(row, decimals, small, percent || areChances))
                            .orElse(new Node.Scalar("1", false, row.origin())));
            nodes.add(new Node.Mapping(entries, row.origin()));
        }
        return new WrittenTable.Weighted(name, new Node.Sequence(nodes, origin), warnings);
    }

    private void requireWhole(boolean percent, Origin origin) {
        for (Row row : rows) {
            if (percent && !row.isPercent()) {
                throw row.origin().error(WEIGHT, "other rows have percentages, so this needs its % sign too");
            }
        }
        BigDecimal sum = sum(rows);
        BigDecimal points = !percent && sum.compareTo(BigDecimal.TEN) < 0 ? sum.multiply(HUNDRED) : sum;
        if (points.subtract(HUNDRED).abs().compareTo(ROUNDING) > 0) {
            throw origin.error("the chances add up to " + Numbers.plain(points)
                    + "%, not 100%; add a row for the rest, or give" + " plain numbers under the heading 'weight'");
        }
    }

    private static Node.Scalar whole(Row row, int decimals, boolean amongSmall, boolean isShare) {
        if (amongSmall && Cells.isSerialDate(row.weight())) {
            throw row.origin().error(WEIGHT, Cells.serialDate(row.weight()));
        }
        // No share is a thousand, so there 12.125 is not in doubt.
        Node.Scalar typed = isShare && row.number().isPresent()
                ? new Node.Scalar(row.weight(), false, row.origin())
                : Cells.amount(row.weight(), WEIGHT, row.origin());
        return row.number()
                .map(number -> number.movePointRight(decimals).setScale(0, RoundingMode.HALF_EVEN))
                .map(number -> new Node.Scalar(Numbers.plain(number), false, row.origin()))
                .orElse(typed);
    }

    private boolean endsInTotal() {
        int last = rows.size() - 1;
        return last > 0
                && (rows.get(last).text().matches("(?i)(sum)?:?")
                        || Cells.isTotal(rows.get(last).text()))
                && sum(rows.subList(0, last)).compareTo(sum(rows.subList(last, last + 1))) == 0;
    }

    private static BigDecimal sum(List<Row> some) {
        return some.stream().map(row -> row.number().orElse(BigDecimal.ONE)).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
