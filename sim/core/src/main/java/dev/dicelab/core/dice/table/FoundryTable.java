package dev.dicelab.core.dice.table;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Reads a roll table as Foundry VTT exports it. Keys that have no bearing on the chances are left alone. */
public final class FoundryTable {
    private static final String RESULTS = "results";
    private static final String RANGE = "range";
    private static final long MAX_TOTAL = 1_000_000_000_000_000L;

    private FoundryTable() {}

    public static boolean is(Node node) {
        return Trees.children(node).get(RESULTS) instanceof Node.Sequence results
                && results.items().stream().anyMatch(row -> Trees.children(row).containsKey(RANGE));
    }

    /** Foundry rolls the formula against the ranges. Only where there is none does it make ranges from the weights. */
    public static WrittenTable read(Setting table, String otherName, Faults faults) {
        String name = text(table, "name").orElse(otherName);
        List<Setting> results = table.get(RESULTS).items();
        List<String> warnings = results.stream()
                        .anyMatch(row -> row.find("drawn").map(Setting::bool).orElse(false))
                ? List.of(name + ": some rows are marked as drawn; these are the chances once the table is reset")
                : List.of();
        Optional<String> formula = text(table, "formula");
        if (formula.isEmpty()) {
            WeightedRows rows = new WeightedRows(faults);
            results.forEach(row -> rows.add(
                    label(row), text(row, "weight").orElse("1"), row.node().origin()));
            return rows.table(name, false, table.node().origin(), warnings);
        }
        RangedRows rows = new RangedRows(faults);
        for (Setting row : results) {
            List<Setting> ends = row.get(RANGE).items();
            if (ends.size() != 2) {
                throw row.get(RANGE).error("expected the lowest and the highest total, as in [1, 3]");
            }
            rows.add(
                    label(row),
                    List.of(new RollRange(
                            ends.get(0).count(-MAX_TOTAL, MAX_TOTAL),
                            ends.get(1).count(-MAX_TOTAL, MAX_TOTAL),
                            false)),
                    row.node().origin());
        }
        return rows.table(name, formula, table.get("formula").node().origin(), warnings);
    }

    /** Up to version 12 a row has {@code text}; later, a {@code name} and a {@code description}. All may be HTML. */
    private static String label(Setting row) {
        return Stream.of("text", "name", "description")
                .flatMap(key -> text(row, key).stream())
                .map(html -> StringEscapeUtils.unescapeHtml4(html.replaceAll("</?(p|br|li|div)\\b[^<>]*>", " ")
                                .replaceAll("</?[a-z][^<>]*>", ""))
                        .replaceAll("[\\s\u00A0]+", " ")
                        .strip())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("(no text)");
    }

    private static Optional<String> text(Setting map, String key) {
        return Trees.text(map.node(), key).map(String::strip);
    }
}
