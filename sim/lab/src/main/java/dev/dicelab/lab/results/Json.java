package dev.dicelab.lab.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the JSON envelope, with the same bytes on every machine. */
public final class Json {
    /** Far more than any estimate is good for, and few enough to hide the last bits of a double. */
    public static final int DIGITS = 10;

    /** All that a double is good for. */
    private static final int EXACT_DIGITS = 16;

    static final int FORMAT = 1;
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,14})(\\.[0-9]{1,30})?");
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().characterEscapes(new Controls()).build();

    private final JsonGenerator out;

    private interface Step {
        void run() throws IOException;
    }

    /** JSON itself escapes only the first 32, but a terminal obeys the others too. */
    private static final class Controls extends CharacterEscapes {
        private final int[] ascii = standardAsciiEscapesForJSON();

        Controls() {
            ascii[0x7F] = ESCAPE_STANDARD;
        }

        @Override
        public int[] getEscapeCodesForAscii() {
            return ascii;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return Character.isISOControl(character)
                    ? new SerializedString(String.format(Locale.ROOT, "\\u%04X", character))
                    : null;
        }
    }

    private Json(JsonGenerator out) {
        this.out = out;
    }

    /** The envelope around some experiments, each written as the fields of an object. */
    public static <T> String envelope(String version, List<T> experiments, BiConsumer<Json, T> fields) {
        return envelope(version, json -> {}, experiments, fields);
    }

    /** With further fields before the experiments. */
    static <T> String envelope(String version, Consumer<Json> head, List<T> experiments, BiConsumer<Json, T> fields) {
        return text(json -> json.envelopeOf(version, head, experiments, fields)) + "\n";
    }

    /** The same, written as it is made. */
    public static <T> void envelope(Writer out, String version, List<T> experiments, BiConsumer<Json, T> fields)
            throws IOException {
        envelope(out, version, json -> {}, experiments, fields);
    }

    static <T> void envelope(
            Writer out, String version, Consumer<Json> head, List<T> experiments, BiConsumer<Json, T> fields)
            throws IOException {
        try (JsonGenerator generator = FACTORY.createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            new Json(generator).envelopeOf(version, head, experiments, fields);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        out.write('\n');
    }

    /** One object on one line, without the line's end. */
    public static String line(Consumer<Json> fields) {
        return text(json -> json.object(() -> fields.accept(json)));
    }

    /** A figure that was worked out and not sampled. It may be far too small to write without an exponent. */
    public static String figure(double value, boolean exact) {
        BigDecimal rounded = new BigDecimal(value)
                .round(new MathContext(exact || Math.abs(value) >= 1e7 ? EXACT_DIGITS : DIGITS, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
        return Math.abs(value) < 1 ? rounded.toString() : rounded.toPlainString();
    }

    private <T> void envelopeOf(String version, Consumer<Json> head, List<T> experiments, BiConsumer<Json, T> fields) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter);
        out.setPrettyPrinter(printer);
        object(() -> {
            head.accept(count("format", FORMAT).text("version", version));
            objects("experiments", experiments, experiment -> fields.accept(this, experiment));
        });
    }

    public Json text(String name, @Nullable String value) {
        return write(() -> out.writeStringField(name, value));
    }

    public Json flag(String name, boolean value) {
        return write(() -> out.writeBooleanField(name, value));
    }

    public Json count(String name, long value) {
        return write(() -> out.writeNumberField(name, value));
    }

    public Json count(String name, BigInteger value) {
        return write(() -> out.writeNumberField(name, value));
    }

    public Json counts(String name, List<? extends Number> values) {
        return name(name).array(values, value -> write(() -> out.writeNumber(value.longValue())));
    }

    Json numbers(String name, List<Double> values) {
        return name(name).array(values, value -> write(() -> out.writeRawValue(Numbers.plain(value, DIGITS))));
    }

    /** See {@link #figure(double, boolean)}. */
    public Json figure(String name, double value, boolean exact) {
        return name(name).write(() -> out.writeRawValue(figure(value, exact)));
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
        return name(name).write(() -> out.writeRawValue(line(fields)));
    }

    /** Small objects, a line each. */
    public <T> Json lines(String name, Iterable<T> items, BiConsumer<Json, T> fields) {
        return name(name).array(items, item -> write(() -> out.writeRawValue(line(json -> fields.accept(json, item)))));
    }

    /** Settings, on one line. A plain value becomes a number or a boolean only if that reads back as the same text. */
    public Json settings(String name, Map<String, Node> entries) {
        return line(name, json -> json.fields(entries));
    }

    /** The same as fields of the object being written. */
    public Json fields(Map<String, Node> entries) {
        entries.forEach((key, value) -> name(key).node(value));
        return this;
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
            object(() -> fields(mapping.entries()));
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

    private <T> Json array(Iterable<T> items, Consumer<T> item) {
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
