package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Off;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One {@code PATH=VALUE}, laid over a resolved file.
 *
 * @param replaces whether a map takes the place of the old one, as {@code @FILE} does, and is not merged into it
 * @param folder what a file named in the value is relative to
 * @param label the value in few words, free of folders
 * @param origin the option or line that asked for the change
 */
public record Change(String path, Node value, boolean replaces, Path folder, String label, Origin origin) {
    private static final int MAX_STEPS = 50;

    /** Reads {@code PATH=VALUE} as given to an option. */
    public static Change parse(String option, String assignment) {
        Origin origin = Origin.of(option + " " + assignment);
        int equals = assignment.indexOf('=');
        if (equals <= 0) {
            throw origin.error("expected PATH=VALUE, such as enemy.hp=70");
        }
        return parse(assignment.substring(0, equals).strip(), assignment.substring(equals + 1), Path.of(""), origin);
    }

    /** The values of {@code --set}. */
    public static List<Change> parseSets(List<String> assignments) {
        return assignments.stream()
                .map(assignment -> parse("--set", assignment))
                .toList();
    }

    /** Reads a value that is YAML or {@code @FILE}. */
    public static Change parse(String path, String text, Path folder, Origin origin) {
        String value = Normalizer.normalize(text, Normalizer.Form.NFC).strip();
        if (!value.startsWith("@")) {
            return of(path, YamlReader.value(value, origin.locate(""), path), folder, origin);
        }
        Function<String, InputException> blame = problem -> origin.error(path, problem);
        String name = text.strip().substring(1);
        Path file = TextFile.locate(folder, name, blame);
        Node content = SheetName.isSheet(name)
                ? new Scalar(name, false, origin)
                : YamlReader.content(TextFile.read(file, blame), file.toString());
        Path base = SheetName.isSheet(name) ? folder : TextFile.folderOf(file);
        return new Change(path, content, true, base, String.valueOf(file.getFileName()), origin);
    }

    /** Takes a value from a file, where {@code @FILE} is quoted text. */
    public static Change in(String path, Node value, Path folder) {
        return value.text().startsWith("@")
                ? parse(path, value.text(), folder, value.origin())
                : of(path, YamlReader.offOr(path, value), folder, value.origin());
    }

    /** A change that the lab makes by itself. */
    public static Change of(String path, String yaml) {
        return parse(path, yaml, Path.of(""), Origin.of(path + "=" + yaml));
    }

    /** Switches off a rule that the game has named, even one that the file has only from something that it refers to. */
    public static Change off(String path) {
        Change plain = of(path, "off");
        return new Change(plain.path, plain.value, true, plain.folder, plain.label, plain.origin);
    }

    private static Change of(String path, Node value, Path folder, Origin origin) {
        String label = SheetName.isSheet(value.text())
                ? TextFile.withoutFolders(value.text())
                : YamlWriter.inline(Trees.withoutAbsolutePaths(value));
        return new Change(Normalizer.normalize(path, Normalizer.Form.NFC), value, false, folder, label, origin);
    }

    /** The value as results record it: a sheet, and any file with an absolute path, by its name alone. */
    public Node recorded() {
        return SheetName.isSheet(value.text()) ? new Scalar(label, true, origin) : Trees.withoutAbsolutePaths(value);
    }

    /** Whether the value was given as {@code @FILE}. */
    public boolean isFile() {
        return replaces && !(value instanceof Off);
    }

    /** The same value for another key. */
    public Change at(String otherPath) {
        return new Change(otherPath, value, replaces, folder, label, origin);
    }

    public Mapping applyTo(Mapping root) {
        List<String> steps = List.of(path.split("\\.", -1));
        if (steps.size() > MAX_STEPS) {
            throw notAPath();
        }
        return (Mapping) apply(root, steps, "");
    }

    private Node apply(@Nullable Node current, List<String> steps, String reached) {
        if (steps.isEmpty()) {
            return replaces ? value : Merge.value(current, value);
        }
        if (current instanceof Sequence sequence) {
            return applyToList(sequence, steps, reached);
        }
        if (current instanceof Scalar) {
            throw origin.error(reached, "this is a plain value, with no " + Words.quote(steps.get(0)) + " inside it");
        }
        Mapping mapping = current instanceof Mapping existing ? existing : new Mapping(Map.of(), origin);
        int taken = keyLength(mapping, steps);
        String key = String.join(".", steps.subList(0, taken));
        if (key.isEmpty()) {
            throw notAPath();
        }
        List<String> rest = steps.subList(taken, steps.size());
        Node old = mapping.entries().get(key);
        if (value instanceof Off && !replaces && !rest.isEmpty() && (old == null || old instanceof Off)) {
            // Making the map only to leave a key out of it would switch a rule on.
            throw origin.error(Setting.join(reached, key), "this is not set, so nothing in it can be switched off");
        }
        return mapping.with(key, apply(old, rest, Setting.join(reached, key)));
    }

    private InputException notAPath() {
        return origin.error(Words.quote(path) + " is not a path such as enemy.hp");
    }

    private Node applyToList(Sequence sequence, List<String> steps, String reached) {
        List<Node> items = new ArrayList<>(sequence.items());
        String step = steps.get(0);
        int index = step.matches("[0-9]{1,9}") ? Integer.parseInt(step) : Integer.MAX_VALUE;
        if (index >= items.size()) {
            throw origin.error(
                    reached,
                    "this list has " + items.size() + " items, counted from 0, and no item " + Words.quote(step));
        }
        Node item = apply(items.get(index), steps.subList(1, steps.size()), Setting.join(reached, step));
        if (item instanceof Off) {
            items.remove(index);
        } else {
            items.set(index, item);
        }
        return new Sequence(items, sequence.origin());
    }

    /** How many steps make up the next key: more than one for a name with a dot in it. */
    private static int keyLength(Mapping mapping, List<String> steps) {
        for (int length = steps.size(); length > 1; length--) {
            if (mapping.entries().containsKey(String.join(".", steps.subList(0, length)))) {
                return length;
            }
        }
        return 1;
    }

    /** An error about this change, told where it was written. */
    public InputException error(String problem) {
        return origin.error(path, problem);
    }
}
