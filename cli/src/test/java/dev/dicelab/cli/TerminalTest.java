package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.invocation.Streams;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

/** What is shown only to a person at a terminal. */
class TerminalTest {
    @Test
    void colourChangesNoText() {
        String[] args = {"check", "v26", "--charter", SAMPLES + "charter.yaml", "--set", "enemy.hp=999"};
        StringWriter out = new StringWriter();
        Main.run(
                new Streams(InputStream.nullInputStream(), out, new PrintWriter(new StringWriter()), false, true),
                args);
        assertThat(out.toString()).contains("\u001B[1;31mFAIL\u001B[0m");
        assertThat(out.toString().replaceAll("\u001B\\[[0-9;]*m", ""))
                .isEqualTo(Dicelab.run(String.join(" ", args)).out());
    }

    @Test
    void progressShowsOnlyOnATerminalAndNeverAmongTheResults() {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Main.run(
                new Streams(InputStream.nullInputStream(), out, new PrintWriter(err), true),
                "run",
                "v26",
                "--games",
                "3000");
        assertThat(err.toString()).contains("3000/3000").endsWith(" \r");
        assertThat(run("run v26 --games 3000")).isEqualTo(new Dicelab(0, out.toString(), ""));
    }
}
