package dev.dicelab.core.keys;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns forms into schemas, and gathers the definitions that those refer to. */
final class FormSchemas {
    private static final Schema PERCENTAGE = Schema.matching("^[+-]?[0-9]*\\.?[0-9]+ ?%$");

    private final Map<String, Schema> definitions = new TreeMap<>();

    /**
     * Where a value stands.
     *
     * @param scope what the names of named forms belong to
     * @param complete whether it is inside a list, where nothing is inherited, so that needed keys must be there
     * @param plain whether it is in a file that cannot have declared names of the user's own
     */
    record Place(String scope, boolean complete, boolean plain) {
        static final Place TOP = new Place("", false, false);

        Place inList() {
            return new Place(scope, true, plain);
        }
    }

    Map<String, Schema> definitions() {
        return definitions;
    }

    /** A reference to a definition, which is made on first use and may refer to itself. */
    Schema define(String name, Supplier<Schema> definition) {
        String key = name.replaceAll("[^\\w.-]", "_");
        if (definitions.putIfAbsent(key, Schema.ANY) == null) {
            definitions.put(key, definition.get());
        }
        return Schema.of("$ref", "#/definitions/" + key);
    }

    private Schema of(Form form, Place place) {
        if (form instanceof Form.Plain plain) {
            return plain(plain);
        }
        if (form instanceof Form.Whole whole) {
            return Schema.anyOf(between("integer", whole.min(), whole.max()), digits());
        }
        if (form instanceof Form.Figure figure) {
            return Schema.anyOf(between("number", figure.min(), figure.max()), digits(), PERCENTAGE);
        }
        if (form instanceof Form.Word word) {
            return word.open() ? Schema.of("type", "string").with("examples", word.words()) : words(word.words());
        }
        if (form instanceof Form.Matching matching) {
            return Schema.matching(matching.regex());
        }
        if (form instanceof Form.ListOf list) {
            Schema items = Schema.of("type", "array").with("items", of(list.item(), place.inList()));
            Schema least = list.min() > 0 ? items.with("minItems", list.min()) : items;
            return list.max() < Integer.MAX_VALUE ? least.with("maxItems", list.max()) : least;
        }
        if (form instanceof Form.OneOrMore some) {
            return Schema.anyOf(of(some.item(), place), of(new Form.ListOf(some.item(), 0, Integer.MAX_VALUE), place));
        }
        if (form instanceof Form.ByName map) {
            return Schema.of("type", "object").with("additionalProperties", orOff(of(map.item(), place)));
        }
        if (form instanceof Form.Fields fields) {
            return map(fields.keys(), place);
        }
        if (form instanceof Form.Named named) {
            return named(named, place);
        }
        return Schema.anyOf(form.parts().stream().map(part -> of(part, place)).toList());
    }

    private Schema plain(Form.Plain form) {
        return switch (form) {
            case TEXT, FORMULA -> define("text", () -> Schema.of("type", List.of("string", "number", "boolean")));
            case FLAG -> define("flag", () -> words(List.of("true", "false", "yes", "no", "on")));
            case SHARE ->
                define("share", () -> Schema.anyOf(between("number", 0, 1), Schema.matching("^[0-9]*\\.?[0-9]+ ?%$")));
            case FIGURE -> define("figure", () -> Schema.anyOf(Schema.of("type", "number"), digits(), PERCENTAGE));
            case FILE ->
                define(
                        "file",
                        () -> Schema.anyOf(
                                Schema.of("type", List.of("string", "number"))
                                        .described("A built-in, or a file relative to this one."),
                                Schema.of("type", "object")
                                        .described("The content of such a file, written out here.")));
            case ANYTHING -> Schema.ANY;
        };
    }

    /** A whole number that an editor takes for text. */
    private Schema digits() {
        return define("digits", () -> Schema.matching("^([0-9]+(_[0-9]{3})*|0x[0-9a-fA-F]+|0o[0-7]+)$"));
    }

    private static Schema between(String type, long min, long max) {
        return Schema.of("type", type).with("minimum", min).with("maximum", max);
    }

    /** An editor completes from the list, and lets pass what the pattern does. */
    private static Schema words(List<String> words) {
        List<Object> values = words.stream()
                .<Object>map(word -> word.matches("true|false") ? Boolean.valueOf(word) : word)
                .toList();
        return Schema.anyOf(Schema.of("enum", values), inAnyCase(words));
    }

    /** The patterns of JSON Schema have no flag for letter case. */
    static Schema inAnyCase(Collection<String> words) {
        return Schema.matching(words.stream()
                .map(word -> word.codePoints().mapToObj(FormSchemas::inAnyCase).collect(Collectors.joining()))
                .collect(Collectors.joining("|", "^(", ")$")));
    }

    private static String inAnyCase(int character) {
        String text = Character.toString(character);
        String lower = text.toLowerCase(Locale.ROOT);
        String upper = text.toUpperCase(Locale.ROOT);
        return lower.equals(upper) ? text.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0") : "[" + lower + upper + "]";
    }

    private Schema orOff(Schema value) {
        return Schema.anyOf(
                value,
                define("off", () -> words(List.of("off")).described("Removes the key that this file inherits.")));
    }

    /** It has a definition for each kind of place that makes a difference to it. */
    private Schema named(Form.Named named, Place place) {
        boolean complete = place.complete()
                && mapsIn(named).flatMap(keys -> keys.all().stream()).anyMatch(Key::isNeeded);
        boolean plain = place.plain() && !declaringKeys(named).isEmpty();
        return define(
                place.scope() + "." + named.name() + (complete ? ".complete" : "") + (plain ? ".plain" : ""),
                () -> of(named.form().get(), new Place(place.scope(), complete, plain)));
    }

    /** The keys at the top of a file that declare names for use within a form. */
    static List<String> declaringKeys(Form form) {
        return mapsIn(form)
                .flatMap(keys -> keys.own().stream())
                .flatMap(own -> own.declaredUnder().stream())
                .distinct()
                .toList();
    }

    private static Stream<Keys> mapsIn(Form form) {
        return form.reach().stream()
                .flatMap(part -> part instanceof Form.Fields fields ? Stream.of(fields.keys()) : Stream.empty());
    }

    Schema map(Keys keys, Place place) {
        if (keys.cases().isEmpty()) {
            return closed(keys, List.of(), place);
        }
        Keys.Cases cases = keys.cases().get();
        String prefix = cases.selector() + (place.complete() ? ".complete." : ".");
        Map<String, Schema> byWord = new LinkedHashMap<>();
        cases.byWord()
                .forEach((word, own) ->
                        byWord.put(word, define(prefix + word, () -> closed(own, keys.names(), place))));
        return cased(keys, cases.selector(), byWord, Schema.anyOf(List.copyOf(byWord.values())), place);
    }

    /** A map of some keys and those of one case, or of {@code unsaid} if it does not say which. */
    Schema cased(Keys keys, String selector, Map<String, Schema> byWord, Schema unsaid, Place place) {
        List<Schema> rules = new ArrayList<>();
        byWord.forEach((word, own) -> rules.add(Schema.when(
                Schema.having(selector).with("properties", Map.of(selector, inAnyCase(List.of(word)))), own)));
        rules.add(Schema.when(Schema.having(selector).not(), unsaid));
        return open(keys, List.of(), place).with("allOf", rules);
    }

    /** A map of these keys and no others, but for some that are checked elsewhere. */
    Schema closed(Keys keys, List<String> elsewhere, Place place) {
        Object others = keys.own()
                .filter(own -> !place.plain() || own.declaredUnder().isEmpty())
                .<Object>map(own -> orOff(of(own.form(), place)).described(own.help()))
                .orElse(false);
        return open(keys, elsewhere, place).with("additionalProperties", others);
    }

    private Schema open(Keys keys, List<String> elsewhere, Place place) {
        Map<String, Object> properties = new LinkedHashMap<>();
        elsewhere.forEach(name -> properties.put(name, true));
        for (Key<?> key : keys.all()) {
            Schema value = of(key.shape().form(), place);
            properties.putIfAbsent(key.name(), (key.canBeOff() ? orOff(value) : value).described(key.description()));
        }
        Schema map = Schema.of("type", "object").with("properties", properties);
        List<String> needed =
                keys.all().stream().filter(Key::isNeeded).map(Key::name).toList();
        return place.complete() && !needed.isEmpty() ? map.with("required", needed) : map;
    }
}
