package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Sequence;
import java.util.LinkedHashMap;
import java.util.Map;

/** Walks settings trees by dotted path. Keys that are off count as absent. */
public final class Trees {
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
}
