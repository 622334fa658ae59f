package dev.dicelab.prototypes.combat.sheet;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.core.sheet.Cells;
import dev.dicelab.core.sheet.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides, for one header and the rows below it, which columns are played, which are left out and which are in doubt. */
final class Columns {
    private static final Pattern ID = Pattern.compile(
            "(card|art|image|asset|set|item)?(id|uid|uuid|guid|sku|code|index|idx)|row|collector(number|no|#)");

    /** These head ids as often as counts. */
    private static final Pattern NUMBER = Pattern.compile("(card)?(#|no|nr|num|number|№)|column[0-9]+");

    private static final Pattern COUNTING = Pattern.compile("#.*(deck|cop|card|qty|quant|count|print|each).*");

    private record Doubt(String heading, String why, Optional<String> guess) {}

    private final Headings headings;
    private final Row header;
    private final SortedMap<Integer, String> titles;
    private final Map<Integer, List<String>> content = new HashMap<>();
    private final SortedMap<Integer, String> played = new TreeMap<>();

    /** By the column of an upgrade's value, that of the card's own. */
    private final Map<Integer, Integer> upgrades = new TreeMap<>();

    private final Set<String> present = new HashSet<>();
    private final List<Doubt> doubts = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private boolean surprising;

    Columns(Headings headings, Row header, List<Row> rows, Faults faults) {
        this.headings = headings;
        this.header = header;
        titles = new TreeMap<>(header.cells());
        for (Row row : rows) {
            // A lone cell is a title or a remark, and says nothing of its column.
            if (row.cells().size() > 1) {
                row.cells().forEach((column, cell) -> gather(column, cell, row, faults));
            }
        }
        Map<Integer, String> meanings = headings.meanings(titles);
        titles.keySet().stream().filter(meanings::containsKey).forEach(column -> {
            String meaning = meanings.getOrDefault(column, Headings.IGNORE);
            if (!meaning.equals(Headings.IGNORE) && !play(column, meaning)) {
                faults.note(header.error(meaning, "the column is repeated"));
            }
        });
        Set<String> keys = titles.values().stream().map(Cells::key).collect(Collectors.toSet());
        titles.forEach((column, title) -> {
            Optional<Integer> base = UpgradeCells.baseOf(title)
                    .map(own -> headings.meanings(Map.of(column, own)).get(column))
                    .map(this::of)
                    .filter(this::canBeUpgraded);
            if (!meanings.containsKey(column)) {
                if (base.isPresent()
                        && !upgrades.containsValue(base.get())
                        && (headings.forMap || isMostly(content.getOrDefault(column, List.of()), Cells::isAmount))) {
                    upgrades.put(column, base.get());
                } else {
                    judge(column, title, keys);
                }
            }
        });
        tell(faults);
    }

    private void gather(int column, String cell, Row row, Faults faults) {
        if (column >= header.width()) {
            // A comma that is not in quotes moves the rest of its row to the right.
            faults.note(row.error(Words.quote(cell) + " is in column " + (column + 1) + ", which has no heading"));
        } else {
            titles.computeIfAbsent(column, untitled -> "column " + (column + 1));
            if (!Cells.isDash(cell)) {
                content.computeIfAbsent(column, first -> new ArrayList<>()).add(cell);
            }
        }
    }

    private boolean play(int column, String meaning) {
        boolean isNew = present.add(meaning);
        if (isNew) {
            played.put(column, meaning);
        }
        return isNew;
    }

    private void judge(int column, String title, Set<String> keys) {
        Optional<Doubt> doubt = doubt(title, content.getOrDefault(column, List.of()), keys);
        if (doubt.isPresent()) {
            doubts.add(doubt.get());
            // Read as it was probably meant, so that the faults of its cells are told in the same run.
            doubt.get().guess().ifPresent(meaning -> play(column, meaning));
        } else {
            leftOut.add(title);
            surprising |= !Cells.isNotes(title) && !title.matches("#.+");
        }
    }

    private Optional<Doubt> doubt(String title, List<String> cells, Set<String> keys) {
        String key = Cells.key(title);
        Optional<String> guess = headings.guess(title, present);
        boolean amounts = isMostly(cells, Cells::isAmount);
        if (Cells.isNotes(title) || ID.matcher(key).matches() || title.matches("(?i).*[ _]id")) {
            return Optional.empty();
        }
        if (NUMBER.matcher(key).matches() && areIds(cells)) {
            return Optional.empty();
        }
        if (key.matches("#.+")) {
            return amounts
                            && !present.contains(Headings.COPIES)
                            && COUNTING.matcher(key).matches()
                    ? Optional.of(new Doubt(title, "this may be the number of copies", Optional.of(Headings.COPIES)))
                    : Optional.empty();
        }
        Optional<String> entry = headings.entryNear(title, keys);
        if (entry.isPresent()) {
            return Optional.of(new Doubt(
                    title,
                    "the prototype's 'columns' has " + Words.quote(entry.get()) + ", which the sheet has not",
                    Optional.ofNullable(headings.written().get(entry.get()))
                            .filter(to -> !to.equals(Headings.IGNORE))));
        }
        Optional<String> slip = headings.slipFor(title, present);
        if (slip.isPresent()) {
            return Optional.of(new Doubt(title, "unknown column; did you mean " + Words.quote(slip.get()) + "?", slip));
        }
        if (amounts) {
            return Optional.of(new Doubt(
                    title, "unknown column of amounts", guess.filter(meaning -> !meaning.equals(Headings.ELEMENT))));
        }
        return isMostly(cells, cell -> CardLine.isPlain(cell, headings::isEffect))
                ? Optional.of(new Doubt(
                        title,
                        "unknown column of effects",
                        Optional.of(Headings.EFFECTS).filter(effects -> !present.contains(effects))))
                : Optional.empty();
    }

    /** A third is enough: beside its numbers such a column may hold an X or a "see text". */
    private static boolean isMostly(List<String> cells, Predicate<String> kind) {
        return !cells.isEmpty() && 3 * cells.stream().filter(kind).count() >= cells.size();
    }

    /** Numbers that only rise. Where no column gives the copies, two or three of them could be those as well. */
    private boolean areIds(List<String> cells) {
        List<BigDecimal> numbers =
                cells.stream().flatMap(cell -> Cells.decimal(cell).stream()).toList();
        boolean distinct = Set.copyOf(numbers).size() == numbers.size();
        boolean counting = distinct;
        for (int i = 1; i < numbers.size(); i++) {
            counting &= numbers.get(i).compareTo(numbers.get(i - 1)) > 0;
        }
        return present.contains(Headings.COPIES)
                ? distinct
                : counting
                        && (numbers.size() > 3
                                || numbers.isEmpty()
                                || numbers.get(0).intValue() <= 1);
    }

    /** Every message has the same line, so that pasting it once settles them all. */
    private void tell(Faults faults) {
        List<String> missing = headings.needed().stream()
                .filter(needed -> !present.contains(needed))
                .toList();
        Map<String, String> line = new LinkedHashMap<>(headings.written());
        doubts.forEach(doubt -> line.put(doubt.heading(), doubt.guess().orElse(Headings.IGNORE)));
        for (String needed : missing) {
            String title = titles.values().stream()
                    .filter(other -> headings.guess(other, present).equals(Optional.of(needed)))
                    .findFirst()
                    .orElse("HEADING OF THE " + needed.toUpperCase(Locale.ROOT));
            line.put(title, needed);
        }
        for (Doubt doubt : doubts) {
            String other = doubt.guess()
                    .map(meaning ->
                            "To play it as " + Words.quote(meaning) + " (or write 'ignore' there to leave it out)")
                    .orElse("To leave it out (or write an effect's name for 'ignore' to play it)");
            faults.note(header.error(
                    doubt.heading(),
                    doubt.why() + (doubt.why().endsWith("?") ? " " : ". ") + other + ", give the prototype this line: "
                            + yaml(line)));
        }
        if (!missing.isEmpty()) {
            throw InputException.together(missing.stream()
                    .map(needed -> header.error(
                            needed,
                            "the header row needs this column. If it has another heading, give the prototype this line: "
                                    + yaml(line)))
                    .toList());
        }
    }

    private String yaml(Map<String, String> entries) {
        Map<String, Node> values = new LinkedHashMap<>();
        entries.forEach((title, meaning) ->
                values.put(title.replaceAll("\\s+", " "), new Node.Scalar(meaning, false, header.origin())));
        return Headings.KEY.name() + ": " + YamlWriter.inline(new Node.Mapping(values, header.origin()));
    }

    /** By column, what each that is played means. */
    SortedMap<Integer, String> played() {
        return played;
    }

    Map<Integer, Integer> upgrades() {
        return upgrades;
    }

    boolean canBeUpgraded(int column) {
        String meaning = played.getOrDefault(column, Headings.NAME);
        return !List.of(Headings.NAME, Headings.COPIES, "type", "tags").contains(meaning)
                && !Headings.OF_MAPS.contains(meaning);
    }

    int of(String meaning) {
        return played.entrySet().stream()
                .filter(column -> column.getValue().equals(meaning))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
    }

    /** Whether every row must have an element and a cost. */
    boolean areAllForSlots() {
        return headings.forSlots
                && Stream.of("instant", "unplayable", CardCells.KEYWORDS).noneMatch(present::contains);
    }

    /** The headings of the columns that are not played, but for those that the prototype says to ignore. */
    List<String> leftOut() {
        return leftOut;
    }

    /** Whether any of those is more than a column of notes, or one that a # sets aside. */
    boolean isSurprising() {
        return surprising;
    }
}
