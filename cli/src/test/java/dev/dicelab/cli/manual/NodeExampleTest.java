package dev.dicelab.cli.manual;

import static dev.dicelab.testing.Expected.assertNear;
import static dev.dicelab.testing.Expected.assertSays;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.OwnGamesManual;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The example in JavaScript, and the manual's account of it. */
class NodeExampleTest {
    private static final String FOLDER = "../examples/node-game/";

    @BeforeAll
    static void needNode() throws InterruptedException {
        try {
            new ProcessBuilder("node", "--version").start().waitFor();
        } catch (IOException e) {
            abort("node is not on the PATH, so the example in JavaScript cannot be run");
        }
    }

    static Stream<String> manual() {
        return OwnGamesManual.lines("scripts/dicelab").filter(line -> line.contains("--allow-command"));
    }

    @ParameterizedTest
    @MethodSource("manual")
    void theManualsCommandsWork(String line) {
        Dicelab result = Dicelab.run(line + (line.matches("(conform|check).*") ? "" : " --games 1000"));
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        assertSays(result.out(), "siege");
    }

    @Test
    void itWinsAsOftenAsCountingSays(@TempDir Path folder) throws IOException {
        Files.copy(Path.of(FOLDER + "siege.js"), folder.resolve("siege.js"));
        JsonNode cells = Dicelab.experiment(
                        "run --allow-command --policy content --policy choosy --set settings.wall=7 --set settings.turns=2",
                        Files.writeString(folder.resolve("manual.yaml"), OwnGamesManual.block("yml")))
                .get("cells");
        // Two d6 make 7 or more in 21 of 36 ways. With 1 to 3 rolled again, each of those has a chance of 1/12 and
        // each higher face 3/12: 9 pairs of high faces and 12 of a high and a low one make it, so (81 + 36) / 144.
        assertNear(cells.at("/0/metrics/winRate"), 21.0 / 36);
        assertNear(cells.at("/1/metrics/winRate"), 117.0 / 144);
    }

    @Test
    void itAnswersAsTheManualsTranscriptShows() throws IOException, InterruptedException {
        Process node = new ProcessBuilder("node", FOLDER + "siege.js")
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = node.getOutputStream()) {
            in.write(String.join("\n", transcript("> ")).getBytes(UTF_8));
        }
        assertThat(new String(node.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactlyElementsOf(transcript("< "));
        assertThat(node.waitFor()).isZero();
    }

    private static List<String> transcript(String mark) {
        return OwnGamesManual.block("text")
                .lines()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(2))
                .toList();
    }
}
