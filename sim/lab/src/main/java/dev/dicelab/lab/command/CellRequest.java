package dev.dicelab.lab.command;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** All that a program is told of a cell, and what is expected back of each game. */
record CellRequest(Setting settings, List<Strategy> policies, Figures figures) {
    /** A double holds 53 bits. The five to spare let a program add to a seed without rounding. */
    private static final int SEED_BITS = 48;

    /** Nothing of how results are written applies to a request. */
    private static final JsonMapper JSON = new JsonMapper();

    record Asked(@Nullable Object settings, List<Player> policies, List<Wanted> games) {}

    record Player(String name, @Nullable Object params) {}

    record Wanted(long game, long seed) {}

    static long seed(long batchSeed, long game) {
        return Seeds.game(batchSeed, game) >>> (Long.SIZE - SEED_BITS);
    }

    /** The line that asks for these games. */
    byte[] line(String seed, long[] games) {
        long batchSeed = Seeds.of(seed);
        Asked asked = new Asked(
                plain(settings.node()),
                policies.stream()
                        .map(policy -> new Player(policy.name(), plain(policy.params())))
                        .toList(),
                LongStream.of(games)
                        .mapToObj(game -> new Wanted(game, seed(batchSeed, game)))
                        .toList());
        return ArrayUtils.add(Uncheck.get(() -> JSON.writeValueAsBytes(asked)), (byte) '\n');
    }

    private static @Nullable Object plain(Node value) {
        if (value instanceof Node.Mapping map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            map.live().forEach((key, inner) -> entries.put(key, plain(inner)));
            return entries;
        }
        if (value instanceof Node.Sequence list) {
            return list.items().stream().map(CellRequest::plain).toList();
        }
        return value instanceof Node.Scalar scalar ? plain(scalar) : null;
    }

    /** A number in any form that the lab reads, such as {@code 60%}, is sent as a number; {@code 007} is a name. */
    private static Object plain(Node.Scalar scalar) {
        String text = scalar.text();
        Optional<BigDecimal> number =
                scalar.quoted() || text.matches("0[0-9]+") ? Optional.empty() : Numbers.parseShare(text);
        if (number.isPresent()) {
            return new RawValue(Numbers.plain(number.get()));
        }
        return !scalar.quoted() && text.matches("(?i)true|false") ? Boolean.valueOf(text) : text;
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
                value.report("the program has no such setting" + Words.suggest(path, known));
            } else {
                value.check(inside -> requireAmong(known, inside, path));
            }
        });
    }
}
