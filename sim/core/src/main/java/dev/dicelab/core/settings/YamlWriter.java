package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Writes a tree as YAML that {@link YamlReader} reads back the same.  */
public final class YamlWriter {
    /** A list or map stays on one line if it is about this short. */
    private static final int LINE_LENGTH = 86;

    /** Line breaks and odd spaces, which read back the same only as escapes. */
    private static final String ESCAPED = "\n\u0085\u2028\u2029\u00A0";

    private static final Set<String> SPECIAL = Set.of("", "~", "null", "off", "<<");

    private final List<Event> events = new ArrayList<>();

    private YamlWriter() {}

    /** A file in the style of the built-ins, ending in a line break. */
    public static String file(Mapping root) {
        return new YamlWriter().write(root, false);
    }

    /** One line, as it could follow {@code --set KEY=}. */
    public static String inline(Node value) {
        return value instanceof Scalar scalar && !scalar.quoted()
                ? scalar.text()
                : new YamlWriter().write(value, true).strip();
    }

    private String write(Node root, boolean inline) {
        events.add(new StreamStartEvent());
        events.add(new DocumentStartEvent(false, Optional.empty(), Map.of()));
        add(root, inline, 0);
        events.add(new DocumentEndEvent(false));
        events.add(new StreamEndEvent());
        DumpSettings settings = DumpSettings.builder()
                .setWidth(Integer.MAX_VALUE)
                .setSplitLines(false)
                .setIndicatorIndent(2)
                .setIndentWithIndicator(true)
                .build();
        return new Present(settings).emitToString(events.iterator());
    }

    private void add(Node node, boolean inline, int depth) {
        boolean flow = inline || (depth > 0 && length(node) <= LINE_LENGTH && (depth > 1 || isFlat(node)));
        FlowStyle style = flow ? FlowStyle.FLOW : FlowStyle.BLOCK;
        if (node instanceof Mapping mapping) {
            events.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, style));
            mapping.entries().forEach((key, value) -> {
                text(key);
                add(value, flow, depth + 1);
            });
            events.add(new MappingEndEvent());
        } else if (node instanceof Sequence sequence) {
            events.add(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, style));
            sequence.items().forEach(item -> add(item, flow, depth + 1));
            events.add(new SequenceEndEvent());
        } else if (node instanceof Scalar scalar) {
            text(scalar.text());
        } else {
            scalar("off", ScalarStyle.PLAIN);
        }
    }

    private void text(String text) {
        boolean quote =
                SPECIAL.contains(text.toLowerCase(Locale.ROOT)) || text.chars().anyMatch(c -> ESCAPED.indexOf(c) >= 0);
        scalar(text, quote ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN);
    }

    private void scalar(String text, ScalarStyle style) {
        events.add(new ScalarEvent(Optional.empty(), Optional.empty(), new ImplicitTuple(true, true), text, style));
    }

    private static boolean isFlat(Node node) {
        return Trees.children(node).values().stream().allMatch(Scalar.class::isInstance);
    }

    private static int length(Node node) {
        if (node instanceof Scalar scalar) {
            return scalar.text().length();
        }
        int length = 0;
        for (Map.Entry<String, Node> child : Trees.children(node).entrySet()) {
            length += 2
                    + length(child.getValue())
                    + (node instanceof Mapping ? child.getKey().length() + 2 : 0);
        }
        return length;
    }
}
