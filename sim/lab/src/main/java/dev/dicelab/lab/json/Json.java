package dev.dicelab.lab.json;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Writes records as JSON, with the same bytes on every machine. */
public final class Json {
    private static final JsonMapper MAPPER = ValueBindings.mapper(new JsonFactoryBuilder()
                    .characterEscapes(new Controls())
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
                    .build())
            .build();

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

    static final class OnOneLine extends JsonSerializer<Object> {
        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeRawValue(MAPPER.writeValueAsString(value));
        }

        @Override
        public boolean isEmpty(SerializerProvider provider, Object value) {
            return value instanceof Map<?, ?> map && map.isEmpty();
        }
    }

    private Json() {}

    /** Written as it is made, since the text may be far larger than memory. */
    public static void write(Writer out, Object document) throws IOException {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        MAPPER.writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                                .withObjectEmptySeparator("")
                                .withArrayEmptySeparator(""))
                        .withObjectIndenter(indenter)
                        .withArrayIndenter(indenter))
                .writeValue(out, document);
        out.write('\n');
    }

    public static String text(Object document) {
        StringWriter text = new StringWriter();
        Uncheck.run(() -> write(text, document));
        return text.toString();
    }

    /** On one line, without the line's end. */
    public static String line(Object value) {
        return Uncheck.get(() -> MAPPER.writeValueAsString(value));
    }
}
