package dev.dicelab.core.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds a tree from JSON that another program wrote. Unlike in a settings file, {@code null} switches a key off,
 * and {@code "off"} is a word like any other. Comments and trailing commas are let through.
 */
public final class JsonReader {
    private static final int MAX_DEPTH = 200;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final JsonParser parser;
    private final String source;
    private final long maxValues;
    private final Faults faults;
    private final String repeatedKey;
    private final SharedTrees shared = new SharedTrees();
    private Origin last;
    private long values;
    private boolean repeating;

    private interface Opening {
        JsonParser open() throws IOException;
    }

    private JsonReader(JsonParser parser, String source, long maxValues, String repeatedKey, Faults faults) {
        this.repeatedKey = repeatedKey;
        this.maxValues = maxValues;
        this.faults = faults;
        this.parser = parser;
        this.source = source;
        last = Origin.of(source);
    }

    /** A file that dicelab wrote, which may have any number of values. */
    public static Node read(String text, String source) {
        return Faults.gather(faults -> read(text, source, Integer.MAX_VALUE, faults));
    }

    /**
     * The same for one that may be far larger than memory, since it says much the same under one key again and again. What
     * those values have in common is kept once, and without its line.
     */
    public static Node read(InputStream in, String source, String repeatedKey) {
        return Faults.gather(
                faults -> read(() -> FACTORY.createParser(in), source, Long.MAX_VALUE, repeatedKey, faults));
    }

    /** A repeated key is only noted. */
    public static Node read(String text, String source, int maxValues, Faults faults) {
        return read(() -> FACTORY.createParser(text), source, maxValues, "", faults);
    }

    private static Node read(Opening opening, String source, long maxValues, String repeatedKey, Faults faults) {
        try (JsonParser parser = opening.open()) {
            return new JsonReader(parser, source, maxValues, repeatedKey, faults).document();
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new Origin(source, line)
                    .error(
                            "",
                            "not valid JSON: "
                                    + e.getOriginalMessage()
                                            .replaceAll(
                                                    "(?s)( *\\((start marker|for root|for Object|for Array|not recognized)|: enable `).*",
                                                    ""));
        } catch (IOException e) {
            throw Origin.of(source).error("", "cannot be read: " + TextFile.reason(e));
        }
    }

    private Node document() throws IOException {
        if (parser.nextToken() == null) {
            throw here().error("", "the file is empty");
        }
        Node root = value(here(), 0);
        if (parser.nextToken() != null) {
            throw here().error("", "a second document starts here");
        }
        return root;
    }

    private Node value(Origin origin, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw origin.error("", "nested more than " + MAX_DEPTH + " deep");
        }
        if (++values > maxValues) {
            throw origin.error("", "more than " + Numbers.grouped(maxValues) + " values");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> mapping(origin, depth);
            case START_ARRAY -> sequence(origin, depth);
            case VALUE_NULL -> new Node.Off(false, origin);
            default -> new Node.Scalar(parser.getText(), parser.currentToken() == JsonToken.VALUE_STRING, origin);
        };
    }

    private Node mapping(Origin origin, int depth) throws IOException {
        Map<String, Node> entries = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            Origin line = here();
            parser.nextToken();
            boolean starts = !repeating && !repeatedKey.isEmpty() && key.equals(repeatedKey);
            repeating |= starts;
            Node value = value(starts ? here() : line, depth + 1);
            repeating &= !starts;
            Node earlier = entries.putIfAbsent(key, starts ? shared.share(value) : value);
            if (earlier != null) {
                faults.note(line.apart(
                        key,
                        "the key is repeated; it is also on line "
                                + earlier.origin().line()));
            }
        }

        return new Node.Mapping(entries, origin);
    }

    private Node sequence(Origin origin, int depth) throws IOException {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(here(), depth + 1));
        }
        return new Node.Sequence(items, origin);
    }

    private Origin here() {
        int line = repeating ? 0 : parser.currentTokenLocation().getLineNr();
        if (line != last.line()) {
            last = new Origin(source, line);
        }
        return last;
    }
}
