package dev.dicelab.core.keys;

import dev.dicelab.core.keys.FormSchemas.Place;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The schema of a whole file, which must guess at what the file inherits, since it cannot see that. */
record FileSchema(FileKeys file, FormSchemas forms) {
    private static final String EXTENDS = "extends";

    static Schema of(FileKeys file) {
        FileSchema maker = new FileSchema(file, new FormSchemas());
        Schema top = file.keys().cases().map(maker::cased).orElseGet(() -> maker.forms.map(file.keys(), Place.TOP));
        return Schema.of("$schema", "http://json-schema.org/draft-07/schema#")
                .with("title", file.title())
                .with("description", file.description())
                .with(top)
                .with("definitions", maker.forms.definitions());
    }

    private Schema cased(Keys.Cases cases) {
        Map<String, Schema> byWord = new LinkedHashMap<>();
        cases.byWord()
                .forEach((word, keys) ->
                        byWord.put(word, forms.define(cases.selector() + "." + word, () -> oneCase(word, keys))));
        return forms.cased(file.keys(), cases.selector(), byWord, inherited(cases, byWord), Place.TOP);
    }

    /** Any word may be a name of the user's own, but only where the file or a parent can have declared one. */
    private Schema oneCase(String word, Keys keys) {
        Schema any = forms.closed(keys, file.keys().names(), new Place(word, false, false));
        List<String> declaring = FormSchemas.declaringKeys(new Form.Fields(keys));
        if (declaring.isEmpty()) {
            return any;
        }
        List<String> plainParents = file.builtIns().stream()
                .filter(parent -> Collections.disjoint(parent.content().live().keySet(), declaring))
                .map(FileKeys.Parent::name)
                .toList();
        Schema declaresNone = withNoneOf(declaring).with(extending(FormSchemas.inAnyCase(plainParents)));
        return Schema.when(declaresNone, forms.closed(keys, file.keys().names(), new Place(word, false, true)))
                .with("else", any);
    }

    /**
     * A file that leaves its case to its parent is taken for one that some built-in has. It is taken for another only if
     * it has a key that none of those has.
     */
    private Schema inherited(Keys.Cases cases, Map<String, Schema> byWord) {
        List<String> usual = file.builtIns().stream()
                .flatMap(parent -> Setting.root(parent.content()).find(cases.selector()).stream())
                .map(Setting::text)
                .toList();
        List<String> usualKeys = cases.byWord().entrySet().stream()
                .filter(each -> usual.contains(each.getKey()))
                .flatMap(each -> each.getValue().names().stream())
                .distinct()
                .toList();
        Schema withOtherKey = withOnly(Stream.concat(file.keys().names().stream(), usualKeys.stream())
                        .distinct()
                        .toList())
                .not();
        List<Schema> guesses = new ArrayList<>();
        byWord.forEach((word, own) ->
                guesses.add(usual.contains(word) ? own : Schema.of("allOf", List.of(withOtherKey, own))));
        if (file.foreignParents()) {
            guesses.add(withNoneOf(usualKeys).with(extending(Schema.matching("[./\\\\]"))));
        }
        return Schema.having(EXTENDS).with(Schema.anyOf(guesses));
    }

    private static Schema withOnly(List<String> keys) {
        return Schema.of("propertyNames", Schema.of("enum", keys));
    }

    private static Schema withNoneOf(List<String> keys) {
        return Schema.of("propertyNames", Schema.of("enum", keys).not());
    }

    /** As a pattern, so that an editor does not take it for another key to offer. */
    private static Schema extending(Schema parent) {
        return Schema.of("patternProperties", Map.of("^" + EXTENDS + "$", parent));
    }
}
