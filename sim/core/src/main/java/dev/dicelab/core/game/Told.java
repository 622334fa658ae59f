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
        return plus(field, value);
    }

    public Told with(String field, String text) {
        return plus(field, text);
    }

    /** The values are numbers or text. */
    public Told with(String field, List<?> values) {
        return plus(field, values);
    }

    /** Its fields, after its name under {@code event}. */
    public Map<String, Node> json() {
        Map<String, Node> all = new LinkedHashMap<>(Map.of("event", Node.of(event, ORIGIN)));
        all.putAll(fields);
        return all;
    }

    private Told plus(String field, Object value) {
        Map<String, Node> more = new LinkedHashMap<>(fields);
        more.put(field, Node.of(value, ORIGIN));
        return new Told(event, more, sentence);
    }
}
