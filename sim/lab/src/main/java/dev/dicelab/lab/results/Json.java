package dev.dicelab.lab.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes the JSON envelope, with the same bytes on every machine. */
public final class Json {
    /** Far more than any estimate is good for, and few enough to hide the last bits of a double. */
    public static final int DIGITS = 10;

    private static final int FORMAT = 1;
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,14})(\\.[0-9]{1,30})?");
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator out;

    private interface Step {
        void run() throws IOException;
    }

    private Json(JsonGenerator out) {
        this.out = out;
    }

    /** The envelope around some experiments, each written as the fields of an object. */
    public static <T> String envelope(String version, List<T> experiments, BiConsumer<Json, T> fields) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter);
        return text(json -> {
                    json.out.setPrettyPrinter(printer);
                    json.object(() -> json.count("format", FORMAT)
                            .text("version", version)
                            .objects("experiments", experiments, experiment -> fields.accept(json, experiment)));
                })
                + "\n";
    }

    public Json text(String name, String value) {
        return write(() -> out.writeStringField(name, value));
    }

    public Json flag(String name, boolean value) {
        return write(() -> out.writeBooleanField(name, value));
    }

    public Json count(String name, long value) {
        return write(() -> out.writeNumberField(name, value));
    }

    /** What is undefined is null. */
    public Json number(String name, double value) {
        return name(name)
                .write(() -> out.writeRawValue(Double.isFinite(value) ? Numbers.plain(value, DIGITS) : "null"));
    }

    public Json texts(String name, List<String> values) {
        return name(name).array(values, value -> write(() -> out.writeString(value)));
    }

    public Json object(String name, Runnable fields) {
        return name(name).object(fields);
    }

    public <T> Json objects(String name, List<T> items, Consumer<T> fields) {
        return name(name).array(items, item -> object(() -> fields.accept(item)));
    }

    /** A small object, kept on one line. */
    public Json line(String name, Consumer<Json> fields) {
        return name(name).write(() -> out.writeRawValue(text(json -> json.object(() -> fields.accept(json)))));
    }

    /** Settings, on one line. A plain value becomes a number or a boolean only if that reads back as the same text. */
    public Json settings(String name, Map<String, Node> entries) {
        return line(name, json -> entries.forEach((key, value) -> json.name(key).node(value)));
    }

    private void node(Node node) {
        if (node instanceof Node.Scalar scalar) {
            String text = scalar.text();
            boolean literal = !scalar.quoted()
                    && (JSON_NUMBER.matcher(text).matches() || text.equals("true") || text.equals("false"));
            write(literal ? () -> out.writeRawValue(text) : () -> out.writeString(text));
        } else if (node instanceof Node.Sequence sequence) {
            array(sequence.items(), this::node);
        } else if (node instanceof Node.Mapping mapping) {
            object(() -> mapping.entries().forEach((key, value) -> name(key).node(value)));
        } else {
            write(() -> out.writeString("off"));
        }
    }

    private static String text(Consumer<Json> content) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(text)) {
            content.accept(new Json(generator));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private Json name(String name) {
        return write(() -> out.writeFieldName(name));
    }

    private Json object(Runnable fields) {
        write(out::writeStartObject);
        fields.run();
        return write(out::writeEndObject);
    }

    private <T> Json array(List<T> items, Consumer<T> item) {
        write(out::writeStartArray);
        items.forEach(item);
        return write(out::writeEndArray);
    }

    private Json write(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }
}
