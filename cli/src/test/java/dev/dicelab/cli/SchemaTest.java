package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.dicelab.core.settings.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The schemas say what the readers say. What a reader allows in a place is taken from its error for nonsense there. */
class SchemaTest {
    private static final List<String> KINDS = Document.KINDS;
    private static final String NONSENSE = "zzzzzzzz";
    private static final String CHECKS = "/definitions/clause/properties/check/anyOf/0/enum";
    private static final SchemaRegistry VALIDATOR = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final Map<String, Schema> SCHEMAS =
            KINDS.stream().collect(Collectors.toMap(kind -> kind, kind -> VALIDATOR.getSchema(json(kind))));

    private static JsonNode json(String kind) {
        try {
            return Document.JSON.readTree(TextFile.resource(Main.class, "schemas/" + kind + ".schema.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<?> errors(String kind, String yaml) {
        return SCHEMAS.get(kind).validate(Document.allIn(kind, yaml).get(0).root());
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void aSchemaIsValidDraft7AndDescribesEveryKey(String kind) {
        JsonNode schema = json(kind);
        // The validator has this one in its jar.
        assertThat(VALIDATOR
                        .getSchema(SchemaLocation.of(schema.get("$schema").asText()))
                        .validate(schema))
                .isEmpty();
        assertThat(schema.findValues("$ref"))
                .allMatch(ref -> schema.at(ref.asText().substring(1)).isObject(), "is defined in the same file");
        assertThat(mapsIn(schema).stream().flatMap(map -> map.get("properties").valueStream()))
                .isNotEmpty()
                .allMatch(key -> key.isBoolean() || key.has("description") || key.has("$ref"));
    }

    @Test
    void everyFileThatShipsIsValid() throws IOException {
        List<String> texts = new ArrayList<>(ManualTest.files().toList());
        for (String place : List.of(
                "../prototypes/variants",
                "../prototypes/charters",
                "../prototypes/studies",
                "../policies/scripts",
                "../.ci",
                "src/test/resources/mechanics",
                Dicelab.SAMPLES)) {
            try (Stream<Path> files = Files.walk(Path.of(place))) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".yaml")).toList()) {
                    // Such a file may say no more than what it extends.
                    texts.add((place.endsWith("scripts") ? "# a policy\n" : "") + Files.readString(file));
                }
            }
        }
        texts.removeIf(text -> text.matches("(?s).*\\btype: (roll|table|pool|DiceRollRule)\\b.*"));
        assertThat(texts)
                .hasSizeGreaterThan(60)
                .allSatisfy(text -> assertThat(errors(kindOf(text), text)).isEmpty());
    }

    private static String kindOf(String text) {
        JsonNode file = Document.allIn("", text).get(0).root();
        return file.has("clauses") || file.has("waivers")
                ? "charter"
                : file.has("experiments")
                        ? "study"
                        : file.has("policy") || file.has("params") || text.startsWith("# a policy")
                                ? "policy"
                                : "prototype";
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "prototype|{extends: mine.yaml, rules: {nudge: off}, cards: {spark: off, adder: {cost: 2}}}",
                "prototype|{extends: mine.yaml, cards: {spark: {effects: [{burn: 2}]}}, maxTurns: off}",
                "prototype|{extends: mine.yaml, dice: {shaved: {joker: 1}}}",
                "prototype|{extends: v26, cards: cards.csv, enemy: brute, name: 007}",
                "prototype|{game: coin, heads: 3, cards: 52}",
                "prototype|{extends: coin.yaml, heads: 3}",
                "prototype|{game: command, command: [node, game.js], settings: {hp: 3}, metrics: [turns]}",
                "policy|{extends: competent, params: {etchUntil: 3, share: 60%, old: off}}",
                "policy|{policy: greedy, depth: 3}",
                "charter|{extends: combat, clauses: {win-rate: {min: 40%}, C8.5: off}, waivers: {v26: off}}",
                "charter|{clauses: [{id: a, check: of-a-plug-in, suit: hearts}]}",
                "study|{extends: etch, games: 100, seed: off}"
            })
    void partialFilesAndThoseOfPlugInsAreValid(String kind, String yaml) {
        assertThat(errors(kind, yaml)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "prototype|{extends: v26, enmy: {hp: 3}}",
                "prototype|{extends: mine.yaml, enemy: {hq: 3}}",
                "prototype|{extends: v26, rules: {ecth: off}}",
                "prototype|{extends: v26, rules: {etch: false}}",
                "prototype|{extends: v26, cards: {spark: {effects: [{damge: 1}]}}}",
                "prototype|{extends: v26, cards: {spark: {effects: [{damage: 2-4}]}}}",
                "prototype|{game: combat, enemy: {intents: [{effects: {damge: 1}}]}}",
                "prototype|{game: combat, enemy: {hp: lots}}",
                "prototype|{game: combat, enemy: {hp: -1}}",
                "prototype|{game: combat, rules: {gate: {enemyHp: 50}}}",
                "prototype|{game: pig, scoring: {}}",
                "prototype|{game: match, scoring: {singles: off}}",
                "prototype|{slots: 3}",
                "policy|{policy: script, rules: [{do: roll, when: 1}]}",
                "policy|{policy: script, rules: [{if: 1}]}",
                "policy|{extends: competent, params: {etchUntil: soon}}",
                "policy|{extends: competent, parms: {}}",
                "charter|{clauses: [{id: a, check: band, metric: turns, mni: 3}]}",
                "charter|{clauses: [{id: a, check: band, metric: turns, rule: etch}]}",
                "charter|{clauses: [{check: band}]}",
                "charter|{extends: combat, errorRate: low}",
                "study|{experiments: [{rnu: v26}]}",
                "study|{experiments: [{run: v26, ablate: v26}]}",
                "study|{experiments: [{run: v26, vary: {enemy.hp: 1..2}}]}",
                "study|{extends: etch, games: many}"
            })
    void misspeltKeysAndWrongTypesAreNot(String kind, String yaml) {
        assertThat(errors(kind, yaml)).isNotEmpty();
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void keysWordsAndBoundsAreThoseOfTheReaders(String kind) throws IOException {
        JsonNode schema = json(kind);

        IdentityHashMap<JsonNode, Set<String>> allowed = new IdentityHashMap<>();
        for (Document plain : Document.withEveryKey(kind)) {
            Document document = plain.with(JsonPointer.compile("/$schema"), "schema.json");
            assertThat(document.errors()).noneMatch(error -> error.contains("unknown key"));
            for (JsonPointer place : document.places()) {
                List<JsonNode> parts = partsAt(schema, document.root(), place);
                if (document.root().at(place).isObject()) {
                    gatherKeys(document, place, parts, allowed);
                } else if (document.root().at(place).isValueNode()) {
                    compareValue(document, place, parts);
                }
            }
        }
        for (JsonNode check : schema.at(CHECKS)) {
            Document charter = clause(check.asText());
            JsonPointer clause = JsonPointer.compile("/clauses/0");
            gatherKeys(charter, clause, partsAt(schema, charter.root(), clause), allowed);
        }
        for (JsonNode map : mapsIn(schema)) {
            assertThat(keys(map))
                    .as("the keys that the readers allow; null if every-key/%s.yaml has no such map", kind)
                    .isEqualTo(allowed.get(map));
        }
    }

    private static Document clause(String check) {
        return Document.allIn("charter", "clauses: [{id: a, check: " + check + "}]")
                .get(0);
    }

    @Test
    void theListOfBuiltInEffectsIsWhole() {
        JsonNode definitions = json("prototype").get("definitions");
        assertThat(Dicelab.texts(definitions.at("/builtInEffects/propertyNames/enum"), ""))
                .hasSameElementsAs(keys(definitions.get("effect")));
    }

    private static void gatherKeys(
            Document document,
            JsonPointer place,
            List<JsonNode> parts,
            IdentityHashMap<JsonNode, Set<String>> allowed) {
        Set<String> keys = listed(document.with(place.appendProperty(NONSENSE), 1), NONSENSE + ": unknown key");
        List<JsonNode> maps = parts.stream().filter(SchemaTest::listsKeys).toList();
        assertThat(keys.isEmpty() || !maps.isEmpty())
                .as("the schema lists the keys of " + place)
                .isTrue();
        document.root().at(place).fieldNames().forEachRemaining(keys::add);
        for (JsonNode map : maps) {
            assertThat(keys(map)).as("the keys of " + place).containsAll(keys);
            allowed.computeIfAbsent(map, first -> new HashSet<>()).addAll(keys);
        }
    }

    private static void compareValue(Document document, JsonPointer place, List<JsonNode> parts) {
        for (JsonNode part : parts) {
            if (part.path("enum").size() > 1) {
                assertThat(Dicelab.texts(part.get("enum"), ""))
                        .as(place.toString())
                        .hasSameElementsAs(listed(document.with(place, NONSENSE), "is not known here"));
            }
            if (part.path("type").asText().equals("integer") && part.has("maximum")) {
                Matcher bounds = Pattern.compile("a whole number (from \\d+ to \\d+)")
                        .matcher(String.join("\n", document.with(place, -1).errors()));
                if (bounds.find()) {
                    assertThat("from " + part.get("minimum") + " to " + part.get("maximum"))
                            .as(place.toString())
                            .isEqualTo(bounds.group(1));
                }
            }
        }
    }

    /** The words that an error says were expected. */
    private static Set<String> listed(Document document, String problem) {
        Matcher list = Pattern.compile(problem + "; expected (.*)").matcher(String.join("\n", document.errors()));
        return list.find() ? new HashSet<>(List.of(list.group(1).split(", | or "))) : new HashSet<>();
    }

    private static boolean listsKeys(JsonNode part) {
        return part.has("properties") && part.has("additionalProperties");
    }

    private static Set<String> keys(JsonNode map) {
        return map.get("properties").propertyStream().map(Map.Entry::getKey).collect(Collectors.toSet());
    }

    private static List<JsonNode> mapsIn(JsonNode schema) {
        return new Document("", schema)
                .places().stream().map(schema::at).filter(SchemaTest::listsKeys).toList();
    }

    /** The parts of a schema that speak of one place in a file. */
    private static List<JsonNode> partsAt(JsonNode schema, JsonNode file, JsonPointer place) {
        Stream<JsonNode> parts = Stream.of(schema);
        if (!place.matches()) {
            String key = place.last().getMatchingProperty();
            parts = partsAt(schema, file, place.head()).stream()
                    .map(part -> file.at(place.head()).isArray()
                            ? part.path("items")
                            : part.path("properties").has(key)
                                    ? part.get("properties").get(key)
                                    : part.path("additionalProperties"));
        }
        return parts.flatMap(part -> unfolded(schema, part, file.at(place))).toList();
    }

    private static Stream<JsonNode> unfolded(JsonNode schema, JsonNode part, JsonNode value) {
        List<JsonNode> inner = new ArrayList<>();
        part.path("allOf").forEach(inner::add);
        part.path("anyOf").forEach(inner::add);
        if (part.has("$ref")) {
            inner.add(schema.at(part.get("$ref").asText().substring(1)));
        }
        if (part.has("if")
                && VALIDATOR.getSchema(part.get("if")).validate(value).isEmpty()) {
            inner.add(part.get("then"));
        }
        return Stream.concat(Stream.of(part), inner.stream().flatMap(each -> unfolded(schema, each, value)));
    }
}
