package dev.dicelab.core.settings;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value of a settings file. A plain value keeps its text, so that {@code no} and {@code 007} can be names. */
public sealed interface Node {
    /** For the value of a key, the line of that key. */
    Origin origin();

    /** Empty for anything but a plain value. */
    default String text() {
        return "";
    }

    /** A value that the program makes: text, a number, a flag, a node, or a collection or map of such. */
    static Node of(Object value, Origin origin) {
        if (value instanceof Collection<?> items) {
            return new Sequence(items.stream().map(item -> of(item, origin)).toList(), origin);
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Node> entries = new LinkedHashMap<>();
            map.forEach((key, each) -> entries.put(key.toString(), of(each, origin)));
            return new Mapping(entries, origin);
        }
        return value instanceof Node node ? node : new Scalar(value.toString(), value instanceof String, origin);
    }

    record Scalar(String text, boolean quoted, Origin origin) implements Node {}

    record Sequence(List<Node> items, Origin origin) implements Node {
        public Sequence {
            items = List.copyOf(items);
        }
    }

    record Mapping(Map<String, Node> entries, Origin origin) implements Node {
        public Mapping {
            entries = entries instanceof SharedEntries
                    ? entries
                    : Collections.unmodifiableMap(new LinkedHashMap<>(entries));
        }

        /** The entries that are not switched off. */
        public Map<String, Node> live() {
            Map<String, Node> live = new LinkedHashMap<>(entries);
            live.values().removeIf(Off.class::isInstance);
            return live;
        }

        /** A key that is there keeps its place; a new one, or one that was off, comes last. */
        public Mapping with(String key, Node value) {
            Map<String, Node> changed = new LinkedHashMap<>(entries);
            put(changed, key, value);
            return new Mapping(changed, origin);
        }

        public Mapping without(String key) {
            Map<String, Node> changed = new LinkedHashMap<>(entries);
            changed.remove(key);
            return new Mapping(changed, origin);
        }

        static void put(Map<String, Node> entries, String key, Node value) {
            if (entries.get(key) instanceof Off) {
                entries.remove(key);
            }
            entries.put(key, value);
        }
    }

    /**
     * A key set to {@code off}. It stays in the tree so that its spelling can still be checked.
     *
     * @param missed whether it was laid over a map that has no such key
     */
    record Off(boolean missed, Origin origin) implements Node {}
}
