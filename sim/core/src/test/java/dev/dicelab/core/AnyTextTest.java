package dev.dicelab.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.dice.piece.Rollables;
import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.testing.Document;
import dev.dicelab.testing.Mutations;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Any text gives a value or a clear error, from each parser of the core. */
class AnyTextTest {
    private final Mutations mutations = new Mutations();

    @Test
    void yamlIsReadAndWhatIsReadCanBeWrittenAndReadAgain() {
        mutations.holds(
                1500,
                List.of(
                        "a: &x {b: [1, 'two', \"th\\u0072ee\"]}\nc:\n  <<: *x\n  d: |\n    text\n  e: off # note\n",
                        "{\"a\": [1.5, {\"b\": true}], // note\n \"c\": \"d\"}"),
                text -> {
                    Node.Mapping tree = Trees.pruned(YamlReader.file(text.replace("\uFEFF", ""), "f.json"));
                    Node.Mapping again;
                    try {
                        again = YamlReader.file(YamlWriter.file(tree), "again.yaml");
                    } catch (InputException e) {
                        throw new AssertionError(e);
                    }
                    assertThat(Trees.same(again, tree))
                            .as(YamlWriter.file(tree))
                            .isTrue();
                });
    }

    @Test
    void json() {
        mutations.holds(
                1000,
                List.of("{\"a\": [1.5e3, {\"b\": null}], /* note */ \"c\": \"\\u00e9\"}"),
                text -> JsonReader.read(text, "f.json"));
    }

    @Test
    void numbers() {
        mutations.holds(1000, List.of("10_000", "-2.50e3", "60%", ".5"), text -> {
            Numbers.parseShare(text)
                    .ifPresent(number -> assertThat(Numbers.plain(number)).matches("-?[0-9]+(\\.[0-9]+)?"));
            assertThat(Setting.option("--n", text).integer(-5000, 50_000)).isBetween(-5000, 50_000);
        });
    }

    @Test
    void expressions() {
        Map<String, Expr> names = Map.of("a", new Expr.Parameter(0), "b.c", new Expr.Parameter(1));
        mutations.holds(
                1500,
                List.of("a", "not a >= 2 and (b.c / 3 - -1e2 != min(a, 2) or mod(a, floor(.5)) < abs(a))"),
                text -> ExprParser.parse(Setting.option("--if", text), names));
    }

    @Test
    void diceNotation() {
        mutations.holds(
                1000,
                List.of("2d6+1", "4d6r<2kh3 - (d% + 3dF) * 2", "5d10!>=8", "3d8ro1dl"),
                text -> assertThat(Notation.parse(text, InputException::new).mean())
                        .isFinite());
    }

    @Test
    void dicePiecesTablesAndBoards() {
        ThrowingConsumer<String> parser =
                text -> Rollables.read(List.of("-"), new ByteArrayInputStream(text.getBytes(UTF_8)), null);
        String pieces = """
                {type: table, name: Loot, rows: [{text: Gold, weight: 3}, Nothing]}
                ---
                {kind: dice, schemaVersion: 1, body: {type: pool, pool: {count: 4, sides: 10, target: 8}}}
                ---
                {tiles: [{type: DiceRollRule, diceRolls: {numRequired: 2, type: cumulative, outcomes: [{criteria: [7], isAny: true}]}}]}
                """;
        mutations.holdsOfTrees(150, Document.allIn("piece", pieces), parser);
        mutations.holds(
                250, List.of("text;weight\nGold;3,0\n\"No;thing\";1\nTotal;4\n", "type: roll\ndice: 2d6\n"), parser);
    }
}
