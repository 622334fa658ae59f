package dev.dicelab.core.dice.table;

import dev.dicelab.core.dice.notation.RowWeights;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.core.sheet.Delimited;
import dev.dicelab.core.sheet.Markdown;
import dev.dicelab.core.sheet.Row;
import dev.dicelab.core.sheet.Sheet;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the tables of a text: in Markdown, in columns, or with a line for each row. */
public final class TypedTable {
    private static final Pattern RANGE_FIRST = Pattern.compile("(?:[-*•] )?[(\\[]?(?<range>" + RollRange.WRITTEN
            + ")(?<mark>[.:)\\]]\\s+|\\s*[\\t|;:=]\\s*|,(?=\\S)|\\s+[-–—]\\s+|\\s+)(?<text>\\S.*)");
    private static final Pattern WEIGHT_FIRST =
            Pattern.compile("(?<weight>[0-9][0-9.,]{0,30}(?: ?%)?)[:\\s]++(?:[-–—] )?(?<text>\\S.*)");
    private static final Pattern WEIGHT_LAST =
            Pattern.compile("(?<text>.*[^\\s:,;(–—-])[\\s:,;(–—-]{1,99}+(?<weight>[0-9][0-9.,]{0,30}(?: ?%)?)\\)?");
    private static final String AS_A_LIST = ". For a plain list of equal chances, give it a first line 'text'";

    private record Line(String text, Origin origin) {}

    private TypedTable() {}

    /** Where a page has several tables, each goes by the heading above it. */
    public static List<WrittenTable> read(String name, String text, String source, boolean isMarkdown, Faults faults) {
        if (isMarkdown || Markdown.hasTable(text)) {
            Markdown page = new Markdown(text, source);
            boolean tables = !page.tables().isEmpty();
            List<Sheet> found = tables ? page.tables() : page.lists();
            List<WrittenTable> read = new ArrayList<>();
            for (Sheet sheet : found) {
                String own = found.size() == 1
                        ? name
                        : sheet.title().isEmpty() ? name + " " + (read.size() + 1) : sheet.title();
                read.addAll(
                        tables
                                ? SheetTable.read(own, sheet, true, faults)
                                : List.of(ofLines(own, sheet.title(), items(sheet), source, faults)));
            }
            if (!read.isEmpty()) {
                return read;
            }
        }
        Optional<Sheet> columns = inColumns(text, source);
        return columns.isPresent()
                ? SheetTable.read(name, columns.get(), false, faults)
                : List.of(ofLines(name, "", lines(text, source), source, faults));
    }

    /** Prose has commas too, so it takes a header, and a row below it with an amount. */
    private static Optional<Sheet> inColumns(String text, String source) {
        return Delimited.delimiter(text, source, row -> SheetTable.likeness(row) == 3 ? 1 : 0)
                .filter(delimiter -> {
                    List<Row> rows = Delimited.firstRows(text, source, delimiter);
                    return IntStream.range(1, rows.size())
                            .anyMatch(i -> SheetTable.likeness(rows.get(i - 1)) == 3 && hasFigure(rows.get(i)));
                })
                .map(delimiter -> Delimited.read(text, source, delimiter));
    }

    private static boolean hasFigure(Row row) {
        return row.cells().size() > 1
                && row.filled().stream()
                        .anyMatch(cell -> Cells.isAmount(cell)
                                || Cells.isDate(cell)
                                || !RollRange.in(cell).isEmpty());
    }

    private static List<Line> items(Sheet list) {
        return list.rows().stream()
                .map(row -> new Line(row.cell(0), row.origin()))
                .toList();
    }

    private static List<Line> lines(String text, String source) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        // A few rows too many are enough for the table to be refused.
        for (Iterator<String> all = text.lines().iterator();
                all.hasNext() && lines.size() <= RowWeights.MAX_ROWS + Sheet.HEADER_WITHIN; ) {
            number++;
            String line =
                    all.next().replace('\u00A0', ' ').replace("\u200B", "").strip();
            if (!line.isEmpty()) {
                lines.add(new Line(line, new Origin(source, number)));
            }
        }
        return lines;
    }

    private static WrittenTable ofLines(String name, String title, List<Line> lines, String source, Faults faults) {
        boolean declared = lines.size() > 1 && lines.get(0).text().equalsIgnoreCase("text");
        Optional<WrittenTable> table = declared || lines.isEmpty()
                ? Optional.empty()
                : weighted(name, lines, faults).or(() -> ranged(name, title, lines, faults));
        return table.orElseGet(() -> new WrittenTable.Weighted(
                name,
                new Node.Sequence(
                        lines.stream()
                                .skip(declared ? 1 : 0)
                                .<Node>map(line -> new Node.Scalar(line.text(), true, line.origin()))
                                .toList(),
                        Origin.of(source)),
                List.of()));
    }

    private static Optional<WrittenTable> ranged(String name, String title, List<Line> lines, Faults faults) {
        List<Matcher> parsed =
                lines.stream().map(line -> RANGE_FIRST.matcher(line.text())).toList();
        List<Integer> numbered = IntStream.range(0, lines.size())
                .filter(i -> parsed.get(i).matches())
                .boxed()
                .toList();
        if (numbered.isEmpty() || 2 * numbered.size() <= lines.size() - Math.min(2, numbered.get(0))) {
            return Optional.empty();
        }
        int first = numbered.get(0);
        String heading =
                lines.subList(0, first).stream().map(Line::text).collect(Collectors.joining(" ")) + " " + title;
        Optional<String> dice = RangedRows.diceIn(heading);
        if (!areTotals(
                numbered.stream().map(parsed::get).toList(),
                dice,
                first > 0,
                lines.get(0).origin())) {
            return Optional.empty();
        }
        RangedRows table = new RangedRows(faults);
        for (int i = first; i < lines.size(); i++) {
            Matcher row = parsed.get(i);
            if (!row.matches()) {
                throw lines.get(i).origin().error("this line starts with no range, as the others do" + AS_A_LIST);
            }
            table.add(
                    row.group("text"),
                    RollRange.in(row.group("range")),
                    lines.get(i).origin());
        }
        try {
            return Optional.of(table.table(name, dice, lines.get(0).origin(), List.of()));
        } catch (InputException e) {
            throw dice.isPresent() ? e : new InputException(e.getMessage() + AS_A_LIST, e);
        }
    }

    /** Whether the numbers that lines start with are totals of a roll, and not part of a text such as "10 gold". */
    private static boolean areTotals(List<Matcher> rows, Optional<String> dice, boolean titled, Origin origin) {
        List<RollRange> ranges = rows.stream()
                .flatMap(row -> RollRange.in(row.group("range")).stream())
                .toList();
        if (ranges.stream().anyMatch(range -> !range.isSingle())) {
            return true;
        }
        List<Long> totals = ranges.stream().map(RollRange::low).toList();
        int count = totals.size();
        boolean rising = count > 1
                && IntStream.range(1, count).allMatch(i -> totals.get(i) > totals.get(i - 1) || totals.get(i) == 0);
        boolean unbroken = rising && totals.get(count - 1) - totals.get(0) == count - 1;
        boolean marked = rows.stream().allMatch(row -> !row.group("mark").equals(" "));
        if (dice.isPresent() && (marked || unbroken || (rising && totals.get(0) <= 3))) {
            return true;
        }
        if (marked && rising && totals.get(0) == 1) {
            return titled || !unbroken;
        }
        long lowest = totals.get(0);
        boolean ofSeveralDice = unbroken && lowest > 1 && count > 4 && totals.get(count - 1) % lowest == 0;
        if (ofSeveralDice || (unbroken && titled && lowest == 1) || (marked && count > 1)) {
            throw origin.error(
                    "the numbers that these lines start with could be totals of a roll, weights or part of the text;"
                            + " give a first line such as '2d6' or 'weight text'" + AS_A_LIST);
        }
        return false;
    }

    /** Lines with a weight at one end: under a heading that says so, or percentages that add up to about 100. */
    private static Optional<WrittenTable> weighted(String name, List<Line> lines, Faults faults) {
        boolean titled = lines.size() > 2 && !lines.get(0).text().matches(".*[0-9].*");
        List<Line> rows = lines.subList(titled ? 1 : 0, lines.size());
        Optional<Role> heading = titled ? weightHeading(lines.get(0).text()) : Optional.empty();
        for (Pattern form : List.of(WEIGHT_FIRST, WEIGHT_LAST)) {
            List<Matcher> parsed =
                    rows.stream().map(line -> form.matcher(line.text())).toList();
            if (!parsed.stream().allMatch(Matcher::matches)) {
                continue;
            }
            if (heading.isPresent() || areChances(parsed)) {
                WeightedRows table = new WeightedRows(faults);
                for (int i = 0; i < rows.size(); i++) {
                    table.add(
                            parsed.get(i).group("text"),
                            parsed.get(i).group("weight"),
                            rows.get(i).origin());
                }
                return Optional.of(table.table(
                        name,
                        heading.equals(Optional.of(Role.CHANCE)),
                        lines.get(0).origin(),
                        List.of()));
            }
            if (rows.size() > 1
                    && rows.stream().allMatch(line -> line.text().matches("\\D.*(\\t|\\D[,;])[0-9.]{1,30}"))) {
                throw lines.get(0)
                        .origin()
                        .error("the numbers that these lines end in could be weights; give a first line 'text weight'"
                                + AS_A_LIST);
            }
        }
        return Optional.empty();
    }

    private static Optional<Role> weightHeading(String line) {
        String[] words = line.split("[\\s,;|]+", -1);
        return Stream.of(words[0], words[words.length - 1])
                .flatMap(word -> Role.of(word).stream())
                .filter(role -> role == Role.WEIGHT || role == Role.CHANCE)
                .findFirst();
    }

    /** Far from 100, they are part of the text, as in "50% more damage". */
    private static boolean areChances(List<Matcher> rows) {
        double sum = rows.stream()
                .map(row -> row.group("weight"))
                .mapToDouble(weight -> weight.endsWith("%")
                        ? Cells.decimal(weight.replace("%", ""))
                                .orElse(BigDecimal.ZERO)
                                .doubleValue()
                        : Double.NaN)
                .sum();
        return rows.size() > 1 && Math.abs(sum - 100) <= 20;
    }
}
