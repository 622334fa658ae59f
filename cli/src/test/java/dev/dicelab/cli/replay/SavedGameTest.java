package dev.dicelab.cli.replay;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Fixtures.REFERENCE;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGameTest {
    @TempDir
    Path folder;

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
                SAMPLES + "fight-from-sheet.yaml --policy " + REFERENCE
            })
    void aSavedGameNeedsNoOtherFileAndIsShownAsItWas(String line) throws IOException {
        Path file = saved(line);
        assertThat(Files.readString(file)).doesNotContain("extends", ".csv", ".yaml");
        Dicelab shown = Dicelab.run("replay", file);
        assertThat(shown.exit()).isZero();
        assertThat(shown.out()).startsWith(Dicelab.run("replay " + line).out()).contains("Verified: all ");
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
        assertThat(texts(saved.get("steps"), "/action")).containsExactly("etch spark on element 5", "roll");
        assertThat(saved.get("finished").asBoolean()).isFalse();
        Dicelab edited = verifyEdited(file, replay -> ((ObjectNode) replay.at("/steps/1")).put("action", "fly"));
        assertThat(edited.exit()).isEqualTo(ExitCode.ANSWER_IS_NO);
        assertSays(edited.err(), "at step 2", "no such legal move");
    }
}
