package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps each part of many trees once (hash consing). A thousand variants of a prototype with a thousand cards then take
 * the room of the cards plus that of the variants, and not their product.
 */
public final class SharedTrees {
    /** A run of a map's values is shared as a list that was written nowhere. */
    private static final Origin NOWHERE = Origin.of("");

    private final IdentityHashMap<Node, Integer> numbers = new IdentityHashMap<>();
    /** By all that tells a node from another, with its children by their numbers. */
    private final Map<List<?>, Node> nodes = new HashMap<>();

    private final Map<List<String>, SharedEntries.Keys> keyLists = new HashMap<>();

    /** An equal tree, in the same order, that has in common with the earlier ones all that it can. */
    public Node share(Node node) {
        if (numbers.containsKey(node)) {
            return node;
        }
        if (node instanceof Mapping mapping) {
            return shareMapping(mapping);
        }
        if (node instanceof Sequence list) {
            List<Node> items = list.items().stream().map(this::share).toList();
            return once(
                    List.of(Sequence.class, node.origin(), numbered(items)), () -> new Sequence(items, node.origin()));
        }
        return once(List.of(node), () -> node);
    }

    private Node shareMapping(Mapping mapping) {
        SharedEntries.Keys keys =
                keyLists.computeIfAbsent(List.copyOf(mapping.entries().keySet()), SharedTrees::keys);
        List<Node> values = List.copyOf(mapping.entries().values());
        List<Sequence> runs = new ArrayList<>();
        for (int start = 0; start < values.size(); start += SharedEntries.RUN) {
            List<Node> run = values.subList(start, Math.min(values.size(), start + SharedEntries.RUN));
            runs.add((Sequence) share(new Sequence(run, NOWHERE)));
        }
        return once(
                List.of(mapping.origin(), keys.inOrder(), numbered(runs)),
                () -> new Mapping(new SharedEntries(keys, List.copyOf(runs)), mapping.origin()));
    }

    private static SharedEntries.Keys keys(List<String> inOrder) {
        Map<String, Integer> positions = new HashMap<>();
        inOrder.forEach(key -> positions.put(key, positions.size()));
        return new SharedEntries.Keys(inOrder, positions);
    }

    private List<Integer> numbered(List<? extends Node> shared) {
        return shared.stream().map(node -> numbers.getOrDefault(node, -1)).toList();
    }

    private Node once(List<?> identity, Supplier<Node> maker) {
        return nodes.computeIfAbsent(identity, first -> {
            Node node = maker.get();
            numbers.put(node, numbers.size());
            return node;
        });
    }
}
