package dev.dicelab.reports.changes;

import dev.dicelab.core.settings.Words;
import dev.dicelab.reports.page.Block;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Which items of an earlier list are which of a later one. */
public record Matching<T>(List<Pair<T>> pairs, List<T> gone, List<T> added) {
    private static final int MOST_NAMED = 6;

    public record Pair<T>(T before, T after) {}

    /** Items with equal keys match, in their order. */
    public static <T> Matching<T> of(List<T> before, List<T> after, Function<T, Object> key) {
        Map<Object, Deque<T>> waiting = new HashMap<>();
        before.forEach(item -> waiting.computeIfAbsent(key.apply(item), unused -> new ArrayDeque<>())
                .add(item));
        List<Pair<T>> pairs = new ArrayList<>();
        List<T> added = new ArrayList<>();
        for (T item : after) {
            Deque<T> same = waiting.get(key.apply(item));
            if (same == null || same.isEmpty()) {
                added.add(item);
            } else {
                pairs.add(new Pair<>(same.remove(), item));
            }
        }
        List<T> gone = before.stream()
                .map(key)
                .distinct()
                .flatMap(each -> waiting.getOrDefault(each, new ArrayDeque<>()).stream())
                .toList();
        return new Matching<>(pairs, gone, added);
    }

    /** Names the items that are in only one of the lists. */
    public List<Block> unmatched(String what, Function<T, String> name) {
        List<Block> blocks = new ArrayList<>();
        if (!added.isEmpty()) {
            blocks.add(new Block.Answer(what + " added: " + names(added, name) + "."));
        }
        if (!gone.isEmpty()) {
            blocks.add(new Block.Answer(what + " gone: " + names(gone, name) + "."));
        }
        return blocks;
    }

    private String names(List<T> items, Function<T, String> name) {
        List<String> names =
                new ArrayList<>(items.stream().limit(MOST_NAMED).map(name).toList());
        if (items.size() > MOST_NAMED) {
            names.add((items.size() - MOST_NAMED) + " more");
        }
        return Words.list(names, "and");
    }
}
