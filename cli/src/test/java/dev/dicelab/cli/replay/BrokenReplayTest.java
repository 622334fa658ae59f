package dev.dicelab.cli.replay;

import static dev.dicelab.testing.Expected.assertSays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.testing.PluginJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code replay} of a game that an error stops. */
class BrokenReplayTest {
    @TempDir
    Path folder;

    private static Dicelab broken(String line, Object... more) {
        Dicelab replay = Dicelab.run(line, more);
        assertThat(replay.exit()).as(replay.err()).isEqualTo(ExitCode.BAD_INPUT);
        return replay;
    }

    @Test
    void everyFormatHoldsTheGameAndTheErrorWithNoFolderInIt() throws IOException {
        Path file = Files.writeString(folder.resolve("odd.yaml"), "extends: v26\nmetrics: {odd: 1 / timedOut}");
        for (String format : List.of("json", "jsonl", "csv")) {
            assertThat(broken("replay --format " + format, file).out())
                    .contains("turnStart", "fightEnd", "odd.yaml:2", "division by zero")
                    .doesNotContain(folder.toString());
        }
    }

    @Test
    void aPluginsFaultComesAfterTheGameSoFar() {
        Dicelab replay = broken(
                "replay --format jsonl --policy random --plugin",
                PluginJars.STAKES,
                "{game: stakes, fault: throws}",
                "--game",
                failingGame());
        assertThat(replay.out().lines().toList())
                .hasSizeGreaterThan(2)
                .last()
                .asString()
                .contains("\"error\"", "six ahead");
    }

    private static String failingGame() {
        return Dicelab.run("run --policy random --plugin", PluginJars.STAKES, "{game: stakes, fault: throws}")
                .err()
                .replaceFirst("(?s).*--game (\\d+).*", "$1");
    }

    @Test
    void suchAGameIsNeitherSavedNorVerified() throws IOException {
        Path file = folder.resolve("game.json");
        Dicelab replay = broken("replay v26 --format json --set", "metrics.odd=1 / timedOut", "--save", file);
        assertThat(file).doesNotExist();
        assertThat(replay.err()).contains("not saved");
        assertSays(
                broken("replay v26 --set", "metrics.odd=1 / timedOut").out(),
                "Turn 1",
                "An error stops the game here.");
        assertThat(broken("replay --verify", Files.writeString(file, replay.out()))
                        .err())
                .contains("cannot be verified");
    }
}
