package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.dice.notation.Notation;
import dev.dicelab.core.dice.piece.Rollables;
import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.expr.ExprParser;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlReader;
import dev.dicelab.core.settings.YamlWriter;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.solve.Solve;
import dev.dicelab.lab.experiment.sweep.Sweep;
import dev.dicelab.lab.experiment.tune.Tune;
import dev.dicelab.lab.experiment.vary.Vary;
import dev.dicelab.lab.replay.SavedReplay;
import dev.dicelab.reports.StoredReport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/** Any text gives a value or a clear error, from each parser that is ours. */
class AnyTextTest {
    private static final CellFactory FACTORY = Document.FACTORY;
    private static final List<Object> VALUES = Stream.<Object>concat(
                    Mutations.WORDS.stream(),
                    Stream.of(
                            0,
                            -1,
                            1,
                            7,
                            0.5,
                            1e300,
                            1L << 40,
                            true,
                            List.of(),
                            List.of(1),
                            List.of(List.of()),
                            Map.of(),
                            Map.of("a", 1)))
            .toList();

    private final Mutations mutations = new Mutations(Long.getLong("seed", 1));

    @TempDir
    Path folder;

    private static <T> void holds(int tries, Supplier<T> inputs, ThrowingConsumer<T> parser) {
        int refused = 0;
        for (int i = 0; i < tries * Mutations.FACTOR; i++) {
            T input = inputs.get();
            try {
                parser.accept(input);
            } catch (InputException e) {
                refused++;
                assertThat(e.getMessage().split("\n", -1))
                        .as("%s", input)
                        .hasSizeLessThanOrEqualTo(21)
                        .allMatch(line -> line.matches("(?s)and .*more|.+(: | is ).{5,}") && line.length() < 2000)
                        .noneMatch(line -> line.matches("(?s).*(Exception|java\\.|dev\\.dicelab|For input string).*"));
            } catch (Throwable e) {
                throw new AssertionError("neither a value nor an error for " + input, e);
            }
        }
        assertThat(refused).as("some are refused, and not all").isBetween(1, tries * Mutations.FACTOR - 1);
    }

    private void holds(int tries, List<String> valid, ThrowingConsumer<String> parser) {
        holds(tries, () -> mutations.of(valid), parser);
    }

    /** With a value of any type in one place. */
    private void holdsOfTrees(int tries, List<Document> valid, ThrowingConsumer<String> parser) {
        holds(
                tries,
                () -> {
                    Document document = mutations.pick(valid);
                    List<JsonPointer> places = document.places();
                    return document.with(mutations.pick(places.subList(1, places.size())), mutations.pick(VALUES))
                            .root()
                            .toString();
                },
                parser);
    }

    private static Request request(String prototype) {
        return Document.NO_OPTIONS.request("", List.of(Reference.typed("test", prototype)));
    }

    private Reference file(String name, String text) throws IOException {
        return Reference.typed(
                "test", Files.write(folder.resolve(name), text.getBytes(UTF_8)).toString());
    }

    @Test
    void yamlIsReadAndWhatIsReadCanBeWrittenAndReadAgain() {
        holds(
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
        holds(
                1000,
                List.of("{\"a\": [1.5e3, {\"b\": null}], /* note */ \"c\": \"\\u00e9\"}"),
                text -> JsonReader.read(text, "f.json"));
    }

    @Test
    void numbers() {
        holds(1000, List.of("10_000", "-2.50e3", "60%", ".5"), text -> {
            Numbers.parseShare(text)
                    .ifPresent(number -> assertThat(Numbers.plain(number)).matches("-?[0-9]+(\\.[0-9]+)?"));
            assertThat(Setting.option("--n", text).integer(-5000, 50_000)).isBetween(-5000, 50_000);
        });
    }

    @Test
    void expressions() {
        Map<String, Expr> names = Map.of("a", new Expr.Parameter(0), "b.c", new Expr.Parameter(1));
        holds(
                1500,
                List.of("a", "not a >= 2 and (b.c / 3 - -1e2 != min(a, 2) or mod(a, floor(.5)) < abs(a))"),
                text -> ExprParser.parse(Setting.option("--if", text), names));
    }

    @Test
    void diceNotation() {
        holds(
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
        holdsOfTrees(150, Document.allIn("piece", pieces), parser);
        holds(250, List.of("text;weight\nGold;3,0\n\"No;thing\";1\nTotal;4\n", "type: roll\ndice: 2d6\n"), parser);
    }

    @Test
    void cardSheetsAndTheirEffects() {
        holds(
                250,
                List.of(
                        "Cards\nname,element,cost,copies,damage,notes\nspark,fire,1,2,\"1d4 + turn\",fine\n",
                        "name;element;cost;effects\nx;fire;1,0;\"lose hp 1; damage 2 times 3 to self if turn > 3\"\n",
                        "name\telement\tcost\teffects\nx\tair\t1\t[{block: 2}, {rows: [{effects: []}]}]\n"),
                text -> FACTORY.load(
                        Reference.typed("test", "v26"),
                        List.of(Change.parse(
                                "--set", "cards=@" + file("cards.csv", text).name()))));
    }

    @Test
    void prototypes() throws IOException {
        holdsOfTrees(
                200,
                Document.withEveryKey("prototype"),
                text -> FACTORY.load(Reference.typed("test", text), List.of()));
    }

    @Test
    void changes() {
        holds(
                250,
                List.of(
                        "enemy.hp=70",
                        "cards.spark.effects.0={damage: 2d6}",
                        "rules.nudge=off",
                        "dice.number=[1, blank]",
                        "enemy=brute"),
                text -> FACTORY.load(Reference.typed("test", "v26"), List.of(Change.parse("--set", text))));
    }

    @Test
    void rangesAndSelections() {
        holds(
                200,
                List.of(
                        "stake=1..3",
                        "targetScore=50..70:10,'80'",
                        "firstThrower=first,{a: [b, c]}",
                        "policy.blunder=0%..10%:5%"),
                text -> new Sweep(FACTORY, request("pig"), List.of(Vary.parse("--vary", text)), null));
    }

    @Test
    void targets() {
        List<Vary> varied = List.of(Vary.parse("--vary", "targetScore=99..100"));
        holds(
                100,
                List.of("0.6", "60%+-1%", "0.4..0.6", "..50%"),
                text -> new Tune(
                        FACTORY,
                        request("pig"),
                        varied,
                        new Tune.Aims(
                                List.of(Map.entry(
                                        Setting.option("--target", "winRate"), Setting.option("--target", text))),
                                null,
                                null)));
    }

    @Test
    void positionsAndTypedThrows() {
        holds(
                100,
                List.of("{dice: '1,5,2'}", "{dice: [1, x, x, 5], score: 100, seat: second}"),
                text -> new Solve(
                        FACTORY,
                        request("{extends: match, targetScore: 200}"),
                        new Setting("", YamlReader.value(text, "--position", ""))));
    }

    @Test
    void results() throws IOException {
        Dicelab study =
                Dicelab.run("study --format json", file("study.yaml", """
                games: 20
                experiments:
                  - {run: pig, policy: [competent, random]}
                  - {sweep: pig, vary: {targetScore: [10, 20], stake: [0, 1]}, pool: stake}
                  - {tournament: pig, policy: [competent, random]}
                  - {tune: pig, vary: {targetScore: 10..11}, target: {winRate: 0.1..0.9}}
                  - {solve: {extends: pig, targetScore: 5}}
                  - {check: pig, charter: {clauses: [{id: a, check: band, metric: winRate, min: 0.1}]}}
                """).name());
        List<Document> each = study.json()
                .get("experiments")
                .valueStream()
                .map(one ->
                        new Document("results", study.json()).with(JsonPointer.compile("/experiments"), List.of(one)))
                .collect(Collectors.toCollection(ArrayList::new));
        each.add(new Document("results", Dicelab.run("odds 2d4 --format json").json()));
        holdsOfTrees(50, each, text -> {
            try {
                assertThat(StoredReport.from(new ByteArrayInputStream(text.getBytes(UTF_8)), "results.json")
                                .terminal()
                                .apply(true)
                                .sections())
                        .isNotEmpty();
            } catch (InputException e) {
                throw e;
            } catch (RuntimeException e) {
                // The command has the last word on these, and is too slow to run for all.
                assertThat(Dicelab.run("report", file("results.json", text).name())
                                .err())
                        .contains("do not fit together");
            }
        });
    }

    @Test
    void savedGames() {
        Document saved = new Document(
                "replay",
                Dicelab.run("replay pig --set targetScore=10 --format json").json());
        holdsOfTrees(150, List.of(saved), text -> SavedReplay.verify(FACTORY, file("game.json", text)));
    }
}
