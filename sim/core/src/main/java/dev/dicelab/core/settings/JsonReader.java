package dev.dicelab.core.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Builds a tree from JSON that another program wrote. Unlike in a settings file, {@code null} switches a key off,
 * and {@code "off"} is a word like any other. Comments and trailing commas are let through.
 */
public final class JsonReader {
    private static final int MAX_DEPTH = 200;
    public static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final JsonParser parser;
    private final String source;
    private final long maxValues;
    private final Consumer<InputException> repeats;
    private final boolean withLines;
    private Origin last;
    private long values;

    private JsonReader(
            JsonParser parser, String source, long maxValues, boolean withLines, Consumer<InputException> repeats) {
        this.withLines = withLines;
        this.maxValues = maxValues;
        this.repeats = repeats;
        this.parser = parser;
        this.source = source;
        last = Origin.of(source);
    }

    /** A file that dicelab wrote, which may have any number of values. */
    public static Node read(String text, String source) {
        return Faults.gather(faults -> read(text, source, Integer.MAX_VALUE, faults));
    }

    /** The value at which a parser stands. It has no lines, so that equal values can be shared. */
    public static Node value(JsonParser parser) throws IOException {
        return new JsonReader(parser, "results", Long.MAX_VALUE, false, fault -> {
                    throw fault;
                })
                .value(Origin.of("results"), 0);
    }

    /** A repeated key is only noted. */
    public static Node read(String text, String source, int maxValues, Faults faults) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new JsonReader(parser, source, maxValues, true, faults::note).document();
        } catch (IOException e) {
            throw invalid(source, e);
        }
    }

    public static InputException invalid(String source, IOException failure) {
        if (!(failure instanceof JsonProcessingException e)) {
            return Origin.of(source).error("cannot be read: " + TextFile.reason(failure));
        }
        return new Origin(source, e.getLocation() == null ? 0 : e.getLocation().getLineNr())
                .error("not valid JSON: "
                        + e.getOriginalMessage()
                                .replaceAll(
                                        "(?s)( *\\((start marker|for root|for Object|for Array|not recognized)|: enable `).*",
                                        ""));
    }

    private Node document() throws IOException {
        if (parser.nextToken() == null) {
            throw here().error("the file is empty");
        }
        Node root = value(here(), 0);
        if (parser.nextToken() != null) {
            throw here().error("a second document starts here");
        }
        return root;
    }

    private Node value(Origin origin, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw origin.error("nested more than " + MAX_DEPTH + " deep");
        }
        if (++values > maxValues) {
            throw origin.error("more than " + Numbers.grouped(maxValues) + " values");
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
            Node earlier = entries.putIfAbsent(key, value(line, depth + 1));
            if (earlier != null) {
                repeats.accept(line.apart(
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
        int line = withLines ? parser.currentTokenLocation().getLineNr() : 0;
        if (line != last.line()) {
            last = new Origin(source, line);
        }
        return last;
    }
}
