package dev.dicelab.core.keys;

import dev.dicelab.core.settings.Setting;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of one map, in the order in which errors and help list them. */
public final class Keys {
    private final List<Key<?>> all;
    private final List<String> names;
    private final @Nullable Own own;
    private final @Nullable Cases cases;

    /** Further keys, which the user names. */
    record Own(Form form, String help, List<String> declaredUnder) {}

    /** Further keys, which depend on the word that one key has. */
    record Cases(String selector, Map<String, Keys> byWord) {}

    private Keys(Collection<? extends Key<?>> keys, @Nullable Own own, @Nullable Cases cases) {
        Map<String, Key<?>> byName = new LinkedHashMap<>();
        for (Key<?> key : keys) {
            byName.put(key.name(), key);
        }
        this.all = List.copyOf(byName.values());
        this.names = List.copyOf(byName.keySet());
        this.own = own;
        this.cases = cases;
    }

    public static Keys of(Key<?>... keys) {
        return of(List.of(keys));
    }

    public static Keys of(Collection<? extends Key<?>> keys) {
        return new Keys(keys, null, null);
    }

    /** These and some more. One with the name of an earlier key takes its place. */
    public Keys and(Key<?>... more) {
        return and(of(more));
    }

    public Keys and(Keys more) {
        return new Keys(
                Stream.concat(all.stream(), more.all.stream()).toList(),
                more.own == null ? own : more.own,
                more.cases == null ? cases : more.cases);
    }

    /**
     * These and keys that the user names, such as statuses that are used as effects.
     *
     * @param declaredUnder the keys at the top of a file under which such names are declared, if they must be. A schema
     *     then takes no other word where neither the file nor what it extends can have one of those.
     */
    public Keys andOwn(Shape<?> shape, String help, String... declaredUnder) {
        return new Keys(all, new Own(shape.form(), help, List.of(declaredUnder)), cases);
    }

    /**
     * For schema and help: these and further keys, which depend on the word that one of these has. A schema takes a word
     * that is not listed for a plug-in's, and lets any key pass beside it.
     */
    public Keys andCases(Key<?> selector, Map<String, Keys> byWord) {
        Key<?> offering = selector.withShape(Shape.textSuchAs(List.copyOf(byWord.keySet())));
        return new Keys(and(offering).all, own, new Cases(selector.name(), new LinkedHashMap<>(byWord)));
    }

    /** These and one more, which is a map. If there is such a map here already, it gains that one's keys. */
    public Keys merge(Key<?> map) {
        int place = names.indexOf(map.name());
        if (place < 0) {
            return and(map);
        }
        Key<?> known = all.get(place);
        return known.shape().form() instanceof Form.Fields old && map.shape().form() instanceof Form.Fields more
                ? and(known.withShape(Shape.map(old.keys().and(more.keys()))))
                : this;
    }

    public List<Key<?>> all() {
        return all;
    }

    public List<String> names() {
        return names;
    }

    /** Checks that a value is a map with no other keys, as {@link Setting#allow} does, and returns it. */
    public Setting check(Setting map) {
        return map.allow(names);
    }

    /** The same where the user's own keys are these. */
    public Setting check(Setting map, Collection<String> ownNames) {
        return map.allow(
                Stream.concat(names.stream(), ownNames.stream()).distinct().toList());
    }

    /** The same for the top of a file, where the header keys are valid too. */
    public Setting checkFile(Setting file) {
        return file.allowBesideHeader(names.toArray(String[]::new));
    }

    Optional<Cases> cases() {
        return Optional.ofNullable(cases);
    }

    Optional<Own> own() {
        return Optional.ofNullable(own);
    }
}
