package dev.dicelab.core.keys;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One key of a map. It may be left out unless it is {@link #needed}. Its methods take the map that it is in.
 *
 * @param <T> what its value is read as
 */
public final class Key<T> {
    private final String name;
    private final Shape<T> shape;
    private final String help;
    private final Absence<T> absence;

    /**
     * What holds when the key is left out or off.
     *
     * @param words the default as help shows it; empty if there is none
     * @param insteadOfOff what to write in place of {@code off}; empty if it may be off
     */
    private record Absence<T>(boolean needed, @Nullable T value, String words, String insteadOfOff) {}

    private Key(String name, Shape<T> shape, String help, Absence<T> absence) {
        this.name = name;
        this.shape = shape;
        this.help = help;
        this.absence = absence;
    }

    /** The help is a sentence for designers, without the default and the limits, which are added to it. */
    public static <T> Key<T> of(String name, Shape<T> shape, String help) {
        return new Key<>(name, shape, help, new Absence<>(false, null, "", ""));
    }

    /** Text that is handed over unread, for a reader that has more to check and so needs its place. */
    public static Key<Setting> text(String name, String help) {
        return of(name, Shape.text().unread(), help);
    }

    /** A flag that is false unless it is given. */
    public static Key<Boolean> flag(String name, String help) {
        return of(name, Shape.flag(), help).orElse(false);
    }

    /** The word for one of an enum's constants, with this one as its default. */
    public static <E extends Enum<E>> Key<E> word(String name, E otherwise, String help) {
        return of(name, Shape.word(otherwise.getDeclaringClass()), help).orElse(otherwise);
    }

    /** A schema asks for it only inside lists, since any other map may get it from the file that it extends. */
    public Key<T> needed() {
        return new Key<>(name, shape, help, new Absence<>(true, null, "", ""));
    }

    /** With a default. Help shows it if it is a number, a flag, a word or text. */
    public Key<T> orElse(T value) {
        return orElse(value, written(value));
    }

    /** With a default that help shows in other words, such as "no bound". */
    public Key<T> orElse(T value, String words) {
        return new Key<>(name, shape, help, new Absence<>(false, value, words, absence.insteadOfOff()));
    }

    /** With a default that its reader works out, such as "hp". */
    public Key<T> byDefault(String words) {
        return new Key<>(name, shape, help, new Absence<>(false, null, words, absence.insteadOfOff()));
    }

    /** For a key whose default, which {@code off} would bring back, is the opposite of what is meant by that. */
    public Key<T> neverOff(String instead) {
        return new Key<>(name, shape, help, new Absence<>(absence.needed(), absence.value(), absence.words(), instead));
    }

    private static String written(Object value) {
        if (value instanceof Enum<?> constant) {
            return Setting.word(constant);
        }
        if (value instanceof BigDecimal number) {
            return Numbers.plain(number);
        }
        return value instanceof Number || value instanceof Boolean || value instanceof String ? value.toString() : "";
    }

    public String name() {
        return name;
    }

    public String help() {
        return help;
    }

    public Shape<T> shape() {
        return shape;
    }

    /** Its value, or else its default. With neither, the key is missing, which is an error. */
    public T in(Setting map) {
        T otherwise = absence.value();
        return otherwise == null ? shape.read(get(map)) : find(map).orElse(otherwise);
    }

    /** Its value, if the map gives one. */
    public Optional<T> find(Setting map) {
        return at(map).map(shape::read);
    }

    /** Its value, or else its default, if it has one. As in {@link Setting#attempt}, a fault ends only this part. */
    public Optional<T> attempt(Setting map) {
        Optional<Setting> value = absence.needed() ? Optional.of(get(map)) : at(map);
        return value.flatMap(found -> found.attempt(shape::read)).or(() -> Optional.ofNullable(absence.value()));
    }

    /** The same with another reader, and with no default. */
    public <R> Optional<R> attempt(Setting map, Function<Setting, R> reader) {
        return at(map).flatMap(found -> found.attempt(reader));
    }

    /** For a map whose keys the user names: its entries, or none if it is left out or is no map. */
    public Map<String, Setting> entries(Setting map) {
        return attempt(map, Setting::entries).orElse(Map.of());
    }

    /** For a map that may be left out: an empty one stands in for it, in which every key has its default. */
    public Setting orEmpty(Setting map) {
        Optional<Setting> given = at(map);
        given.ifPresent(shape::read);
        return given.orElseGet(() -> new Setting(
                Setting.join(map.path(), name),
                new Node.Mapping(Map.of(), map.node().origin())));
    }

    /** Its value unread, if the map gives one. */
    public Optional<Setting> at(Setting map) {
        if (!absence.insteadOfOff().isEmpty() && map.mapping().entries().get(name) instanceof Node.Off off) {
            throw off.origin()
                    .error(Setting.join(map.path(), name), "this cannot be off; write " + absence.insteadOfOff());
        }
        return map.find(name);
    }

    /** Its value unread, as to blame it for an error. It must be there. */
    public Setting get(Setting map) {
        return map.get(name);
    }

    /** For schema and help. */
    <R> Key<R> withShape(Shape<R> other) {
        return new Key<>(
                name, other, help, new Absence<>(absence.needed(), null, absence.words(), absence.insteadOfOff()));
    }

    boolean isNeeded() {
        return absence.needed();
    }

    boolean canBeOff() {
        return !absence.needed() && absence.insteadOfOff().isEmpty();
    }

    /** The help with the default. */
    String description() {
        return absence.words().isEmpty() ? help : help + " Default: " + absence.words() + ".";
    }
}
