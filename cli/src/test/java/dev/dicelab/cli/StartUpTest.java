package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.invocation.CellOptions;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a command costs before it does any work shows in the classes that it loads. */
class StartUpTest {
    /** Charts, tables, HTML, JSON and the progress bar, of which Java's verifier needs one interface. */
    private static final String NOT_FOR_THE_TERMINAL = "(org\\.jfree|org\\.apache\\.batik|java\\.awt|tech\\.tablesaw"
            + "|it\\.unimi|com\\.ibm|com\\.samskivert|com\\.fasterxml|java\\.sql|org\\.jline"
            + "|me\\.tongfei(?!.*\\.ProgressBarConsumer$))\\..*";

    private static List<String> loadedBy(String... args) throws IOException, InterruptedException {
        Process java = Dicelab.process(List.of("-Xlog:class+load:stdout:none"), args)
                .redirectErrorStream(true)
                .start();
        String log = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertThat(java.waitFor()).isZero();
        return log.lines()
                .filter(line -> line.contains(" source: "))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList();
    }

    @Test
    void aRunToTheTerminalLoadsNothingForOtherOutputs() throws IOException, InterruptedException {
        assertThat(loadedBy("run", "v26", "--games", "50"))
                .contains("dev.dicelab.reports.text.TextTable")
                .noneMatch(name -> name.matches(NOT_FOR_THE_TERMINAL));
    }

    @Test
    void aRollLoadsNoGameAndBuildsNoOtherCommand() throws IOException, InterruptedException {
        assertThat(loadedBy("roll", "2d6"))
                .contains("dev.dicelab.core.dice.piece.Roller")
                .doesNotContain(CellOptions.class.getName())
                .noneMatch(name -> name.matches(NOT_FOR_THE_TERMINAL))
                .noneMatch(name -> name.matches("(dev\\.dicelab\\.(prototypes|policies)|org\\.snakeyaml)\\..*"));
    }
}
