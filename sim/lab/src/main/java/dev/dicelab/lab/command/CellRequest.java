package dev.dicelab.lab.command;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that a program is told of a cell, and what is expected back of each game. */
record CellRequest(Setting settings, List<Strategy> policies, Figures figures) {
    /** A double holds 53 bits. The five to spare let a program add to a seed without rounding. */
    private static final int SEED_BITS = 48;

    private static final JsonFactory JSON = new JsonFactory();

    static long seed(long batchSeed, long game) {
        return Seeds.game(batchSeed, game) >>> (Long.SIZE - SEED_BITS);
    }

    /** The line that asks for these games. */
    byte[] request(String seed, long[] games) {
        long batchSeed = Seeds.of(seed);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            write(json, "settings", settings.node());
            json.writeArrayFieldStart("policies");
            for (Strategy policy : policies) {
                json.writeStartObject();
                json.writeStringField("name", policy.name());
                write(json, "params", policy.params());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("games");
            for (long game : games) {
                json.writeStartObject();
                json.writeNumberField("game", game);
                json.writeNumberField("seed", seed(batchSeed, game));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        line.write('\n');
        return line.toByteArray();
    }

    private static void write(JsonGenerator json, String name, Node value) throws IOException {
        json.writeFieldName(name);
        write(json, value);
    }

    private static void write(JsonGenerator json, Node value) throws IOException {
        if (value instanceof Node.Mapping map) {
            json.writeStartObject();
            for (Map.Entry<String, Node> entry : map.live().entrySet()) {
                write(json, entry.getKey(), entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Node.Sequence list) {
            json.writeStartArray();
            for (Node item : list.items()) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Node.Scalar scalar) {
            write(json, scalar);
        } else {
            json.writeNull();
        }
    }

    /** A number in any form that the lab reads, such as {@code 60%}, is sent as a number; {@code 007} is a name. */
    private static void write(JsonGenerator json, Node.Scalar scalar) throws IOException {
        String text = scalar.text();
        Optional<BigDecimal> number =
                scalar.quoted() || text.matches("0[0-9]+") ? Optional.empty() : Numbers.parseShare(text);
        if (number.isPresent()) {
            json.writeNumber(Numbers.plain(number.get()));
        } else if (!scalar.quoted() && text.matches("(?i)true|false")) {
            json.writeBoolean(Boolean.parseBoolean(text));
        } else {
            json.writeString(text);
        }
    }

    /** Refuses a value that would be sent as text, though it may be meant as a boolean or a number. */
    static void requireClear(Setting value) {
        if (value.node() instanceof Node.Mapping) {
            value.entries().values().forEach(CellRequest::requireClear);
        } else if (value.node() instanceof Node.Sequence) {
            value.items().forEach(CellRequest::requireClear);
        } else if (value.node() instanceof Node.Scalar scalar && !scalar.quoted()) {
            if (scalar.text().matches("(?i)yes|no|on")) {
                value.report(value.expected("true, false, or text in quotes"));
            } else if (scalar.text().matches("[-+]?[0-9]+(,[0-9]+)+ ?%?")) {
                value.report(value.expected("a number with no comma, or text in quotes"));
            }
        }
    }

    /** Refuses the settings that the program does not read. A path covers all that is inside it. */
    void requireAmong(List<String> known) {
        new Setting(settings.path(), settings.node()).readAll(all -> {
            requireAmong(known, all, "");
            return all;
        });
    }

    private static void requireAmong(List<String> known, Setting map, String prefix) {
        map.entries().forEach((key, value) -> {
            String path = Setting.join(prefix, key);
            if (known.contains(path)) {
                return;
            }
            if (known.stream().noneMatch(inner -> inner.startsWith(path + "."))) {
                value.report(value.error("the program has no such setting" + Words.suggest(path, known)));
            } else {
                value.check(inside -> requireAmong(known, inside, path));
            }
        });
    }
}
