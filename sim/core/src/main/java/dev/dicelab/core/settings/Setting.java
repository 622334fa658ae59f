package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Off;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A value with its dotted key. Each reader returns a valid value or throws an error naming file, line and key. */
public record Setting(String path, Node node) {
    /** The keys that any kind of file may have. */
    private static final List<String> HEADER = List.of("format", "extends", "game", "name", "description");

    public static Setting root(Mapping root) {
        return new Setting("", root);
    }

    /** The value of an option, as plain text. */
    public static Setting option(String option, String text) {
        return new Setting("", new Scalar(text, false, Origin.of(option)));
    }

    /** This value's key as a value in its own right, to be checked as one. */
    public Setting key(String key) {
        return new Setting(path, new Scalar(key, false, node.origin()));
    }

    public static String join(String path, String key) {
        return path.isEmpty() ? key : path + "." + key;
    }

    public InputException error(String problem) {
        return node.origin().error(path, problem);
    }

    /** File, line and key, for an error that may come later. */
    public String location() {
        return node.origin().locate(path);
    }

    public InputException expected(String what) {
        String found = node instanceof Scalar scalar
                ? Words.quote(scalar.text())
                : node instanceof Sequence ? "a list" : node instanceof Off ? "'off'" : "a map";
        return error("expected " + what + ", found " + found);
    }

    /** Checks that this is a map with no other keys than these. */
    public Setting allow(String... keys) {
        return allow(List.of(keys));
    }

    public Setting allow(Collection<String> keys) {
        mapping().entries().forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw child(key, value).error("unknown key" + Words.suggest(key, keys));
            }
        });
        return this;
    }

    /** As {@link #allow}, for the top of a file, where the header keys are valid too. */
    public Setting allowBesideHeader(String... keys) {
        return allow(Stream.concat(Stream.of(keys), HEADER.stream()).toList());
    }

    public Optional<Setting> find(String key) {
        Node value = mapping().entries().get(key);
        return value == null || value instanceof Off ? Optional.empty() : Optional.of(child(key, value));
    }

    public Setting get(String key) {
        Node value = mapping().entries().get(key);
        if (value == null) {
            throw node.origin().error(join(path, key), "this key is missing");
        }
        if (value instanceof Off) {
            throw child(key, value).error("this key is needed, so it cannot be off or null");
        }
        return child(key, value);
    }

    /** The entries of a map whose keys the user names, in order. */
    public Map<String, Setting> entries() {
        Map<String, Setting> entries = new LinkedHashMap<>();
        mapping().entries().forEach((key, value) -> {
            if (!(value instanceof Off off)) {
                entries.put(key, child(key, value));
            } else if (off.missed()) {
                throw child(key, value)
                        .error("there is no such entry to switch off"
                                + Words.suggest(key, mapping().live().keySet()));
            }
        });
        return entries;
    }

    public List<Setting> items() {
        if (!(node instanceof Sequence)) {
            throw expected("a list");
        }
        return Trees.children(node).entrySet().stream()
                .map(item -> child(item.getKey(), item.getValue()))
                .toList();
    }

    /** The items of a list; anything else counts as a list of one. */
    public List<Setting> oneOrMore() {
        return node instanceof Sequence ? items() : List.of(this);
    }

    public String text() {
        if (node instanceof Scalar scalar && !scalar.text().isBlank()) {
            return scalar.text().strip();
        }
        throw expected("text");
    }

    public int integer(int min, int max) {
        return (int) count(min, max);
    }

    /** A whole number that may be too large for an int. */
    public long count(long min, long max) {
        return decimal()
                .filter(number -> Numbers.isWhole(number) && between(number, min, max))
                .orElseThrow(() -> expected("a whole number from " + min + " to " + max))
                .longValueExact();
    }

    /** The whole number under a key that may be left out. */
    public int integer(String key, int min, int max, int otherwise) {
        return find(key).map(value -> value.integer(min, max)).orElse(otherwise);
    }

    /** The value, if it is a number. */
    public Optional<BigDecimal> decimal() {
        return node instanceof Scalar scalar ? Numbers.parse(scalar.text()) : Optional.empty();
    }

    /** From 0 to 1, which may be written as a percentage. */
    public BigDecimal share() {
        return (node instanceof Scalar scalar ? Numbers.parseShare(scalar.text()) : Optional.<BigDecimal>empty())
                .filter(number -> between(number, 0, 1))
                .orElseThrow(() -> expected("a share from 0 to 1, such as 0.5 or 50%"));
    }

    public boolean bool() {
        return switch (node instanceof Scalar scalar ? scalar.text().toLowerCase(Locale.ROOT) : "") {
            case "true", "yes", "on" -> true;
            case "false", "no" -> false;
            default -> throw expected("true or false");
        };
    }

    /** The position of the value among these words, in any letter case. */
    public int indexIn(List<String> words) {
        if (!(node instanceof Scalar)) {
            throw expected(Words.list(words, "or"));
        }
        String word = text();
        for (int i = 0; i < words.size(); i++) {
            if (words.get(i).equalsIgnoreCase(word)) {
                return i;
            }
        }
        throw error(Words.quote(word) + " is not known here" + Words.suggest(word, words));
    }

    /** The constant whose {@link #word} the value is. */
    public <E extends Enum<E>> E choice(Class<E> type) {
        E[] constants = type.getEnumConstants();
        return constants[indexIn(Stream.of(constants).map(Setting::word).toList())];
    }

    /** How a constant is written in a file: {@code BOTH_MATCH} is {@code both-match}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Mapping mapping() {
        if (node instanceof Mapping mapping) {
            return mapping;
        }
        boolean meantOff =
                node instanceof Scalar scalar && Set.of("false", "no", "none").contains(scalar.text());
        throw expected("a map such as {key: value}" + (meantOff ? " (or 'off' to remove it)" : ""));
    }

    private Setting child(String key, Node value) {
        return new Setting(join(path, key), value);
    }

    private static boolean between(BigDecimal number, long min, long max) {
        return number.compareTo(BigDecimal.valueOf(min)) >= 0 && number.compareTo(BigDecimal.valueOf(max)) <= 0;
    }
}
