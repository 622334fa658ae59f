package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Off;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds a tree from YAML or JSON text. It works from the parser's events, so no value is converted on the way. */
public final class YamlReader {
    private static final int MAX_DEPTH = 50;
    private static final int MAX_VALUES = 200_000;
    private static final int MAX_CHARACTERS = 2 * TextFile.MAX_BYTES;
    private static final int MAX_PATH = 1000;
    private static final String BACKSLASH =
            "in double quotes a backslash starts an escape; write two, or '/' in the name of a file";
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    /** Keys whose value is free text, where a quoted "off" is just a word. */
    private static final Set<String> TEXT_KEYS = Set.of("name", "description", "text");

    private record Anchored(Node node, int values, int characters, int depth) {}

    private final String source;
    private final boolean hasLines;
    private final String text;
    private final Faults faults;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;
    private int characters;
    private int deepest;

    private YamlReader(String text, String source, boolean hasLines, Faults faults) {
        this.faults = faults;
        this.source = source;
        this.hasLines = hasLines;
        // Text pasted from a web page or a chat has no-break spaces where YAML needs plain ones.
        this.text = text.replace('\u00A0', ' ');
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                // One buffer for all: the parser copies what it has read each time that it needs more.
                .setBufferSize(text.length() + 2)
                .build();
        this.events = new Parse(settings).parseString(this.text).iterator();
    }

    /** A whole settings file, which must be a map. */
    public static Mapping file(String text, String source) {
        return Faults.gather(faults -> file(text, source, faults));
    }

    /** The same, but a repeated key or an empty value is only noted, so that the rest of the file can be checked too. */
    public static Mapping file(String text, String source, Faults faults) {
        Node root = content(text, source, faults);
        if (root instanceof Mapping mapping) {
            return mapping;
        }
        throw root.origin().error("expected lines of 'key: value'");
    }

    /** A whole file, whatever it holds. */
    public static Node content(String text, String source) {
        return Faults.gather(faults -> content(text, source, faults));
    }

    public static Node content(String text, String source, Faults faults) {
        boolean json = source.toLowerCase(Locale.ROOT).endsWith(".json") || source.endsWith(".jsonc");
        return new YamlReader(json ? withoutComments(text) : text, source, true, faults).read("");
    }

    /** Editors let people write comments in JSON as in JavaScript, and YAML would take them for text. */
    private static String withoutComments(String json) {
        if (!json.stripLeading().startsWith("{") && !json.stripLeading().startsWith("/")) {
            return json;
        }
        return Pattern.compile("(\"(?:[^\"\\\\]++|\\\\.)*+\"?)|(?<![:a-zA-Z/])(?://.*|/\\*(?s:.*?)(?:\\*/|\\z))")
                .matcher(json)
                .replaceAll(part -> part.group(1) != null ? "$1" : part.group().replaceAll("[^\n]+", " "));
    }

    /** The value that an option gives to a key. */
    public static Node value(String text, String option, String key) {
        return Faults.gather(faults -> offOr(key, new YamlReader(text, option, false, faults).read(key)));
    }

    private Node read(String path) {
        try {
            Node root = null;
            while (events.hasNext()) {
                Event event = events.next();
                if (event instanceof NodeEvent && !isBlank(event)) {
                    if (root != null) {
                        throw origin(event).error("a second document starts here; remove the '---' above it");
                    }
                    root = node(event, origin(event), path, 0);
                }
            }
            if (root == null) {
                throw at(1).error(path, hasLines ? "the file is empty" : "the value is empty");
            }
            return root;
        } catch (MarkedYamlEngineException e) {
            throw syntaxError(e);
        } catch (ReaderException e) {
            long line = text.codePoints()
                    .limit(e.getPosition())
                    .filter(c -> c == '\n')
                    .count();
            String character = String.format(Locale.ROOT, "U+%04X", e.getCodePoint());
            throw at((int) line + 1).error("the control character " + character + " is not allowed");
        } catch (NumberFormatException e) {
            // The parser gives no line for an escape whose number is too large.
            long line = text.substring(0, text.indexOf("\\U") + 1).lines().count();
            throw at((int) line).error("not valid YAML: " + BACKSLASH);
        } catch (YamlEngineException e) {
            throw at(0).error("not valid YAML: " + e.getMessage());
        }
    }

    private InputException syntaxError(MarkedYamlEngineException failure) {
        int line = failure.getProblemMark().map(Mark::getLine).orElse(0) + 1;
        int opened = failure.getContextMark().map(Mark::getLine).orElse(line - 1) + 1;
        String problem = failure.getProblem();
        if (problem.contains("(TAB)")) {
            return at(line).error("a tab where YAML needs spaces");
        }
        if (problem.startsWith("mapping values are not allowed")) {
            problem = "a ':' out of place; check the indentation here and above, and quote text that has ': ' in it";
        } else if (problem.contains("escape")) {
            problem = BACKSLASH;
        } else if (hasLines && opened != line) {
            problem += " (" + failure.getContext() + " that starts on line " + opened + ")";
        }
        return at(line).error("not valid YAML: " + problem);
    }

    private Node node(Event event, Origin origin, String path, int depth) {
        int valuesBefore = values;
        int charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = depth;
        grow(1, event instanceof ScalarEvent word ? word.getValue().length() : 0, depth, origin, path);
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw origin.error(path, "no anchor &" + alias.getAlias().getValue() + " is complete before this line");
            }
            grow(anchored.values(), anchored.characters(), depth + anchored.depth(), origin, path);
            deepest = Math.max(deepest, deepestBefore);
            return anchored.node();
        }
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = scalar(scalar, origin, path);
        } else if (event.getEventId() == Event.ID.SequenceStart) {
            node = sequence(origin, path, depth);
        } else {
            node = mapping(origin, path, depth);
        }
        Anchored anchored = new Anchored(node, values - valuesBefore, characters - charactersBefore, deepest - depth);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private void grow(int count, int length, int depth, Origin origin, String path) {
        characters += length;
        values += count;
        deepest = Math.max(deepest, depth);
        if (values > MAX_VALUES) {
            throw origin.error(path, "more than " + Numbers.grouped(MAX_VALUES) + " values, with aliases written out");
        }
        if (characters > MAX_CHARACTERS) {
            throw origin.error(path, "more than " + (MAX_CHARACTERS >> 20) + " MB of text, with aliases written out");
        }
        if (depth > MAX_DEPTH) {
            throw origin.error("nested more than " + MAX_DEPTH + " deep");
        }
    }

    private Scalar scalar(ScalarEvent event, Origin origin, String path) {
        String tag = event.getTag().orElse("");
        if (tag.startsWith("!")) {
            // YAML would drop the word after the '!', and `if: !known` would then mean something else.
            faults.note(origin.error(path, "text that starts with '!' needs quotes; in an expression write 'not'"));
        } else if (event.isPlain() && NULLS.contains(event.getValue())) {
            faults.note(origin.error(
                    path,
                    path.contains(":")
                            ? "a ':' needs a space after it"
                            : path.matches("(?s)[^(]*\\).*")
                                    ? "a formula with a comma needs quotes inside {...}"
                                    : "the value is empty; give one, or write 'off' to remove the key"));
        }
        return new Scalar(event.getValue(), !event.isPlain(), origin);
    }

    private Sequence sequence(Origin origin, String path, int depth) {
        List<Node> items = new ArrayList<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.SequenceEnd; event = events.next()) {
            items.add(node(event, origin(event), Setting.join(path, Integer.toString(items.size())), depth + 1));
        }
        return new Sequence(items, origin);
    }

    private Mapping mapping(Origin origin, String path, int depth) {
        Map<String, Node> entries = new LinkedHashMap<>();
        Map<String, Integer> lines = new HashMap<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.MappingEnd; event = events.next()) {
            Origin here = origin(event);
            if (!(event instanceof ScalarEvent name) || name.getValue().isBlank()) {
                throw here.error(path, "expected a word as the key");
            }
            String key = name.getValue();
            String child = Setting.join(path, key);
            if (child.length() > MAX_PATH) {
                throw here.error("a key, with those that it is inside, has at most " + MAX_PATH + " characters");
            }
            characters += key.length();
            Integer first = lines.putIfAbsent(key, here.line());
            if (first != null) {
                faults.note(
                        here.apart(child, "the key is repeated" + (hasLines ? "; it is also on line " + first : "")));
            }
            Event next = events.next();
            Node value = node(next, here, child, depth + 1);
            if (isBlank(next) && key.contains(")")) {
                // A comma has cut a formula in two, so its first part is no fault of its own.
                faults.close(here.error(path, ""));
            }
            if (first != null) {
                // Other keys may name what either of the two holds.
                if (entries.get(key) instanceof Mapping earlier && value instanceof Mapping later) {
                    entries.put(key, new Mapping(Merge.of(earlier, later).entries(), earlier.origin()));
                }
            } else if (key.equals("<<") && name.isPlain()) {
                mergeInto(entries, value, child);
            } else {
                entries.put(key, offOr(key, value));
            }
        }
        return new Mapping(entries, origin);
    }

    /** YAML's merge key: {@code <<: *base} supplies the keys that the map does not write itself. */
    private static void mergeInto(Map<String, Node> entries, Node value, String path) {
        for (Node base : value instanceof Sequence several ? several.items() : List.of(value)) {
            if (!(base instanceof Mapping mapping)) {
                throw value.origin().error(path, "expected a map to merge in");
            }
            mapping.entries().forEach(entries::putIfAbsent);
        }
    }

    static Node offOr(String key, Node value) {
        boolean off = value instanceof Scalar scalar
                && scalar.text().equalsIgnoreCase("off")
                && !(scalar.quoted() && TEXT_KEYS.contains(key));
        return off ? new Off(false, value.origin()) : value;
    }

    private static boolean isBlank(Event event) {
        return event instanceof ScalarEvent scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    private Origin origin(Event event) {
        return at(event.getStartMark().map(Mark::getLine).orElse(0) + 1);
    }

    private Origin at(int line) {
        return new Origin(source, hasLines ? line : 0);
    }
}
