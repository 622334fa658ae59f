package dev.dicelab.core.probe;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import java.util.Map;

/** Named values that back a verdict, in the order in which results list them. */
public record Facts(Map<String, Node> values) {
    public static final Facts NONE = new Facts(Map.of());

    private static final Origin ORIGIN = Origin.of("evidence");

    /** Anything that {@link Node#of} takes, as a value of a result. */
    public static Node value(Object value) {
        return Node.of(value, ORIGIN);
    }

    public Facts with(String name, Object value) {
        return new Facts(
                new Node.Mapping(values, ORIGIN).with(name, value(value)).entries());
    }
}
