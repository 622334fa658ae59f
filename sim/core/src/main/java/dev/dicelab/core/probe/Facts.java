package dev.dicelab.core.probe;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Origin;
import java.util.Collection;
import java.util.Map;

/** Named values that back a verdict, in the order in which results list them. */
public record Facts(Map<String, Node> values) {
    public static final Facts NONE = new Facts(Map.of());

    private static final Origin ORIGIN = Origin.of("evidence");

    public static Node flag(boolean value) {
        return new Node.Scalar(Boolean.toString(value), false, ORIGIN);
    }

    public static Node words(Collection<String> words) {
        return new Node.Sequence(words.stream().map(Facts::text).toList(), ORIGIN);
    }

    private static Node text(String text) {
        return new Node.Scalar(text, true, ORIGIN);
    }

    public Facts with(String name, long value) {
        return with(name, new Node.Scalar(Long.toString(value), false, ORIGIN));
    }

    public Facts with(String name, String text) {
        return with(name, text(text));
    }

    public Facts with(String name, Collection<String> words) {
        return with(name, words(words));
    }

    public Facts with(String name, Facts inner) {
        return with(name, new Node.Mapping(inner.values, ORIGIN));
    }

    public Facts with(String name, Node value) {
        return new Facts(new Node.Mapping(values, ORIGIN).with(name, value).entries());
    }
}
