package dev.dicelab.cli.invocation;

import static dev.dicelab.cli.Dicelab.assertRefused;
import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.OwnGamesManual;
import dev.dicelab.core.conformance.Conformance;
import dev.dicelab.core.game.GameType;
import dev.dicelab.testing.PluginJars;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plug-in that breaks the contract gives no figure in a run. */
class BrokenGamesTest {
    private static Dicelab run(String command, String fault) {
        return Dicelab.run(command + " --plugin " + PluginJars.STAKES, "{game: stakes, fault: " + fault + "}");
    }

    @Test
    void theGameWithNoFaultKeepsEveryPromise() {
        Dicelab result = run("conform --format json", "none");
        assertThat(result.exit()).isZero();
        assertThat(texts(result.json().at("/experiments/0/promises"), "/verdict"))
                .hasSize(9)
                .containsOnly("pass");
        assertThat(result.json().at("/experiments/0/abilities").toString())
                .contains("\"Solvable\":true", "\"Carded\":false");
    }

    @Test
    void aBrokenPromiseIsPrintedWithItsEvidenceAndExitsWithOne() {
        Dicelab result = run("conform --format json", "lax");
        JsonNode promises = result.json().at("/experiments/0/promises");
        JsonNode actions = promises.get(texts(promises, "/name").indexOf("actions"));

        assertThat(result.exit()).as(result.err()).isEqualTo(ExitCode.ANSWER_IS_NO);
        assertThat(actions.get("verdict").asText()).isEqualTo("fail");
        assertSays(actions.get("evidence").asText(), "allows() and legal() disagree");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "load|the plug-in stakes.jar failed in stakes.Stakes.load (Stakes.java:",
                "first-metric|the first metric must be a rate named winRate",
                "no-measure|the metric 'lead' is made from a position that measures() lacks",
                "none, seats: 3|seats() is 3",
                "nan|the measure 'lead' is NaN, or measure() did not write it (seed '1', game 0)",
                "infinite|the measure 'lead' is infinite",
                "unwritten|the measure 'won' is NaN, or measure() did not write it",
                "rate|the measure 'won' is 2, but a rate is made of 0 and 1",
                "loser|but the outcome is",
                "no-reset|came out differently when it was played again",
                "own-luck|came out differently when it was played again",
                "endless|has not ended after 10,000,000 moves (policy 'random', seed '1', game 0)",
                "throws|IllegalStateException: six ahead (seed '1', game "
            })
    void aRunGivesNoFigure(String fault, String message) {
        // With JSON, the games are watched for details too.
        for (String format : fault.equals("endless") ? List.of("csv") : List.of("csv", "json")) {
            assertRefused(run("run --policy random --games 1000 --format " + format, fault), message);
        }
    }

    @Test
    void anAuthorCallsTheSameTestFromTheirOwn() throws IOException, ReflectiveOperationException {
        String source = OwnGamesManual.lines("java").findFirst().orElseThrow().replaceFirst(".* ", "");
        String classes = OwnGamesManual.OUT + "test/";
        PluginJars.run(
                "javac",
                List.of(
                        "-cp",
                        PluginJars.locationOf(GameType.class) + File.pathSeparator + OwnGamesManual.DELVE,
                        "-d",
                        classes,
                        source));
        URL[] path = {
            OwnGamesManual.DELVE.toUri().toURL(),
            PluginJars.STAKES.toUri().toURL(),
            Path.of(classes).toUri().toURL()
        };
        try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
            assertThatCode(() -> loader.loadClass("DelveTest")
                            .getMethod("main", String[].class)
                            .invoke(null, (Object) new String[0]))
                    .doesNotThrowAnyException();
            GameType stakes = (GameType)
                    loader.loadClass("stakes.Stakes").getConstructor().newInstance();
            assertThatThrownBy(() -> Conformance.verify(stakes, "{game: stakes, fault: peek}"))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("imagines: imagine() keeps something")
                    .hasMessageContaining(", move 1)");
            assertThatThrownBy(() -> Conformance.verify(stakes, "{game: stakes, fault: first-metric}"))
                    .hasMessageContaining("declarations: the first metric");
        }
    }
}
