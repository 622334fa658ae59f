package dev.dicelab.core.dice.piece;

import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.dice.notation.PoolPiece;
import dev.dicelab.core.dice.notation.RowWeights;
import dev.dicelab.core.dice.odds.Fraction;
import dev.dicelab.core.dice.table.WrittenTable;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Checks a dice piece: a stored entity, or its bare body. */
final class Pieces {
    private static final int MAX_CHARACTERS = 1_000_000;
    private static final List<String> TYPES = List.of("roll", "table", "pool");

    /** By type, the one field that it rolls. */
    private static final List<String> FIELDS = List.of("dice", "rows", "pool");

    private Pieces() {}

    /** Whether a file is meant as a piece, even a faulty one. */
    static boolean isPiece(Setting file) {
        return (file.find("body").isPresent()
                        && Stream.of("kind", "schemaVersion")
                                .anyMatch(key -> file.find(key).isPresent()))
                || TYPES.contains(
                        file.find("type").orElse(file).node().text().strip().toLowerCase(Locale.ROOT));
    }

    /** A piece with no name takes the one given. */
    static Rollable read(Setting file, String otherName) {
        if (file.find("body").isEmpty()) {
            return body(file, otherName);
        }
        file.allow("schemaVersion", "kind", "id", "body", "original", "notes", "profiles");
        file.find("kind").ifPresent(kind -> kind.indexIn(List.of("dice")));
        file.find("schemaVersion")
                .filter(version -> !version.text().equals("1"))
                .ifPresent(version -> {
                    throw version.error(
                            "this dicelab reads version 1, and the piece has " + Words.quote(version.text()));
                });
        return body(file.get("body"), otherName);
    }

    private static Rollable body(Setting body, String otherName) {
        body.allow(Stream.concat(Stream.of("name", "description", "type"), FIELDS.stream())
                .toList());
        int type = body.get("type").position(TYPES);
        String own = FIELDS.get(type);
        for (String field : FIELDS) {
            if (!field.equals(own) && body.find(field).isPresent()) {
                body.report(body.get(field)
                        .error("a " + TYPES.get(type) + " piece has " + Words.quote(own)
                                + " and cannot have this too"));
            }
        }
        body.attempt("description", Pieces::text);
        String name = body.attempt("name", Pieces::text)
                .filter(text -> !text.isBlank())
                .orElse(otherName);
        Setting field = body.get(own);
        return switch (own) {
            case "dice" -> roll(name, field);
            case "rows" -> table(name, field, List.of());
            default -> {
                PoolPiece pool = PoolPiece.read(field);
                yield new DiceRoll(name, ", " + pool.text(), pool.notation(), true, field.location());
            }
        };
    }

    private static Rollable roll(String name, Setting dice) {
        Notation notation = Notation.parseAnySize(dice.text(), dice::error);
        if (!notation.hasChance()) {
            throw dice.expected("at least one die of two or more sides");
        }
        return new DiceRoll(name, ", " + dice.text(), notation, false, dice.location());
    }

    static Rollable table(String name, Setting rows, List<String> warnings) {
        RowWeights weights = RowWeights.read(rows);
        List<WrittenTable.Entry> entries = new ArrayList<>();
        NavigableMap<Long, Integer> rowFrom = new TreeMap<>();
        long reached = 0;
        for (String text : Setting.each(rows.items(), Pieces::rowText)) {
            Fraction chance = weights.fraction(entries.size());
            long first = reached + 1;
            reached += chance.numerator().longValueExact();
            rowFrom.put(first, entries.size());
            entries.add(new WrittenTable.Entry(text, first + (reached > first ? " to " + reached : ""), chance));
        }
        return new RangeTable(
                new WrittenTable.Ranged(name, "of " + weights.total(), weights.notation(), entries, rowFrom, warnings));
    }

    private static String rowText(Setting row) {
        Setting text = row.node() instanceof Node.Scalar ? row : row.get("text");
        if (text(text).isBlank()) {
            throw text.error("a row needs some text");
        }
        return text(text);
    }

    /** Text as it was written, which may be empty. */
    private static String text(Setting value) {
        if (!(value.node() instanceof Node.Scalar scalar)) {
            throw value.expected("text");
        }
        if (scalar.text().length() > MAX_CHARACTERS) {
            throw value.error("this text is unusually large: it has more than " + Numbers.grouped(MAX_CHARACTERS)
                    + " characters");
        }
        return scalar.text();
    }
}
