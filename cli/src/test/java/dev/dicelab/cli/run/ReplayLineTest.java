package dev.dicelab.cli.run;

import static dev.dicelab.cli.Dicelab.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.testing.PluginJars;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command that a failed game is reported with, split into words by a real shell. */
@DisabledOnOs(OS.WINDOWS)
class ReplayLineTest {
    private static final String PROMPT = "; to see it again: dicelab ";

    @TempDir
    Path root;

    private Path folder;
    private Path policy;

    /** A policy that divides by zero in the few games where the turn's score hits a parameter exactly. */
    @BeforeEach
    void writePolicy() throws IOException {
        folder = Files.createDirectory(root.resolve("Ann's files"));
        policy = Files.writeString(folder.resolve("brittle.yaml"), """
                policy: script
                params: {trap: 999}
                rules:
                  - {do: roll, if: turnScore < 65 + 0 / (turnScore - trap)}
                """);
    }

    private String pasted(Dicelab failed) throws IOException {
        return pasted(failed, "by zero");
    }

    /** Returns the line, once it has been seen to end in the same failure. */
    private String pasted(Dicelab failed, String fault) throws IOException {
        assertThat(failed.exit()).as(failed.err()).isEqualTo(2);
        assertThat(failed.out()).isEmpty();
        assertThat(failed.err()).contains(PROMPT);
        String line = failed.err().split(PROMPT, 2)[1].lines().findFirst().orElseThrow();
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\0' " + line).start();
        String[] words = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\0", -1);

        Dicelab replayed = run(words[0], (Object[]) Arrays.copyOfRange(words, 1, words.length - 1));
        String where = failed.err().replaceFirst("(?s).*(seed '.*', game \\d+\\)).*", "$1");
        assertThat(replayed.err()).contains(fault, where);
        return line;
    }

    @Test
    void aCellOfASweepIsNamedByItsFilesAndChanges() throws IOException {
        Dicelab failed = run(
                "sweep pig --games 500 --vary opponent.trap=999,70 --set targetScore=200 --seed=-$x --opponent",
                policy,
                "--out",
                folder);
        assertThat(failed.err()).contains("with opponent.trap=70: ", "are saved in");
        assertThat(pasted(failed)).startsWith("replay pig ").contains("brittle.yaml", "--set opponent.trap=70");
        assertThat(folder.resolve("results.json")).doesNotExist();
    }

    @Test
    void aSeatOfATournamentKeepsItsParameter() throws IOException {
        assertThat(pasted(run("tournament pig --set policy.trap=70 --policy hold", policy)))
                .contains("brittle.yaml");
    }

    @Test
    void aGameThatACheckWatchesIsNamedToo() throws IOException {
        String brittle = "{policy: script, rules: [{do: resolve, if: 1 / (turn - 2)}]}";
        assertThat(pasted(run(
                        "check v26 --charter", "{clauses: [{id: a, check: roll-action, policy: " + brittle + "}]}")))
                .startsWith("replay v26 ");
    }

    @Test
    void whatAStudyWroteInPlaceIsWrittenOut() throws IOException {
        Files.writeString(folder.resolve("short.yaml"), "extends: pig\ntargetScore: 80");
        Path study = Files.writeString(folder.resolve("study.yaml"), """
                experiments:
                  - run: {extends: short.yaml, name: Short}
                    policy: {extends: brittle.yaml, params: {trap: 70}}
                """);
        assertThat(pasted(run("study", study))).contains("targetScore: 80").doesNotContain(".yaml");
    }

    @Test
    void aPluginThatThrowsIsNamedInTheCommand() throws IOException {
        Dicelab failed = run("run --policy random --plugin", PluginJars.STAKES, "{game: stakes, fault: throws}");
        assertThat(pasted(failed, "six ahead")).contains("--plugin");
    }
}
