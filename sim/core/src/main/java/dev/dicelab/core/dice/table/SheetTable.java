package dev.dicelab.core.dice.table;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.core.sheet.Row;
import dev.dicelab.core.sheet.Sheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table from rows of cells: a column of text, and perhaps one of ranges or of weights. */
public final class SheetTable {
    private final Faults faults;
    private final Origin origin;
    private final NavigableMap<Integer, String> headings;
    private final List<Row> rows;
    /** By column, the cells below the header. */
    private final NavigableMap<Integer, List<String>> content = new TreeMap<>();

    private final Map<Role, Integer> columns = new EnumMap<>(Role.class);
    private final Set<Integer> used = new HashSet<>();

    private SheetTable(NavigableMap<Integer, String> headings, Origin origin, List<Row> rows, Faults faults) {
        this.headings = headings;
        this.origin = origin;
        this.rows = rows;
        this.faults = faults;
        rows.forEach(row -> row.cells()
                .forEach((column, cell) -> content.computeIfAbsent(column, first -> new ArrayList<>())
                        .add(cell)));
        headings.forEach((column, heading) -> Role.of(heading).ifPresent(role -> {
            Integer earlier = columns.putIfAbsent(role, column);
            if (earlier != null && role != Role.LABEL) {
                faults.note(origin.error(
                        heading,
                        "the column is repeated, or says the same as " + Words.quote(headings.getOrDefault(earlier, ""))
                                + "; keep to one table, or start one of the headings with #"));
            }
        }));
    }

    /** 3 for the header of a table with ranges or weights, 2 for one of text alone, and 1 for a row that starts with a range. */
    public static int likeness(Row row) {
        List<Role> roles =
                row.filled().stream().flatMap(cell -> Role.of(cell).stream()).toList();
        if (row.cells().size() > 1 && !RollRange.in(row.filled().get(0)).isEmpty()) {
            return 1;
        }
        if (row.filled().stream()
                .anyMatch(cell -> Cells.decimal(cell.replace("%", "")).isPresent())) {
            return 0;
        }
        if (row.cells().size() > 1 && roles.stream().anyMatch(role -> role != Role.TEXT && role != Role.LABEL)) {
            return 3;
        }
        return roles.contains(Role.TEXT) || roles.contains(Role.LABEL) ? 2 : 0;
    }

    /**
     * A table for each header that heads ranges or weights, or else one of all the rows.
     *
     * @param headed whether the first row is a header whatever it says
     */
    public static List<WrittenTable> read(String name, Sheet sheet, boolean headed, Faults faults) {
        List<Row> all = sheet.rows();
        int[] likeness = all.stream().mapToInt(SheetTable::likeness).toArray();
        int first = headed ? 0 : headerIn(all, likeness);
        if (first < 0 && Sheet.likeness(all, SheetTable::likeness) == 0) {
            throw new Origin(sheet.source(), 1)
                    .error("expected a header row such as 'text,weight', 'text' alone, or '2d6,text' above ranges");
        }
        if (first < 0) {
            return List.of(new SheetTable(new TreeMap<>(), all.get(0).origin(), all, faults).read(name, sheet.title()));
        }
        for (int i = 0; i < first; i++) {
            if (likeness[i] == 1) {
                faults.note(all.get(i).origin().error("this row is above the header row; move it below, or delete it"));
            }
        }
        int[] headers = IntStream.range(first, all.size())
                .filter(i -> i == first || (likeness[i] == 3 && isHeaderAgain(all.get(i), all.get(first))))
                .toArray();
        List<WrittenTable> tables = new ArrayList<>();
        List<Row> below = new ArrayList<>();
        for (int i = 0; i < headers.length; i++) {
            Row header = all.get(headers[i]);
            boolean isLast = i + 1 == headers.length;
            below.addAll(all.subList(headers[i] + 1, isLast ? all.size() : headers[i + 1]));
            // A header that is only repeated, as on a new page, goes on with the same table.
            if (isLast || !all.get(headers[i + 1]).cells().equals(header.cells())) {
                refuseShiftedCells(header, below, faults);
                String title = sheet.title() + " "
                        + (first > 0 && tables.isEmpty() ? all.get(first - 1).filled() : "");
                tables.add(new SheetTable(header.cells(), header.origin(), List.copyOf(below), faults)
                        .read(tables.isEmpty() ? name : name + " " + (tables.size() + 1), title));
                below.clear();
            }
        }
        return tables;
    }

    /** The likeliest of the first rows; or the one above the first range, if it has as many cells; or -1. */
    private static int headerIn(List<Row> all, int[] likeness) {
        int best = Sheet.likeness(all, SheetTable::likeness);
        int first = IntStream.range(0, likeness.length)
                .filter(i -> likeness[i] == best)
                .findFirst()
                .orElse(0);
        return best > 1 ? first : best == 1 && first > 0 ? first - 1 : -1;
    }

    /** A row of a table of weights may well read "Dice, some". */
    private static boolean isHeaderAgain(Row row, Row first) {
        return row.filled().stream()
                .map(Role::of)
                .anyMatch(role -> role.isPresent()
                        && role.get() != Role.LABEL
                        && first.filled().stream().map(Role::of).anyMatch(role::equals)
                        && row.cells().entrySet().stream()
                                .noneMatch(
                                        cell -> !RollRange.in(cell.getValue()).isEmpty()));
    }

    private static void refuseShiftedCells(Row header, List<Row> rows, Faults faults) {
        if (likeness(header) > 1) {
            rows.forEach(row -> row.cells()
                    .tailMap(header.width())
                    .forEach((column, cell) -> faults.note(row.error(
                            Words.quote(cell) + " is in column " + (column + 1) + ", which has no heading"))));
        }
    }

    private WrittenTable read(String name, String title) {
        if (!columns.containsKey(Role.RANGE) && !hasEnds() && !hasWeights()) {
            unheadedRanges().ifPresent(column -> columns.put(Role.RANGE, column));
        }
        if (columns.containsKey(Role.RANGE) || hasEnds()) {
            return ranged(name, title);
        }
        Optional<Integer> weight = use(Role.WEIGHT).or(() -> use(Role.CHANCE)).or(this::percentages);
        int text = textColumn();
        List<String> notes = leftOut(weight.isEmpty());
        WeightedRows table = new WeightedRows(faults);
        rows.forEach(row -> table.add(
                cell(row, text), weight.map(column -> cell(row, column)).orElse("1"), row.origin()));
        return table.table(name, !columns.containsKey(Role.WEIGHT) && weight.isPresent(), origin, notes);
    }

    private boolean hasEnds() {
        return columns.containsKey(Role.LOW) && columns.containsKey(Role.HIGH) && !hasWeights();
    }

    private boolean hasWeights() {
        return columns.containsKey(Role.WEIGHT) || columns.containsKey(Role.CHANCE);
    }

    /** The first column, if it has a true range or counts from 1; other numbers might be weights. */
    private Optional<Integer> unheadedRanges() {
        return Optional.ofNullable(content.firstEntry())
                .filter(column -> !Role.of(heading(column.getKey())).equals(Optional.of(Role.TEXT))
                        && !heading(column.getKey()).matches("#.+")
                        && content.size() > 1)
                .filter(column -> {
                    List<List<RollRange>> ranges =
                            column.getValue().stream().map(RollRange::in).toList();
                    return ranges.stream().flatMap(List::stream).anyMatch(range -> !range.isSingle())
                            || RangedRows.diceIn(heading(column.getKey())).isPresent()
                            || (headings.isEmpty()
                                    && IntStream.range(0, ranges.size())
                                            .allMatch(i ->
                                                    column.getValue().get(i).matches("0*" + (i + 1))));
                })
                .map(Map.Entry::getKey);
    }

    private Optional<Integer> percentages() {
        Optional<Integer> found = content.keySet().stream()
                .filter(column -> !heading(column).startsWith("#")
                        && content.getOrDefault(column, List.of()).stream()
                                .allMatch(cell -> cell.matches("[0-9.,]+ ?%")))
                .findFirst();
        found.ifPresent(used::add);
        return found;
    }

    private WrittenTable ranged(String name, String title) {
        Optional<Integer> whole = use(Role.RANGE);
        List<Integer> ends = whole.map(List::of)
                .orElseGet(() -> Stream.of(Role.LOW, Role.HIGH)
                        .flatMap(role -> use(role).stream())
                        .toList());
        int text = textColumn();
        RangedRows table = new RangedRows(faults);
        List<InputException> unread = new ArrayList<>();
        for (Row row : rows) {
            List<String> cells = ends.stream()
                    .map(column -> cell(row, column))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            String written = String.join(" to ", cells);
            List<RollRange> ranges = RollRange.in(written);
            if (Cells.isDate(written) || cells.stream().anyMatch(Cells::isSerialDate)) {
                unread.add(row.error(
                        "the spreadsheet made the date " + Words.quote(written) + " of this range" + Cells.UNDO_DATE));
            } else if (ranges.isEmpty()) {
                unread.add(row.error("expected a range such as 7, 3-5 or 12+, found " + Words.quote(written)));
            } else {
                table.add(cell(row, text), ranges, row.origin());
            }
        }
        if (!unread.isEmpty()) {
            throw InputException.together(unread);
        }
        Optional<String> dice = RangedRows.diceIn(heading(ends.get(0))).or(() -> RangedRows.diceIn(title));
        return table.table(name, dice, origin, leftOut(false));
    }

    private Optional<Integer> use(Role role) {
        Optional<Integer> column = Optional.ofNullable(columns.get(role));
        column.ifPresent(used::add);
        return column;
    }

    private int textColumn() {
        List<Integer> others = content.keySet().stream()
                .filter(column -> !used.contains(column) && !heading(column).startsWith("#"))
                .toList();
        int text = Optional.ofNullable(columns.get(Role.TEXT))
                .or(() -> others.stream()
                        .filter(column -> !isOfAmounts(column)
                                && !Cells.key(heading(column)).equals("id"))
                        .min(Comparator.comparing(column -> !column.equals(columns.get(Role.LABEL))
                                || Cells.key(heading(column)).equals("description"))))
                .or(() -> others.stream().findFirst())
                .orElseThrow(() -> origin.error(
                        rows.isEmpty() ? "a table needs at least one row" : "the table has no column of text"));
        used.add(text);
        return text;
    }

    private boolean isOfAmounts(int column) {
        List<String> cells = content.getOrDefault(column, List.of());
        return 2 * cells.stream().filter(Cells::isAmount).count() > cells.size();
    }

    /** Where nothing gives the chances, a column of amounts may be meant to. */
    private List<String> leftOut(boolean equalChances) {
        List<String> names = new ArrayList<>();
        for (int column : content.keySet()) {
            String heading = heading(column).isEmpty() ? "column " + (column + 1) : heading(column);
            if (used.contains(column) || heading.startsWith("#") || Cells.isNotes(heading)) {
                continue;
            }
            if (equalChances && isOfAmounts(column) && !Cells.key(heading).matches("id|no|nr|index")) {
                faults.note(origin.error(
                        heading,
                        "unknown column of amounts; head it 'weight', or with the dice if it holds their totals, or"
                                + " start its heading with # to have it ignored"));
            }
            names.add(Words.quote(heading));
        }
        return names.isEmpty()
                ? List.of()
                : List.of(TextFile.withoutFolders(origin.source()) + ": these columns are not read: "
                        + String.join(", ", names));
    }

    private String heading(int column) {
        return headings.getOrDefault(column, "");
    }

    private String cell(Row row, int column) {
        row.fault(column).ifPresent(why -> {
            throw row.error(heading(column), why);
        });
        return row.cell(column);
    }
}
