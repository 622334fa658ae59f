package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.lab.cell.CellFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGameTest {
    private static final Path PLAYTHROUGHS = Path.of("src/test/resources/playthroughs");

    /** One face on each die, so nothing is left to luck. The enemy starts with Block 2 and Thorns 1. */
    private static final String BY_HAND = """
            {game: combat, name: Sums, slots: 1, hero: {hp: 20, hand: 0}, energy: {base: 0}, maxTurns: 1,
             dice: {number: [{card: jab}], element: [fire]},
             cards: {jab: {element: fire, cost: 0, copies: 0, effects: [{strength: 1}, {dexterity: 1}, {vulnerable: 1}, {damage: 3}, {block: 2}]}},
             enemy: {hp: 30, intents: [{effects: [{damage: 9}]}],
                     passives: {ready: {on: fightStart, effects: [{block: 2}, {thorns: 1}, {weak: 1}, {frail: 1}]}}}}""";

    @TempDir
    Path folder;

    static Stream<String> prototypes() {
        return CellFactory.discover().catalog().builtIns().stream()
                .filter(builtIn -> builtIn.kind() == Kind.PROTOTYPE)
                .map(BuiltIn::name);
    }

    private Path saved(String line) {
        Path file = folder.resolve("game.json");
        assertThat(Dicelab.run("replay " + line + " --save", file).exit()).isZero();
        return file;
    }

    private Dicelab verifyEdited(Path file, Consumer<ObjectNode> edit) throws IOException {
        JsonNode root = new ObjectMapper().readTree(file.toFile());
        edit.accept((ObjectNode) root.at("/experiments/0"));
        return Dicelab.run(
                "replay --verify --format json", Files.writeString(folder.resolve("edited.json"), root.toString()));
    }

    /** A change to the rules, a built-in or the wording shows in the diff of these files. */
    @ParameterizedTest
    @MethodSource("prototypes")
    void everyPrototypePlaysItsGoldenGameWhichCanBeSavedAndVerified(String name) throws IOException {
        assertThat(Dicelab.run("replay " + name).out())
                .isEqualTo(Files.readString(PLAYTHROUGHS.resolve(name + ".txt")));
        assertThat(Dicelab.run("replay --verify", saved(name + " --policy random --game 3"))
                        .out())
                .startsWith("Verified: all ");
    }

    /** They are as users have them, and must never be written again. */
    @ParameterizedTest
    @ValueSource(strings = {"script.json", "person.json"})
    void filesOfFormatOneStillVerify(String name) {
        assertThat(Dicelab.run("replay --verify src/test/resources/replays-format-1/" + name)
                        .out())
                .startsWith("Verified: all ");
    }

    @Test
    void theArithmeticIsShownStepByStep() {
        // (3 × 2 + 2) × 0.75 × 1.5 = 9, and (2 × 2 + 2) × 0.75 = 4.5, rounded down.
        assertThat(Dicelab.run("replay", BY_HAND).out().lines().map(String::strip))
                .containsSubsequence(
                        "| Number   [jab]",
                        "roll  (default)",
                        "resolve: jab matches, for x2  (default)",
                        "damage 3 x2, +2 Strength, x0.75 Weak, x1.5 Vulnerable = 9, Block takes 2: the enemy loses 7,",
                        "thorns 1: the hero loses 1, to 19 HP",
                        "the hero gains 4 block (from 2 x2, +2 Dexterity, x0.75 Frail)",
                        "damage 9, Block takes 4: the hero loses 5, to 14 HP",
                        "Time runs out on turn 1, with the enemy at 23 HP.");
    }

    @Test
    void aFightsReplayIsThatGameOfTheBatch() throws IOException {
        Dicelab.run("run v28 --seed x --games 4 --set policy.blunder=0.2 --per-game --out", folder);
        for (int game = 0; game < 4; game++) {
            JsonNode replay = Dicelab.experiment("replay v28 --seed x --set policy.blunder=0.2 --game " + game);
            JsonNode end = replay.get("events").get(replay.get("events").size() - 1);
            assertThat(Files.readAllLines(folder.resolve("games.csv")).get(game + 1))
                    .endsWith("," + replay.get("steps").size() + "," + end.get("heroHp") + ","
                            + (end.get("heroHp").asInt() - end.get("enemyHp").asInt()));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v26 --policy search --set policy.playouts=8",
                "pig --rolls 4,6,1,3",
                "match --policy optimal --opponent bank --set targetScore=500",
                Dicelab.SAMPLES + "fight-from-sheet.yaml --policy " + Dicelab.REFERENCE
            })
    void aSavedGameNeedsNoOtherFileAndIsShownAsItWas(String line) throws IOException {
        Path file = saved(line);
        assertThat(Files.readString(file)).doesNotContain("extends", ".csv", ".yaml");
        Dicelab shown = Dicelab.run("replay", file);
        assertThat(shown.exit()).isZero();
        assertThat(shown.out()).startsWith(Dicelab.run("replay " + line).out()).contains("Verified");
    }

    @Test
    void aDivergenceNamesTheFirstStepThatDiffers() throws IOException {
        Path file = saved("v26");
        JsonNode steps = new ObjectMapper().readTree(file.toFile()).at("/experiments/0/steps");
        int firstRoll = Dicelab.texts(steps, "/action").indexOf("roll");
        int firstResolve = Dicelab.texts(steps, "/action").indexOf("resolve");
        Map<Integer, Consumer<ObjectNode>> edits = Map.of(
                0,
                replay -> replay.put("seed", "2"),
                2,
                replay -> ((ObjectNode) replay.at("/steps/1")).put("action", "resolve"),
                firstRoll + 1,
                replay -> ((ObjectNode) replay.at(
                                "/events/" + (steps.get(firstRoll).get("event").asInt() + 1)))
                        .put("landed", 9),
                firstResolve + 1,
                replay -> ((ObjectNode) replay.at("/inputs/prototype/enemy/intents/0/effects/0")).put("damage", 8),
                steps.size(),
                replay -> replay.withArray("events").remove(replay.get("events").size() - 1));
        for (Map.Entry<Integer, Consumer<ObjectNode>> edit : edits.entrySet()) {
            Dicelab result = verifyEdited(file, edit.getValue());
            assertThat(result.exit()).isEqualTo(ExitCode.ANSWER_IS_NO);
            assertThat(result.json().at("/experiments/0/divergence/step").asInt())
                    .isEqualTo(edit.getKey());
            assertThat(result.err())
                    .contains(edit.getKey() == 0 ? "before the first step" : "at step " + edit.getKey());
        }
        assertThat(verifyEdited(
                                file,
                                replay -> replay.withArray("events").addObject().put("event", "more"))
                        .exit())
                .isEqualTo(ExitCode.ANSWER_IS_NO);
        assertThat(verifyEdited(file, replay -> {}).exit()).isZero();
    }

    @Test
    void whatIsNoReplayIsRefusedAndNeverOverwritten() throws IOException {
        Path mine = Files.writeString(folder.resolve("notes.json"), "{\"format\": 1}");
        assertThat(Dicelab.run("replay v26 --save", mine).err()).contains("is not a saved replay");
        assertThat(Dicelab.run("play v26 --save", mine).err()).contains("is not a saved replay");
        assertThat(Dicelab.run("replay --verify", mine).err()).contains("not a saved replay");
        assertThat(mine).hasContent("{\"format\": 1}");
        Path file = saved("v26");
        assertThat(Dicelab.run("replay --seed 2", file).err())
                .contains("--seed: a saved replay is played just as it was saved");
        assertThat(Dicelab.run(
                                "replay",
                                Files.writeString(
                                        file, Files.readString(file).replaceFirst("\"format\": 1", "\"format\": 2")))
                        .err())
                .contains("needs a newer dicelab");
    }

    @ParameterizedTest
    @CsvSource({"v27 --seed s --game 2", "gauntlet", "match", "pig"})
    void aPersonWhoMakesAPolicysMovesPlaysItsGameAndItIsSaved(String line) throws IOException {
        JsonNode replay = Dicelab.experiment("replay " + line);
        String moves = replay.get("steps")
                .valueStream()
                .filter(step -> step.get("seat").asInt() == 0)
                .map(step -> step.get("action").asText().toUpperCase(Locale.ROOT) + "\r\n")
                .collect(Collectors.joining());
        Path file = folder.resolve("mine.json");
        Dicelab played = Dicelab.typing(
                "?\nnonsense\n999\n" + moves,
                "play " + line + " --policy search --set policy.playouts=10 --save",
                file);
        assertThat(played.out()).contains("search would choose ", "That is no legal move.");
        assertThat(played.out().lines()).allMatch(printed -> printed.length() <= 100);
        assertThat(played.err()).contains("The game is saved as");
        assertThat(Dicelab.experiment("replay --verify", file).get("events")).isEqualTo(replay.get("events"));
    }

    @Test
    void aPersonSeesOnlyAKnownLandingAndCanShortenMovesOrLeave() throws IOException {
        Path file = folder.resolve("mine.json");
        assertThat(Dicelab.typing("", "play v26 --save", folder.resolve("blind.json"))
                        .out())
                .contains("| Number   1     -  2      -    3  -")
                .doesNotContain("lands on");
        Dicelab played = Dicelab.typing("e spa\ne spa el 5\n\nquit\n", "play v27 --save", file);
        assertThat(played.out())
                .contains(
                        "| Known:   the number die lands on face 5",
                        "That could be",
                        "the number die lands on face 5: slot 3");
        assertThat(Dicelab.run("play v27 --save", file).err()).contains("a game that a person played");
        JsonNode saved = Dicelab.experiment("replay", file);
        assertThat(Dicelab.texts(saved.get("steps"), "/action")).containsExactly("etch spark on element 5", "roll");
        assertThat(saved.get("finished").asBoolean()).isFalse();
        assertThat(verifyEdited(file, replay -> ((ObjectNode) replay.at("/steps/1")).put("action", "fly"))
                        .err())
                .contains("at step 2", "no such legal move");
    }
}
