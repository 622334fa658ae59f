package dev.dicelab.lab.command;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.dicelab.core.settings.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line from a program. What the line does not have is null, and fields that are not known are skipped. */
final class Reply {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    @Nullable
    Long protocol;

    @Nullable
    List<String> settings;

    @Nullable
    Long game;

    @Nullable
    String outcome;

    @Nullable
    String error;

    boolean done;

    /** True is 1, false is 0, and whatever else is no number is NaN. */
    final Map<String, Double> metrics = new HashMap<>();

    private final String line;

    private Reply(String line) {
        this.line = line;
    }

    static Reply of(String line) {
        Reply reply = new Reply(line);
        try (JsonParser json = JSON.createParser(line)) {
            if (json.nextToken() == JsonToken.START_OBJECT) {
                while (json.nextToken() == JsonToken.FIELD_NAME) {
                    reply.read(json.currentName(), json.nextToken(), json);
                }
                if (json.nextToken() == null) {
                    return reply;
                }
            }
        } catch (IOException e) {
            throw malformed(line, e.getMessage() != null && e.getMessage().startsWith("Duplicate"));
        }
        throw malformed(line, false);
    }

    private static ProgramFault malformed(String line, boolean repeatsAKey) {
        return ProgramFault.of(
                repeatsAKey
                        ? "the program printed a line with a key twice in it, " + Words.quote(line)
                        : "the program printed a line that is not a JSON object, " + Words.quote(line)
                                + "; anything but answers must go to standard error");
    }

    private void read(String field, JsonToken value, JsonParser json) throws IOException {
        switch (field) {
            case "protocol" -> protocol = whole(json);
            case "game" -> game = whole(json);
            case "outcome" -> outcome = json.getText();
            case "error" ->
                error = value == JsonToken.VALUE_NULL ? null : value.isScalarValue() ? json.getText() : line;
            case "done" -> done = value == JsonToken.VALUE_TRUE;
            case "settings" -> settings = value == JsonToken.START_ARRAY ? texts(json) : null;
            case "metrics" -> readMetrics(json);
            default -> {}
        }
        json.skipChildren();
    }

    /** Some languages write every number with a point. */
    private static @Nullable Long whole(JsonParser json) throws IOException {
        return json.currentToken().isNumeric() && json.getDoubleValue() == Math.rint(json.getDoubleValue())
                ? (long) json.getDoubleValue()
                : null;
    }

    private static List<String> texts(JsonParser json) throws IOException {
        List<String> texts = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            texts.add(json.getText());
            json.skipChildren();
        }
        return texts;
    }

    private void readMetrics(JsonParser json) throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            return;
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            JsonToken value = json.nextToken();
            // Adding 0 turns -0 into 0.
            metrics.put(
                    name,
                    value.isNumeric()
                            ? json.getDoubleValue() + 0.0
                            : value.isBoolean() ? (value == JsonToken.VALUE_TRUE ? 1 : 0) : Double.NaN);
            json.skipChildren();
        }
    }

    String quoted() {
        return Words.quote(line);
    }
}
