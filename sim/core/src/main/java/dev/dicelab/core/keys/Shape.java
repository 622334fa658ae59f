package dev.dicelab.core.keys;

import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a value may be, and how it is read. A {@code Shape<Setting>} hands the value out for its reader to interpret.
 *
 * @param <T> what it is read as
 */
public final class Shape<T> {
    private final Form form;
    private final Function<Setting, T> reader;

    private Shape(Form form, Function<Setting, T> reader) {
        this.form = form;
        this.reader = reader;
    }

    static Shape<Setting> handedOut(Form form) {
        return new Shape<>(form, Function.identity());
    }

    public static Shape<Integer> whole(int min, int max) {
        return new Shape<>(new Form.Whole(min, max), value -> value.integer(min, max));
    }

    /** A whole number that may be too large for an int. */
    public static Shape<Long> count(long min, long max) {
        return new Shape<>(new Form.Whole(min, max), value -> value.count(min, max));
    }

    /** From 0 to 1, or a percentage. */
    public static Shape<BigDecimal> share() {
        return new Shape<>(Form.Plain.SHARE, Setting::share);
    }

    public static Shape<Boolean> flag() {
        return new Shape<>(Form.Plain.FLAG, Setting::bool);
    }

    public static Shape<String> text() {
        return new Shape<>(Form.Plain.TEXT, Setting::text);
    }

    /** A constant, written as its {@link Setting#word} in any letter case. */
    public static <E extends Enum<E>> Shape<E> word(Class<E> type) {
        List<String> words =
                Stream.of(type.getEnumConstants()).map(Setting::word).toList();
        return new Shape<>(new Form.Word(words, false), value -> value.choice(type));
    }

    /** One of these words in any letter case, read as the list spells it. */
    public static Shape<String> word(List<String> words) {
        return indexIn(words).then(words::get);
    }

    /** The same, read as its position. */
    public static Shape<Integer> indexIn(List<String> words) {
        return new Shape<>(new Form.Word(words, false), value -> value.indexIn(words));
    }

    /** Any text, for which an editor offers these words. */
    public static Shape<String> textSuchAs(List<String> words) {
        return new Shape<>(new Form.Word(words, true), Setting::text);
    }

    /** Any number, or a percentage. */
    public static Shape<Setting> figure() {
        return handedOut(Form.Plain.FIGURE);
    }

    /** A number within bounds, or a percentage. */
    public static Shape<Setting> figure(long min, long max) {
        return handedOut(new Form.Figure(min, max));
    }

    public static Shape<Setting> formula() {
        return handedOut(Form.Plain.FORMULA);
    }

    /** A whole number from 0, dice or a formula. */
    public static Shape<Setting> amount(int max) {
        return anyOf(whole(0, max), matching("[^-+/0-9 .,%()]", "dice or a formula"));
    }

    /** A built-in, a file's name, or such a file's content written out. */
    public static Shape<Setting> file() {
        return handedOut(Form.Plain.FILE);
    }

    public static Shape<Setting> anything() {
        return handedOut(Form.Plain.ANYTHING);
    }

    /**
     * Text in which an editor must find a regular expression.
     *
     * @param what such text in words, for help
     */
    public static Shape<Setting> matching(String regex, String what) {
        return handedOut(new Form.Matching(regex, what));
    }

    /** Its reader tells which of them a value is. */
    public static Shape<Setting> anyOf(Shape<?>... shapes) {
        return handedOut(new Form.AnyOf(Stream.of(shapes).map(Shape::form).toList()));
    }

    /**
     * Read as {@link Setting#each} does: an item at fault is noted and left out. A list of another length is an error,
     * which {@code problem} words given that length.
     */
    public static <T> Shape<List<T>> listOf(Shape<T> item, int min, int max, Function<Integer, String> problem) {
        return new Shape<>(new Form.ListOf(item.form, min, max), list -> {
            List<Setting> items = list.items();
            if (items.size() < min || items.size() > max) {
                throw list.error(problem.apply(items.size()));
            }
            return Setting.each(items, item.reader);
        });
    }

    /** For a list whose reader checks its length and its items. */
    public static Shape<Setting> unreadList(Shape<?> item, int min, int max) {
        return handedOut(new Form.ListOf(item.form, min, max));
    }

    /** A list, or a single item without brackets. */
    public static <T> Shape<List<T>> oneOrMore(Shape<T> item) {
        return new Shape<>(new Form.OneOrMore(item.form), list -> Setting.each(list.oneOrMore(), item.reader));
    }

    /** A map whose keys the user names, in order. An entry at fault is noted and left out. */
    public static <T> Shape<Map<String, T>> byName(Shape<T> value) {
        return new Shape<>(new Form.ByName(value.form), map -> {
            Map<String, T> read = new LinkedHashMap<>();
            map.entries().forEach((name, entry) -> entry.attempt(value.reader).ifPresent(own -> read.put(name, own)));
            return read;
        });
    }

    /**
     * A map of these keys, handed out once it has passed {@link Keys#check(Setting)}. One that may have
     * {@link Keys#andOwn keys of the user's own} is left to its reader to check, who knows their names.
     */
    public static Shape<Setting> map(Keys keys) {
        return new Shape<>(new Form.Fields(keys), keys.own().isPresent() ? Function.identity() : keys::check);
    }

    /**
     * A shape that is used in many places, or within itself. Schema and help spell it out once.
     *
     * @param name a plain word that no other shape of the same game has
     */
    public static <T> Shape<T> named(String name, Supplier<Shape<T>> shape) {
        return new Shape<>(
                new Form.Named(name, () -> shape.get().form),
                value -> shape.get().read(value));
    }

    public T read(Setting value) {
        return reader.apply(value);
    }

    /** The same shape, and a further step after reading it. */
    public <R> Shape<R> then(Function<T, R> step) {
        return new Shape<>(form, reader.andThen(step));
    }

    /** The same in schema and help, but with a reader that makes all the checks itself. */
    public <R> Shape<R> readBy(Function<Setting, R> other) {
        return new Shape<>(form, other);
    }

    /** The same in schema and help, but handed out unchecked. */
    public Shape<Setting> unread() {
        return handedOut(form);
    }

    Form form() {
        return form;
    }
}
