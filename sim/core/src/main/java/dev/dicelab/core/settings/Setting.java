package dev.dicelab.core.settings;

import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Node.Off;
import dev.dicelab.core.settings.Node.Scalar;
import dev.dicelab.core.settings.Node.Sequence;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value with its dotted key. Each reader returns a valid value or gives an error naming file, line and key.
 *
 * <p>An error is thrown, except within {@link #readAll}. There an unknown or missing key, and a bad number, share or word,
 * is noted and the reader goes on with a stand-in, so that one run tells all of a file's faults.
 *
 * @param faults where they are noted; null if each is thrown
 */
public record Setting(String path, Node node, @Nullable Faults faults) {
    /** The keys that any kind of file may have. */
    private static final List<String> HEADER = List.of("format", "extends", "game", "name", "description");

    /** How far apart the two stand-ins for a number are at most, since a reader may make room for that many things. */
    private static final int STAND_IN_SPREAD = 1000;

    public Setting(String path, Node node) {
        this(path, node, null);
    }

    public static Setting root(Mapping root) {
        return new Setting("", root);
    }

    /** The value of an option, as plain text. */
    public static Setting option(String option, String text) {
        return new Setting("", new Scalar(text, false, Origin.of(option)));
    }

    /** This value's key as a value in its own right, to be checked as one. */
    public Setting key(String key) {
        return with(new Scalar(key, false, node.origin()));
    }

    /** Another value in this one's place. */
    public Setting with(Node other) {
        return new Setting(path, other, faults);
    }

    /**
     * What a reader makes of this value. The reader may be called twice, and what it makes of stand-ins is thrown away.
     *
     * @throws InputException with all the faults that it met
     */
    public <T> T readAll(Function<Setting, T> reader) {
        Faults open = gathering();
        if (open == null) {
            return Faults.gather(all -> reader.apply(new Setting(path, node, all)));
        }
        T read = reader.apply(this);
        open.stopIfAny();
        return read;
    }

    /** Within {@link #readAll}, an error that the reader throws is noted and ends only this part, which is then empty. */
    public <T> Optional<T> attempt(Function<Setting, T> reader) {
        Faults open = gathering();
        return open == null ? Optional.of(reader.apply(this)) : open.attempt(this, reader);
    }

    /** The same for the value under a key that may be left out. */
    public <T> Optional<T> attempt(String key, Function<Setting, T> reader) {
        Optional<Setting> value = find(key);
        return value.isPresent() ? value.get().attempt(reader) : Optional.empty();
    }

    /** As {@link #attempt}, for a reader with no result. */
    public void check(Consumer<Setting> reader) {
        attempt(value -> {
            reader.accept(value);
            return value;
        });
    }

    /** An {@link #attempt} at each of these values. */
    public static <T> List<T> each(List<Setting> values, Function<Setting, T> reader) {
        List<T> read = new ArrayList<>();
        for (Setting value : values) {
            value.attempt(reader).ifPresent(read::add);
        }
        return List.copyOf(read);
    }

    /** Throws an error, except within {@link #readAll}, where it is noted and the caller goes on. */
    public void report(InputException fault) {
        noted(fault);
    }

    /** The same for a fault of this very value. */
    public void report(String problem) {
        report(error(problem));
    }

    private Faults noted(InputException fault) {
        Faults open = gathering();
        if (open == null) {
            throw fault;
        }
        open.note(fault);
        return open;
    }

    private @Nullable Faults gathering() {
        return faults != null && faults.isOpen() ? faults : null;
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
        for (Map.Entry<String, Node> entry : fields().entrySet()) {
            String key = entry.getKey();
            if (!keys.contains(key)) {
                InputException unknown = child(key, entry.getValue()).error("unknown key" + Words.suggest(key, keys));
                Faults open = noted(unknown);
                open.close(unknown);
                open.unknownKey(node, key, Words.likely(key, keys).orElse(""));
            }
        }
        return this;
    }

    /** The entries of a map whose keys the reader names. */
    private Map<String, Node> fields() {
        if (node instanceof Mapping mapping) {
            return mapping.entries();
        }
        noted(notAMap()).close(notAMap());
        return Map.of();
    }

    /** Each key that {@link #allow} has refused, with the one that was probably meant, or else nothing. */
    private Map<String, String> unknownKeys() {
        return faults == null ? Map.of() : faults.unknownKeys(node);
    }

    /** As {@link #allow}, for the top of a file, where the header keys are valid too. */
    public Setting allowBesideHeader(String... keys) {
        return allow(Stream.concat(Stream.of(keys), HEADER.stream()).toList());
    }

    public Optional<Setting> find(String key) {
        Node value = fields().get(key);
        if (value == null) {
            // A misspelt key is read as meant, or all that rests on its value would be wrong too.
            for (Map.Entry<String, String> slip : unknownKeys().entrySet()) {
                if (slip.getValue().equals(key) && fields().containsKey(slip.getKey())) {
                    return find(slip.getKey());
                }
            }
        }
        return value == null || value instanceof Off ? Optional.empty() : Optional.of(child(key, value));
    }

    public Setting get(String key) {
        Optional<Setting> found = find(key);
        if (found.isPresent()) {
            return found.get();
        }
        Node off = fields().get(key);
        Setting absent = child(key, off == null ? new Off(false, node.origin()) : off);
        InputException missing =
                absent.error(off == null ? "this key is missing" : "this key is needed, so it cannot be off or null");
        Faults open = gathering();
        // An unknown key that is like no valid one is most likely another word for this.
        (open != null && off == null && unknownKeys().containsValue("") ? open : noted(missing)).close(missing);
        return absent;
    }

    /** The entries of a map whose keys the user names, in order. */
    public Map<String, Setting> entries() {
        Map<String, Setting> entries = new LinkedHashMap<>();
        mapping().entries().forEach((key, value) -> {
            if (!(value instanceof Off off)) {
                entries.put(key, child(key, value));
            } else if (off.missed()) {
                report(child(key, value)
                        .error("there is no such entry to switch off"
                                + Words.suggest(key, mapping().live().keySet())));
            }
        });
        entries.keySet().removeAll(unknownKeys().keySet());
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
        if (node.text().isBlank()) {
            throw expected("text");
        }
        return node.text().strip();
    }

    public int integer(int min, int max) {
        return (int) count(min, max);
    }

    /** A whole number that may be too large for an int. */
    public long count(long min, long max) {
        Optional<BigDecimal> whole = decimal().filter(number -> Numbers.isWhole(number) && between(number, min, max));
        if (whole.isPresent() && !Numbers.isAmbiguous(text())) {
            return whole.get().longValueExact();
        }
        return noted(
                        whole.isPresent()
                                ? error(Words.quote(text()) + Numbers.AMBIGUOUS)
                                : expected("a whole number from " + min + " to " + max))
                .standIn(min, Math.min(max, Math.max(0, min) + STAND_IN_SPREAD));
    }

    /** The whole number under a key that may be left out. */
    public int integer(String key, int min, int max, int otherwise) {
        return find(key).map(value -> value.integer(min, max)).orElse(otherwise);
    }

    /** The value, if it is a number. */
    public Optional<BigDecimal> decimal() {
        return Numbers.parse(Numbers.inDecimal(node.text()));
    }

    /** The value, if it is a number or a percentage. */
    public Optional<BigDecimal> figure() {
        return Numbers.parseShare(Numbers.inDecimal(node.text()));
    }

    /** From 0 to 1, which may be written as a percentage. */
    public BigDecimal share() {
        Optional<BigDecimal> share = figure();
        return share.isPresent() && between(share.get(), 0, 1)
                ? share.get()
                : noted(expected("a share from 0 to 1, such as 0.5 or 50%")).standIn(BigDecimal.ZERO, BigDecimal.ONE);
    }

    public boolean bool() {
        return switch (node.text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no" -> false;
            default -> noted(expected("true or false")).standIn(false, true);
        };
    }

    /** The position of the value among these words, in any letter case. */
    public int indexIn(List<String> words) {
        try {
            return position(words);
        } catch (InputException unlike) {
            if (words.isEmpty()) {
                throw unlike;
            }
            return noted(unlike).standIn(0, words.size() - 1);
        }
    }

    /** The entry whose name the value is, in any letter case. No other stands in for it, so it can say how to read on. */
    public <T> T among(Map<String, T> byName) {
        return List.copyOf(byName.values()).get(position(List.copyOf(byName.keySet())));
    }

    /** As {@link #indexIn}, but no other word stands in for an unknown one. */
    public int position(List<String> words) {
        if (!(node instanceof Scalar)) {
            throw expected(Words.list(words, "or"));
        }
        String word = text();
        for (int i = 0; i < words.size(); i++) {
            if (Words.same(words.get(i), word)) {
                return i;
            }
        }
        InputException unknown = error(Words.quote(word) + " is not known here" + Words.suggest(word, words));
        String meant = Words.likely(word, words).orElseThrow(() -> unknown);
        report(unknown);
        return words.indexOf(meant);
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

    public boolean isMap() {
        return node instanceof Mapping;
    }

    public Mapping mapping() {
        if (node instanceof Mapping mapping) {
            return mapping;
        }
        throw notAMap();
    }

    private InputException notAMap() {
        boolean meantOff = Set.of("false", "no", "none").contains(node.text());
        return expected("a map such as {key: value}" + (meantOff ? " (or 'off' to remove it)" : ""));
    }

    private Setting child(String key, Node value) {
        return new Setting(join(path, key), value, faults);
    }

    private static boolean between(BigDecimal number, long min, long max) {
        return number.compareTo(BigDecimal.valueOf(min)) >= 0 && number.compareTo(BigDecimal.valueOf(max)) <= 0;
    }
}
