package dev.dicelab.core.keys;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** An object of a JSON Schema. Its values are such objects, maps, lists, text, whole numbers and booleans. */
record Schema(@JsonValue Map<String, Object> fields) {
    /** It lets any value pass. */
    static final Schema ANY = new Schema(Map.of());

    static Schema of(String keyword, Object value) {
        return ANY.with(keyword, value);
    }

    static Schema anyOf(Schema... choices) {
        return anyOf(List.of(choices));
    }

    static Schema anyOf(List<Schema> choices) {
        List<?> flat = choices.stream()
                .flatMap(choice -> choice.fields.size() == 1 && choice.fields.get("anyOf") instanceof List<?> inner
                        ? inner.stream()
                        : Stream.of(choice))
                .distinct()
                .toList();
        return choices.contains(ANY) ? ANY : of("anyOf", flat);
    }

    static Schema matching(String regex) {
        return of("type", "string").with("pattern", regex);
    }

    /** A map that has this key. */
    static Schema having(String key) {
        return of("required", List.of(key));
    }

    static Schema when(Schema condition, Schema then) {
        return of("if", condition).with("then", then);
    }

    Schema not() {
        return of("not", this);
    }

    Schema with(String keyword, Object value) {
        return with(new Schema(Map.of(keyword, value)));
    }

    Schema with(Schema more) {
        Map<String, Object> all = new LinkedHashMap<>(fields);
        all.putAll(more.fields);
        return new Schema(all);
    }

    /** Draft 7 ignores whatever stands beside a {@code $ref}. */
    Schema described(String description) {
        return of("description", description).with(fields.containsKey("$ref") ? anyOf(this) : this);
    }

    String text() {

        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        DefaultPrettyPrinter printer =
                new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return Uncheck.get(() -> new JsonMapper().writer(printer).writeValueAsString(this)) + "\n";
    }
}
