package dev.dicelab.core.settings;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Sequence;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Walks settings trees by dotted path. Keys that are off count as absent. */
public final class Trees {
    /** On any system. A word after a slash, such as "/roll", is text. */
    private static final Pattern ABSOLUTE = Pattern.compile("(~|[A-Za-z]:)?[/\\\\]\\S[^./\\\\]*+[./\\\\].+");

    private Trees() {}

    /** A map's live entries, or a list's items under their positions from 0. */
    public static Map<String, Node> children(Node node) {
        if (node instanceof Mapping mapping) {
            return mapping.live();
        }
        Map<String, Node> children = new LinkedHashMap<>();
        if (node instanceof Sequence sequence) {
            sequence.items().forEach(item -> children.put(Integer.toString(children.size()), item));
        }
        return children;
    }

    /** The text under a key of a value that has not been checked, unless that is blank or no plain value. */
    public static Optional<String> text(Node node, String key) {
        return Optional.ofNullable(children(node).get(key)).map(Node::text).filter(text -> !text.isBlank());
    }

    /** Every value below the root, maps and lists included, by path and in file order. */
    public static Map<String, Node> paths(Node root) {
        Map<String, Node> paths = new LinkedHashMap<>();
        collect(root, "", paths);
        return paths;
    }

    private static void collect(Node node, String path, Map<String, Node> paths) {
        children(node).forEach((key, child) -> {
            paths.put(Setting.join(path, key), child);
            collect(child, Setting.join(path, key), paths);
        });
    }

    /** How many values it is made of, itself included. */
    public static int size(Node node) {
        return 1 + children(node).values().stream().mapToInt(Trees::size).sum();
    }

    /** The tree without the keys that are off. */
    public static Mapping pruned(Mapping root) {
        return (Mapping) prune(root);
    }

    private static Node prune(Node node) {
        if (!hasOff(node)) {
            // The cells of a sweep share the parts that they have in common.
            return node;
        }
        return withEach(
                node instanceof Mapping mapping ? new Mapping(mapping.live(), node.origin()) : node, Trees::prune);
    }

    private static boolean hasOff(Node node) {
        Collection<Node> inside = node instanceof Mapping mapping
                ? mapping.entries().values()
                : children(node).values();
        return node instanceof Node.Off || inside.stream().anyMatch(Trees::hasOff);
    }

    /** With only the last part of each text that is an absolute path, since no result may tell of the user's folders. */
    public static Node withoutAbsolutePaths(Node node) {
        if (node instanceof Node.Scalar scalar) {
            return ABSOLUTE.matcher(scalar.text()).matches()
                    ? new Node.Scalar(TextFile.withoutFolders(scalar.text()), scalar.quoted(), scalar.origin())
                    : node;
        }
        return withEach(node, Trees::withoutAbsolutePaths);
    }

    /** A map or a list with each of its values changed; anything else as it is. */
    private static Node withEach(Node node, UnaryOperator<Node> change) {
        if (node instanceof Mapping mapping) {
            Map<String, Node> entries = new LinkedHashMap<>(mapping.entries());
            entries.replaceAll((key, value) -> change.apply(value));
            return new Mapping(entries, node.origin());
        }
        return node instanceof Sequence list
                ? new Sequence(list.items().stream().map(change).toList(), node.origin())
                : node;
    }

    /** Whether two values say the same, in the same order, wherever they were written. */
    public static boolean same(Node a, Node b) {
        if (a instanceof Node.Scalar left && b instanceof Node.Scalar right) {
            return canonical(left).equals(canonical(right));
        }
        Map<String, Node> left = children(a);
        Map<String, Node> right = children(b);
        return a.getClass() == b.getClass()
                && List.copyOf(left.keySet()).equals(List.copyOf(right.keySet()))
                && left.keySet().stream()
                        .allMatch(key -> same(requireNonNull(left.get(key)), requireNonNull(right.get(key))));
    }

    private static String canonical(Node.Scalar scalar) {
        return Numbers.parse(scalar.text()).map(Numbers::plain).orElse(scalar.text());
    }

    /** What a file that extends {@code base} must say to have the values of {@code changed}. */
    public static Mapping difference(Mapping base, Mapping changed) {
        Map<String, Node> before = base.live();
        Map<String, Node> difference = new LinkedHashMap<>();
        changed.live().forEach((key, value) -> {
            Node old = before.remove(key);
            if (old == null || !same(old, value)) {
                difference.put(
                        key, old instanceof Mapping from && value instanceof Mapping to ? difference(from, to) : value);
            }
        });
        before.keySet().forEach(key -> difference.put(key, new Node.Off(false, changed.origin())));
        return new Mapping(difference, changed.origin());
    }
}
