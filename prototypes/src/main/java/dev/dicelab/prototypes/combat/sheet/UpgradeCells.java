package dev.dicelab.prototypes.combat.sheet;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.core.sheet.Row;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a card's upgrade in its row: in cells such as {@code 6 (9)}, and in columns such as {@code damage+}. */
final class UpgradeCells {
    private static final String VALUE = "(?:[0-9]*d[0-9]+(?:[+-][0-9]+)?|[0-9]+|X|yes|no)";
    private static final Pattern BOTH = Pattern.compile("(?i)(?<![\\p{L}\\p{N}_.,])(" + VALUE + ")\\s*(?:[(（\\[]\\s*("
            + VALUE + ")\\s*[)）\\]]|(?:->|→)\\s*(" + VALUE + ")(?![\\p{L}\\p{N}_]))");

    /** Not "upgrade cost", which is as likely to be a price. */
    private static final Pattern HEADING =
            Pattern.compile("(?i)upgraded[ _]+(.+)|(.+?)[ _]*(?:\\+|\\(\\+\\)|[( _]upgraded\\)?)");

    private UpgradeCells() {}

    /** The heading whose upgrade this one is for, if it reads so. */
    static Optional<String> baseOf(String heading) {
        Matcher found = HEADING.matcher(heading);
        return found.matches() ? Optional.of(found.group(found.group(1) == null ? 2 : 1)) : Optional.empty();
    }

    /** The row of the card itself. */
    static Row before(Row row, Columns columns) {
        return with(row, cells(row, columns, both -> both.group(1)));
    }

    /** The row of its upgrade, which is the same if it has none. */
    static Row after(Row row, Columns columns) {
        NavigableMap<Integer, String> cells = cells(row, columns, both -> both.group(both.group(2) == null ? 3 : 2));
        Map<Integer, String> spoilt = new HashMap<>(row.spoilt());
        columns.upgrades().forEach((column, base) -> {
            if (!row.cell(column).isEmpty() && !Cells.isDash(row.cell(column))) {
                cells.put(base, row.cell(column));
            }
            row.fault(column).ifPresent(why -> spoilt.put(base, why));
        });
        return new Row(cells, row.width(), spoilt, row.origin());
    }

    private static NavigableMap<Integer, String> cells(Row row, Columns columns, Function<MatchResult, String> side) {
        NavigableMap<Integer, String> cells = new TreeMap<>(row.cells());
        cells.replaceAll((column, cell) ->
                columns.canBeUpgraded(column) ? BOTH.matcher(cell).replaceAll(side) : cell);
        return cells;
    }

    private static Row with(Row row, NavigableMap<Integer, String> cells) {
        return new Row(cells, row.width(), row.spoilt(), row.origin());
    }

    /** The keys in which the upgrade differs from the card. Only a keyword can be missing from it. */
    static Node.Mapping changes(Node.Mapping card, Node.Mapping upgrade) {
        Map<String, Node> changes =
                new LinkedHashMap<>(Trees.difference(card, upgrade).entries());
        changes.replaceAll((key, value) -> value instanceof Node.Off ? Node.of(false, value.origin()) : value);
        return new Node.Mapping(changes, upgrade.origin());
    }
}
