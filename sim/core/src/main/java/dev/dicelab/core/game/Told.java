package dev.dicelab.core.game;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An event as a replay shows it.
 *
 * @param sentence the same for a reader, indented by how much of a detail it is; empty if it needs no words
 */
public record Told(String event, Map<String, Node> fields, String sentence) {
    private static final Origin ORIGIN = Origin.of("replay");

    public static Told of(String event, String sentence) {
        return new Told(event, Map.of(), sentence);
    }

    public Told with(String field, long value) {
        return with(field, number(value));
    }

    public Told with(String field, String text) {
        return with(field, new Node.Scalar(text, true, ORIGIN));
    }

    public Told with(String field, List<Integer> values) {
        return with(field, new Node.Sequence(values.stream().map(Told::number).toList(), ORIGIN));
    }

    private Told with(String field, Node value) {
        Map<String, Node> more = new LinkedHashMap<>(fields);
        more.put(field, value);
        return new Told(event, more, sentence);
    }

    private static Node number(long value) {
        return new Node.Scalar(Long.toString(value), false, ORIGIN);
    }
}
