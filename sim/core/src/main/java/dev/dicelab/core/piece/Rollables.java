package dev.dicelab.core.piece;

import dev.dicelab.core.dice.Notation;
import dev.dicelab.core.dice.Table;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Sheet;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import dev.dicelab.core.settings.YamlReader;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a user names for {@code roll} or {@code odds}: notation, or a file. */
public final class Rollables {
    private static final Pattern EXTENSION = Pattern.compile(".*\\.([A-Za-z][A-Za-z0-9]*)");
    private static final Pattern STARTS_AS_DICE = Pattern.compile("(?is)[\\s(+*\\d-]*d\\s*[\\d%].*");
    private static final Pattern STARTS_AS_JSON = Pattern.compile("\\s*((\\[\\s*)?\\{\\s*[\"/}]|\\[\\s*\")");

    /** A line that only a piece, a table's row or a rule would have. */
    private static final Pattern YAML_LINE = Pattern.compile(
            "(?m)^ *(- +)?(\\{ *)?(type: +[\"']?(roll|table|pool|DiceRollRule)\\b|kind: +[\"']?dice\\b|(diceRolls|rows|pool): *($|[\\[{#])|(text|weight): )");

    private static final Pattern SHEET_HEADER = Pattern.compile(
            "(?im)^(.*[,;\\t|])? *\"?(text\"? *[,;\\t|](.*[,;\\t|])? *\"?weight|weight\"? *[,;\\t|](.*[,;\\t|])? *\"?text)\"? *([,;\\t|].*)?$");
    private static final int HEADER_WITHIN = 500;
    private static final int MAX_JSON_VALUES = 500_000;

    private Rollables() {}

    /**
     * Everything that the arguments name, in order.
     *
     * @param input what {@code -} reads
     * @param rule if given, keeps only the roll rules with this id or JSON Pointer
     */
    public static List<Rollable> read(List<String> arguments, InputStream input, @Nullable Setting rule) {
        List<Rollable> all = new ArrayList<>();
        for (String argument : arguments) {
            Function<String, InputException> blame = InputException::new;
            if (argument.equals("-")) {
                all.addAll(inText(TextFile.read(input, "standard input", blame), "standard input", "List"));
            } else if (isFile(argument)) {
                Path file = TextFile.locate(Path.of(""), argument, blame);
                all.addAll(inText(
                        TextFile.read(file, blame),
                        file.toString(),
                        TextFile.withoutFolders(argument).replaceFirst("(?<=.)\\.[^.]*$", "")));
            } else if (!all.isEmpty() && argument.matches("[+*−-].*")) {
                throw new InputException(Words.quote(argument)
                        + " looks like the rest of the notation before it; put quotes around notation with spaces");
            } else {
                all.add(notation(argument));
            }
        }
        return rule == null ? all : only(all, rule);
    }

    public static Rollable notation(String text) {
        return new DiceRoll(text.strip(), text.strip(), Notation.parseAnySize(text, InputException::new), false, "");
    }

    /** A division such as {@code 1d6/2} has a slash, but deserves the error for notation. */
    private static boolean isFile(String argument) {
        return EXTENSION.matcher(argument).matches()
                || (argument.matches("(?s).*[/\\\\].*")
                        && (!STARTS_AS_DICE.matcher(argument).matches() || new File(argument).exists()));
    }

    private static List<? extends Rollable> inText(String text, String source, String name) {
        return Faults.gather(faults -> inText(text, source, name, faults));
    }

    private static List<? extends Rollable> inText(String text, String source, String name, Faults faults) {
        Matcher ending = EXTENSION.matcher(source);
        String extension = ending.matches() ? ending.group(1).toLowerCase(Locale.ROOT) : "";
        boolean structured =
                extension.matches("json|ya?ml") || STARTS_AS_JSON.matcher(text).lookingAt();
        if (Sheet.isSheet(source)
                || (!structured
                        && SHEET_HEADER
                                .matcher(text)
                                .region(0, Math.min(text.length(), HEADER_WITHIN))
                                .find())) {
            return List.of(SheetTable.read(name, text, source, faults));
        }
        if (extension.equals("json") || STARTS_AS_JSON.matcher(text).lookingAt()) {
            return inTree(jsonOrYaml(text, source, extension.matches("ya?ml"), faults), source, name, faults);
        }
        return extension.matches("ya?ml") || YAML_LINE.matcher(text).find()
                ? inTree(YamlReader.content(text, source, faults), source, name, faults)
                : List.of(Pieces.table(name, lines(text, source)));
    }

    private static Node jsonOrYaml(String text, String source, boolean mayBeYaml, Faults faults) {
        try {
            return JsonReader.read(text, source, MAX_JSON_VALUES, faults);
        } catch (InputException e) {
            if (mayBeYaml) {
                return YamlReader.content(text, source, faults);
            }
            throw e;
        }
    }

    private static List<? extends Rollable> inTree(Node root, String source, String name, Faults faults) {
        Setting file = faults.watch(root);
        if (root instanceof Node.Mapping && Pieces.isPiece(file)) {
            return List.of(Pieces.read(file, name));
        }
        Optional<List<BoardRule>> rules = Boards.rulesIn(root, TextFile.withoutFolders(source), faults);
        if (rules.isPresent()) {
            return rules.get();
        }
        if (root instanceof Node.Sequence) {
            boolean pieces =
                    file.items().stream().anyMatch(item -> item.node() instanceof Node.Mapping && Pieces.isPiece(item));
            return pieces
                    ? Setting.each(file.items(), item -> Pieces.read(item, name))
                    : List.of(Pieces.table(name, file));
        }
        if (Stream.of("dice", "rows", "pool", "body").anyMatch(Trees.children(root)::containsKey)
                && file.find("game").isEmpty()) {
            return List.of(Pieces.read(file, name));
        }
        throw Origin.of(source).error("", "there is no dice piece and no roll rule (type DiceRollRule) in this file");
    }

    private static Setting lines(String text, String source) {
        List<Node> rows = new ArrayList<>();
        int number = 0;
        // One row too many is enough for the table to be refused.
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext() && rows.size() <= Table.MAX_ROWS; ) {
            number++;
            String row =
                    lines.next().replace('\u00A0', ' ').replace("\u200B", "").strip();
            if (!row.isEmpty()) {
                rows.add(new Node.Scalar(row, true, new Origin(source, number)));
            }
        }
        return new Setting("", new Node.Sequence(rows, Origin.of(source)));
    }

    private static List<Rollable> only(List<Rollable> all, Setting wanted) {
        List<BoardRule> rules = all.stream()
                .filter(BoardRule.class::isInstance)
                .map(BoardRule.class::cast)
                .toList();
        List<Rollable> found = rules.stream()
                .filter(rule ->
                        rule.name().equals(wanted.text()) || rule.pointer().equals(wanted.text()))
                .map(Rollable.class::cast)
                .toList();
        if (found.isEmpty()) {
            throw wanted.error("no roll rule has the id or pointer " + Words.quote(wanted.text())
                    + Words.suggest(
                            wanted.text(), rules.stream().map(BoardRule::name).toList()));
        }
        return found;
    }
}
