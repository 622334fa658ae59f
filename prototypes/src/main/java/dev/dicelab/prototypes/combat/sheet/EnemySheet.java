package dev.dicelab.prototypes.combat.sheet;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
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
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns a sheet of enemies into the map that {@code bestiary} would hold in YAML. A row is an enemy with its moves, and a
 * row with no name, or the same one again, adds more moves to the enemy above.
 */
public final class EnemySheet {
    private static final String HP = "hp";
    private static final String MOVE = "move";
    private static final String WEIGHT = "weight";
    private static final List<String> OF_ENEMIES =
            List.of(HP, "maxHp", "order", "opener", "minion", "start", "passives");
    private static final List<String> OF_MOVES = List.of(WEIGHT, "maxInARow", "if", "then", CardCells.TIMES);
    private static final Map<String, String> USUAL = Map.of(
            "enemy",
            Headings.NAME,
            "monster",
            Headings.NAME,
            "enemyname",
            Headings.NAME,
            "health",
            HP,
            "hitpoints",
            HP,
            "hits",
            CardCells.TIMES,
            "intent",
            MOVE,
            "movename",
            MOVE,
            "effect",
            Headings.EFFECTS);
    private static final Pattern NUMBERED = Pattern.compile("(?:move|intent|turn)([0-9]{1,4})");

    private final Headings headings;
    private final Faults faults;
    private final Row header;
    private final SortedMap<Integer, String> played = new TreeMap<>();
    private final List<String> leftOut = new ArrayList<>();
    private final Map<String, Map<String, Node>> enemies = new LinkedHashMap<>();
    private final Map<String, List<Node>> moves = new HashMap<>();
    private final Map<String, Origin> origins = new HashMap<>();
    private final String source;

    public static EnemySheet read(Setting name, Path folder, Headings headings, Faults faults) {
        if (!name.text().contains(".") || name.text().matches("(?i).*\\.(ya?ml|json)")) {
            throw name.expected("a map of enemies, or the name of a CSV, TSV or .xlsx file");
        }
        return new EnemySheet(
                Sheet.open(folder, name.text(), row -> isHeader(row, headings) ? 1 : 0, name::error), headings, faults);
    }

    private static boolean isHeader(Row row, Headings headings) {
        return row.filled().stream()
                .flatMap(title -> meaning(title, headings).stream())
                .toList()
                .containsAll(List.of(Headings.NAME, HP));
    }

    private static Optional<String> meaning(String title, Headings headings) {
        String key = Cells.key(title);
        return headings.mapped(title)
                .filter(meaning -> meaning.equals(Headings.IGNORE)
                        || meaning.equals(Headings.NAME)
                        || meaning.equals(Headings.EFFECTS)
                        || headings.isEffect(meaning))
                .or(() -> Stream.of(List.of(Headings.NAME, Headings.EFFECTS, MOVE), OF_ENEMIES, OF_MOVES)
                        .flatMap(List::stream)
                        .filter(word -> Cells.key(word).equals(key))
                        .findFirst())
                .or(() -> Optional.ofNullable(USUAL.get(key)))
                .or(() -> Optional.of(NUMBERED.matcher(key))
                        .filter(Matcher::matches)
                        .map(found -> MOVE + Integer.parseInt(found.group(1))))
                .or(() -> Optional.of(title).filter(headings::isEffect).map(effect -> headings.spelt(key)));
    }

    private EnemySheet(Sheet sheet, Headings headings, Faults faults) {
        this.headings = headings;
        this.faults = faults;
        source = sheet.source();
        header = sheet.rows().stream()
                .filter(row -> isHeader(row, headings))
                .findFirst()
                .orElseThrow(
                        () -> new Origin(source, 1).error("expected a header row with the columns 'name' and 'hp'"));
        List<Row> rows = sheet
                .rows()
                .subList(sheet.rows().indexOf(header) + 1, sheet.rows().size())
                .stream()
                .filter(row -> !row.filled().equals(header.filled())
                        && !CardRows.isComment(row, row.cells().firstKey()))
                .toList();
        sortColumns(rows);
        String current = "";
        for (Row row : rows) {
            current = readRow(row, current);
        }
        if (enemies.isEmpty() && !faults.any()) {
            throw header.error("there are no enemies below the header row");
        }
    }

    private void sortColumns(List<Row> rows) {
        Map<Integer, List<String>> content = new TreeMap<>();
        rows.forEach(row -> row.cells().forEach((column, cell) -> {
            if (!header.cells().containsKey(column)) {
                faults.note(row.error(Words.quote(cell) + " is in column " + (column + 1) + ", which has no heading"));
            }
            content.computeIfAbsent(column, first -> new ArrayList<>()).add(cell);
        }));
        header.cells().forEach((column, title) -> {
            String meaning = meaning(title, headings).orElse("");
            if (played.containsValue(meaning)) {
                faults.note(header.error(title, "the column is repeated"));
            } else if (!meaning.isEmpty() && !meaning.equals(Headings.IGNORE)) {
                played.put(column, meaning);
            } else if (meaning.isEmpty() && !Cells.isNotes(title) && !title.matches("(?i)#.*|id")) {
                leftOut.add(title);
                if (content.getOrDefault(column, List.of()).stream()
                        .anyMatch(cell -> Cells.isAmount(cell) || CardLine.isPlain(cell, headings::isEffect))) {
                    faults.note(header.error(
                            title,
                            "unknown column of amounts or effects; head it with an effect such as 'damage', or with 'move 1'."
                                    + " To leave it out, start its heading with #"));
                }
            }
        });
    }

    /** Returns the enemy that the next row may go on with. */
    private String readRow(Row row, String current) {
        Map<String, String> cells = new LinkedHashMap<>();
        played.forEach((column, meaning) -> {
            row.fault(column).ifPresent(why -> faults.note(row.error(meaning, why)));
            if (!row.cell(column).isEmpty()
                    && !Cells.isDash(row.cell(column))
                    && row.fault(column).isEmpty()) {
                cells.put(meaning, row.cell(column));
            }
        });
        String name = cells.getOrDefault(Headings.NAME, current).replaceAll("\\s*\\n\\s*", " ");
        if (cells.isEmpty()
                || (cells.size() == 1 && cells.containsKey(Headings.NAME))
                || (Cells.isTotal(name) && cells.containsKey(Headings.NAME))) {
            return cells.isEmpty() ? current : "";
        }
        if (name.isEmpty()) {
            faults.note(row.error(Headings.NAME, "this row has no enemy's name"));
        } else if (!name.equals(current) && enemies.containsKey(name)) {
            faults.note(row.error(
                    Headings.NAME,
                    Words.quote(name) + " is also on line "
                            + requireNonNull(origins.get(name)).line()));
        } else {
            origins.putIfAbsent(name, row.origin());
            faults.attempt(() -> add(name, cells, row));
        }
        return name;
    }

    private boolean add(String name, Map<String, String> cells, Row row) {
        Map<String, Node> enemy = enemies.computeIfAbsent(name, first -> new LinkedHashMap<>());
        for (String key : OF_ENEMIES.stream().filter(cells::containsKey).toList()) {
            Node value = ofEnemy(key, requireNonNull(cells.get(key)), row.origin());
            Node earlier = enemy.put(key, value);
            if (earlier != null && !Trees.same(earlier, value)) {
                throw row.error(
                        key,
                        "this row goes on with " + Words.quote(name)
                                + ", which has another value above; if it is a new enemy, give it a name");
            }
        }
        if (cells.containsKey(WEIGHT)) {
            enemy.putIfAbsent("order", new Node.Scalar("weighted", false, row.origin()));
        }
        return moves.computeIfAbsent(name, first -> new ArrayList<>()).addAll(movesOf(cells, row));
    }

    private Node ofEnemy(String key, String cell, Origin origin) {
        return switch (key) {
            case "minion" -> Node.of(CardCells.isYes(key, cell, origin), origin);
            case "opener" -> Node.of(CardCells.words(cell, origin), origin);
            case "start" -> {
                Map<String, Node> stacks = new LinkedHashMap<>();
                effects(cell, key, origin).forEach(effect -> stacks.putAll(Trees.children(effect)));
                yield new Node.Mapping(stacks, origin);
            }
            default -> requireNonNull(CardCells.read(key, cell, origin).get(key));
        };
    }

    private List<Node> effects(String cell, String column, Origin origin) {
        return cell.matches("(?i)wait|nothing")
                ? List.of()
                : CardLine.read(cell, origin, headings::spelt, text -> Cells.amount(text, column, origin), faults);
    }

    /** The row's own move, which its columns of effects make up, and then those of the numbered columns, by their numbers. */
    private List<Node> movesOf(Map<String, String> cells, Row row) {
        Origin origin = row.origin();
        SortedMap<Integer, Node> found = new TreeMap<>();
        List<Node> effects = new ArrayList<>();
        Map<String, Node> own = new LinkedHashMap<>();
        cells.forEach((meaning, cell) -> {
            Matcher numbered = NUMBERED.matcher(meaning);
            if (numbered.matches()) {
                found.put(
                        Integer.parseInt(numbered.group(1)),
                        Node.of(Map.of(Headings.EFFECTS, effects(cell, meaning, origin)), origin));
            } else if (meaning.equals(Headings.EFFECTS)
                    || (meaning.equals(MOVE) && CardLine.isPlain(cell, headings::isEffect))) {
                effects.addAll(effects(cell, meaning, origin));
            } else if (meaning.equals(MOVE)) {
                own.put(Headings.NAME, Node.of(cell, origin));
            } else if (OF_MOVES.contains(meaning)) {
                own.putAll(CardCells.read(meaning, cell, origin));
            } else if (headings.isEffect(meaning) && !CardRows.isNothing(cell)) {
                effects.add(Node.of(Map.of(meaning, Cells.amount(cell, meaning, origin)), origin));
            }
        });
        CardCells.qualify(own, effects, List.of());
        if (!effects.isEmpty()
                || cells.containsKey(Headings.EFFECTS)
                || (found.isEmpty() && cells.keySet().stream().anyMatch(headings::isEffect))
                || (cells.containsKey(MOVE) && played.values().stream().anyMatch(this::givesEffects))) {
            own.put(Headings.EFFECTS, Node.of(effects, origin));
            found.put(-1, new Node.Mapping(own, origin));
        } else if (!own.isEmpty()) {
            throw row.error(
                    own.keySet().iterator().next(),
                    "this is about the row's own move, and the row has no effects; write effects such as 'damage 6; weak 1'");
        }
        return List.copyOf(found.values());
    }

    private boolean givesEffects(String meaning) {
        return meaning.equals(Headings.EFFECTS) || headings.isEffect(meaning);
    }

    public Node.Mapping enemies() {
        Map<String, Node> all = new LinkedHashMap<>();
        enemies.forEach((name, keys) -> {
            Origin origin = requireNonNull(origins.get(name));
            all.put(
                    name,
                    new Node.Mapping(keys, origin)
                            .with("intents", Node.of(moves.getOrDefault(name, List.of()), origin)));
        });
        return new Node.Mapping(all, header.origin());
    }

    /** The columns that are not played, unless those are only notes. */
    public Optional<String> note() {
        return leftOut.isEmpty()
                ? Optional.empty()
                : Optional.of(TextFile.withoutFolders(source) + ": these columns are not played: "
                        + leftOut.stream().map(Words::quote).collect(Collectors.joining(", ")));
    }
}
