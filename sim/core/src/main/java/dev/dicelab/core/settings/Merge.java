package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Off;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rule of {@code extends}: maps merge by key, lists and plain values replace, {@code off} removes. */
public final class Merge {
    private Merge() {}

    public static Mapping of(Mapping parent, Mapping child) {
        Map<String, Node> merged = new LinkedHashMap<>(parent.entries());
        child.entries().forEach((key, value) -> Mapping.put(merged, key, value(merged.get(key), value)));
        return new Mapping(merged, child.origin());
    }

    static Node value(@Nullable Node inherited, Node value) {
        if (value instanceof Off) {
            return inherited instanceof Off ? inherited : new Off(inherited == null, value.origin());
        }
        if (inherited instanceof Mapping parent && value instanceof Mapping child) {
            return of(parent, child);
        }
        return value;
    }
}
