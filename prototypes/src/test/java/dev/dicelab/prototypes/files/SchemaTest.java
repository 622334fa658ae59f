package dev.dicelab.prototypes.files;

import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Studies.factory;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.lab.schema.FileKinds;
import dev.dicelab.testing.Document;
import dev.dicelab.testing.Fixtures;
import dev.dicelab.testing.Studies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** What an editor makes of files with the generated schemas. */
class SchemaTest {
    private static final List<String> KINDS = List.of("prototype", "policy", "charter", "study");
    private static final SchemaRegistry VALIDATOR = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final Map<String, Schema> SCHEMAS =
            KINDS.stream().collect(Collectors.toMap(kind -> kind, kind -> VALIDATOR.getSchema(json(kind))));

    private static JsonNode json(String kind) {
        return Studies.json(new FileKinds(factory())
                .of(Kind.valueOf(kind.toUpperCase(Locale.ROOT)))
                .schema());
    }

    private static List<?> errors(String kind, String yaml) {
        return SCHEMAS.get(kind).validate(Document.allIn(kind, yaml).get(0).root());
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void aSchemaIsValidDraft7AndHasAllThatItRefersTo(String kind) {
        JsonNode schema = json(kind);
        // The validator has this one in its jar.
        assertThat(VALIDATOR
                        .getSchema(SchemaLocation.of(schema.get("$schema").asText()))
                        .validate(schema))
                .isEmpty();
        assertThat(schema.findValues("$ref"))
                .allMatch(ref -> schema.at(ref.asText().substring(1)).isObject(), "is defined in the same file");
    }

    @Test
    void everyFileThatShipsIsValid() throws IOException {
        List<String> texts = new ArrayList<>(Fixtures.manualBlocks("yaml").toList());
        for (String place : List.of(
                "../prototypes/variants",
                "../prototypes/charters",
                "../prototypes/studies",
                "../policies/scripts",
                "../.ci",
                "src/test/resources/mechanics",
                SAMPLES)) {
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
    @CsvSource(delimiter = '|', textBlock = """
            prototype|{extends: mine.yaml, rules: {nudge: off}, cards: {spark: off, adder: {cost: 2}}}
            prototype|{extends: mine.yaml, cards: {spark: {effects: [{burn: 2}]}}, maxTurns: off}
            prototype|{extends: mine.yaml, dice: {shaved: {joker: 1}}}
            prototype|{extends: v26, cards: cards.csv, enemy: brute, name: 007}
            prototype|{game: coin, heads: 3, cards: 52}
            prototype|{extends: coin.yaml, heads: 3}
            prototype|{game: command, command: [node, game.js], settings: {hp: 3}, metrics: {turns: mean}}
            prototype|{extends: program.yaml, settings: {hp: 3}, metrics: {turns: {kind: mean}}}
            prototype|{extends: match, seats: {first: {dice: {0: fair}}}, stake: off}
            policy|{extends: program.yaml, strategy: bold, params: {mood: grim}}
            policy|{policy: random, params: {blunder: 5%}}
            charter|{extends: mine.yaml, clauses: {gap: {check: gap, min: 5%}}}
            policy|{extends: competent, params: {etchUntil: 3, share: 60%, old: off}}
            policy|{policy: greedy, depth: 3}
            charter|{extends: combat, clauses: {win-rate: {min: 40%}, C8.5: off}, waivers: {v26: off}}
            charter|{clauses: [{id: a, check: of-a-plug-in, suit: hearts}]}
            study|{extends: etch, games: 100, seed: off}
            """)
    void partialFilesAndThoseOfPlugInsAreValid(String kind, String yaml) {
        assertThat(errors(kind, yaml)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prototype|{extends: v26, enmy: {hp: 3}}
            prototype|{extends: mine.yaml, enemy: {hq: 3}}
            prototype|{extends: v26, rules: {ecth: off}}
            prototype|{extends: v26, rules: {etch: false}}
            prototype|{extends: v26, cards: {spark: {effects: [{damge: 1}]}}}
            prototype|{extends: v26, cards: {spark: {effects: [{damage: 2-4}]}}}
            prototype|{game: combat, enemy: {intents: [{effects: {damge: 1}}]}}
            prototype|{game: combat, enemy: {hp: lots}}
            prototype|{game: combat, enemy: {hp: -1}}
            prototype|{game: combat, rules: {gate: {enemyHp: 50}}}
            prototype|{game: pig, scoring: {}}
            prototype|{game: match, scoring: {singles: off}}
            prototype|{slots: 3}
            prototype|{extends: mine.yaml, rules: {ecth: off}}
            prototype|{game: Pig, targetScor: 50}
            prototype|{game: command, command: [node, game.js], metrics: [turns]}
            policy|{policy: search, params: {playouts: 1}}
            policy|{policy: script, params: {blunder: 2}}
            charter|{clauses: [{id: a, check: band, min: 3}]}
            charter|{clauses: [{id: a, check: roll-action, verb: juggle}]}
            study|{experiments: [{sweep: v26}]}
            study|{experiments: [{solve: pig, position: {scor: 3}}]}
            policy|{policy: script, rules: [{do: roll, when: 1}]}
            policy|{policy: script, rules: [{if: 1}]}
            policy|{extends: competent, params: {etchUntil: soon}}
            policy|{extends: competent, parms: {}}
            charter|{clauses: [{id: a, check: band, metric: turns, mni: 3}]}
            charter|{clauses: [{id: a, check: band, metric: turns, rule: etch}]}
            charter|{clauses: [{check: band}]}
            charter|{extends: combat, errorRate: low}
            study|{experiments: [{rnu: v26}]}
            study|{experiments: [{run: v26, ablate: v26}]}
            study|{experiments: [{run: v26, vary: {enemy.hp: 1..2}}]}
            study|{extends: etch, games: many}
            """)
    void misspeltKeysAndWrongTypesAreNot(String kind, String yaml) {
        assertThat(errors(kind, yaml)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true|prototype|{game: Match, firstThrower: First, stake: Off, scoring: {furtherDice: ADD}}
            true|prototype|{game: pig, targetScore: 0x40, stake: 0o17, maxTurns: '0x40', name: 0x40}
            true|prototype|{game: match, dice: {odd: {weights: [0x40, 1, 1, 1, 1, 50%]}}}
            true|prototype|{extends: v26, enemy: {hp: 0x40, order: Cycle}, energy: {carry: Yes}, rules: {etch: OFF}}
            true|policy|{policy: Solver, aim: Wins}
            true|policy|{extends: competent, params: {far: 0x40, bold: 'True'}}
            true|charter|{games: 0x40, clauses: [{id: a, check: Band, metric: turns, max: 0x10}]}
            true|study|{games: 0x40, experiments: [{solve: pig, position: {seat: Second, score: 0x40}}]}
            false|prototype|{game: match, firstThrower: Firsts}
            false|prototype|{game: match, scoring: {singles: {1: Off}}}
            false|prototype|{game: match, dice: {odd: {joker: 0x40}}}
            false|prototype|{game: pig, targetScore: 0xZ}
            false|policy|{policy: solver, aim: Off}
            false|charter|{clauses: [{id: a, check: Band, metric: turns, max: 9, rule: etch}]}
            """)
    void schemaAndReaderAgreeOnLetterCaseAndOtherBases(boolean valid, String kind, String yaml) {
        assertThat(errors(kind, yaml).isEmpty()).as("by the schema").isEqualTo(valid);
        assertThat(Readers.errors(kind, yaml).isEmpty())
                .as("by the reader: %s", Readers.errors(kind, yaml))
                .isEqualTo(valid);
    }
}
