package dev.dicelab.lab.charter;

import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One place in which two resolved files differ. A side that lacks the key is null. */
record Edit(String path, @Nullable Node before, @Nullable Node after) {
    private static final List<String> LABELS = List.of("name", "description", "format");

    /** The maps whose order has a bearing on play: it breaks ties, or says what comes first. */
    private static final Pattern ORDERED = Pattern.compile(
            "(.*\\.)?(cards|passives|counters|rewards|encounters|lose|set|(effects|perSuccess)(\\.[0-9]+)?)");

    /** All but the files' own names and descriptions, which play no part in a game. */
    static List<Edit> between(Node.Mapping before, Node.Mapping after) {
        List<Edit> edits = new ArrayList<>();
        compareChildren("", before, after, edits);
        edits.removeIf(edit -> LABELS.contains(edit.path));
        return edits;
    }

    private static void compareChildren(String path, Node before, Node after, List<Edit> edits) {
        Map<String, Node> old = Trees.children(before);
        Map<String, Node> now = Trees.children(after);
        Stream.concat(old.keySet().stream(), now.keySet().stream())
                .distinct()
                .forEach(key -> new Edit(Setting.join(path, key), old.get(key), now.get(key)).addTo(edits));

        List<String> oldOrder = old.keySet().stream().filter(now::containsKey).toList();
        List<String> newOrder = now.keySet().stream().filter(old::containsKey).toList();
        if (ORDERED.matcher(path).matches() && !oldOrder.equals(newOrder)) {
            edits.add(new Edit("the order of " + path, Facts.value(oldOrder), Facts.value(newOrder)));
        }
    }

    private void addTo(List<Edit> edits) {
        if (before == null || after == null) {
            edits.add(this);
        } else if (before instanceof Node.Scalar || before.getClass() != after.getClass()) {
            if (!Trees.same(before, after)) {
                edits.add(this);
            }
        } else {
            compareChildren(path, before, after, edits);
        }
    }

    /** Whether all that it does is to add this key, with any maps that lead to it. */
    boolean isOnly(String key) {
        return before == null
                && after != null
                && (path.equals(key)
                        || (key.startsWith(path + ".")
                                && Trees.paths(after).keySet().stream()
                                        .map(inner -> path + "." + inner + ".")
                                        .allMatch(inner -> inner.startsWith(key + ".") || key.startsWith(inner))));
    }

    /** "enemy.hp (61 -> 70)". */
    String words() {
        return path + " (" + words(before) + " -> " + words(after) + ")";
    }

    private static String words(@Nullable Node value) {
        return value == null ? "off" : YamlWriter.inline(value);
    }
}
