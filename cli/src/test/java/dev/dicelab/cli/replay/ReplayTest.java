package dev.dicelab.cli.replay;

import static dev.dicelab.cli.Dicelab.assertRefused;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import dev.dicelab.testing.Studies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final String LOADED = SAMPLES + "match-loaded.yaml";

    private static List<JsonNode> lines(String command) {
        return Dicelab.run("replay " + command + " --format jsonl")
                .out()
                .lines()
                .map(Studies::json)
                .toList();
    }

    @Test
    void aReplayIsThatGameOfTheBatch(@TempDir Path folder) throws IOException {
        Dicelab.run("run " + LOADED + " --seed x --games 5 --opponent random --per-game --out", folder);
        List<String> rows = Files.readAllLines(folder.resolve("games.csv"));
        assertThat(rows.get(0)).endsWith("margin,profit");
        for (int game = 0; game < 5; game++) {
            List<JsonNode> events = lines(LOADED + " --seed x --opponent random --game " + game);
            JsonNode end = events.get(events.size() - 1);
            assertThat(rows.get(game + 1))
                    .endsWith(","
                            + (end.get("firstScore").asInt()
                                    - end.get("secondScore").asInt()) + ","
                            + (end.get("firstPayout").asInt() - 50));
            assertThat(Dicelab.experiment("replay " + LOADED + " --seed x --opponent random --game " + game)
                            .get("events"))
                    .containsExactlyElementsOf(events);
        }
        assertThat(Dicelab.run("replay " + LOADED).out())
                .contains("Guest against Host, to 2000, for a stake of 50 each.", "takes the pot of 100.");
    }

    @Test
    void pigTakesRecordedRolls(@TempDir Path folder) throws IOException {
        String game = "replay pig --set targetScore=12 --policy hold --set policy.holdAt=6 --rolls";
        Dicelab typed = Dicelab.run(game, "4,1,6,5,2,3,4,6,6");
        assertThat(typed.out()
                        .lines()
                        .skip(2)
                        .map(line -> line.replaceFirst("\\(.*", "").strip()))
                .containsExactly(
                        "Turn 1: First, at 0 against 0",
                        "rolls 4, making 4",
                        "rolls 1: bust, and loses 4",
                        "Turn 2: Second, at 0 against 0",
                        "rolls 6, making 6",
                        "rolls 5, making 11",
                        "rolls 2, making 13",
                        "holds, and banks 13 for a total of 13",
                        "Second wins, 13 to 0.");
        assertThat(typed.err()).contains("4 of the recorded rolls unused");
        assertThat(Dicelab.run(
                        game, Files.writeString(folder.resolve("r.txt"), "# Friday\r\n4; 1\r\n\r\n6 5 2 3 4 6 6")))
                .isEqualTo(typed);
        assertThat(Dicelab.experiment(game, "4 3").get("finished").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pig --rolls 4,7|--rolls: roll 2: expected a whole number from 1 to 6, found '7'
            pig --rolls 0|found '0'
            pig --rolls 2.5|found '2.5'
            pig --rolls six|found 'six'
            pig --rolls none.txt|no file
            match --rolls 1|cannot take recorded rolls
            match --game -1|--game: expected a whole number from 0
            """)
    void anImpossibleRollIsRefusedBeforeAnyEvent(String line, String reason) {
        assertRefused(Dicelab.run("replay " + line), reason);
    }
}
