package dev.dicelab.cli.experiment;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static dev.dicelab.cli.Dicelab.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a command may replace, and what its output must never hold. */
class NothingLostTest {
    private static final String FAIR = "{clauses: [{id: fair, check: band, metric: winRate, min: 10%}]}";

    @TempDir
    Path folder;

    private static void succeeds(String line, Object... more) {
        Dicelab result = Dicelab.run(line, more);
        assertThat(result.exit()).as(result.err()).isZero();
    }

    @Test
    void aCheckThatCannotStartTakesBackItsEarlierPass() {
        Path junit = folder.resolve("junit.xml");
        Path markdown = folder.resolve("summary.md");
        succeeds("check pig --charter", FAIR, "--junit", junit, "--markdown", markdown);
        assertThat(junit).content().contains("errors=\"0\"", "name=\"fair\"");

        Dicelab broken = Dicelab.run("check pgi --charter", FAIR, "--junit", junit, "--markdown", markdown);
        assertThat(broken.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(junit).content().contains("errors=\"1\"").doesNotContain("fair");
        assertThat(markdown).content().contains("No result").doesNotContain("fair");
    }

    @Test
    void theResultsThatAClauseReadsAreNeverReplaced() throws IOException {
        Path base = folder.resolve("base");
        succeeds("run pig --games 500 --out", base);
        String committed = Files.readString(base.resolve("results.json"));
        Path charter = Files.writeString(
                folder.resolve("c.yaml"),
                "clauses: [{id: a, check: no-drift, from: base/results.json, tolerance: {winRate: 20%}}]");

        assertRefused(Dicelab.run("check pig --force --charter", charter, "--out", base), "is read by this command");
        assertRefused(
                Dicelab.run("check pig --force --charter", charter, "--junit", charter), "is read by this command");
        assertThat(base.resolve("results.json")).hasContent(committed);
        assertThat(charter).content().contains("no-drift");
    }

    @Test
    void anotherCommandsResultsNeedForce() {
        succeeds("run pig --games 20 --out", folder);
        succeeds("run pig --games 30 --out", folder);
        assertRefused(Dicelab.run("odds 2d6 --out", folder), "was written by 'dicelab run'");
        assertThat(folder.resolve("cells.csv")).exists();

        succeeds("odds 2d6 --force --out", folder);
        assertThat(folder.resolve("cells.csv")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cells.csv", "details.csv", "results.json", "index.html"})
    void notesTypedIntoOutputNeedForce(String name) throws IOException {
        succeeds("run pig --games 20 --out", folder);
        Path edited = Files.writeString(folder.resolve(name), "too easy?\n", StandardOpenOption.APPEND);
        assertRefused(Dicelab.run("run pig --games 20 --out", folder), name + " has been changed");
        assertThat(edited).content().contains("too easy?");

        succeeds("run pig --games 20 --force --out", folder);
        assertThat(edited).content().doesNotContain("too easy?");
    }

    @Test
    void outputThatWasCommittedWithoutItsChecksumsIsStillTheCommandsOwn() throws IOException {
        succeeds("run pig --games 20 --out", folder);
        Files.delete(folder.resolve(".dicelab/written"));
        succeeds("run pig --games 30 --out", folder);

        Files.delete(folder.resolve(".dicelab/written"));
        Files.writeString(folder.resolve("cells.csv"), "too easy?\n", StandardOpenOption.APPEND);
        assertRefused(Dicelab.run("run pig --games 20 --out", folder), "cells.csv");
    }

    @Test
    void aSavedReplayIsTheOnlyFileLeftAndIsKeptOnceEdited() throws IOException {
        Path saved = folder.resolve("game.json");
        succeeds("replay pig --save", saved);
        succeeds("replay pig --game 1 --save", saved);
        assertThat(folder.toFile().list()).containsExactly("game.json");
        succeeds("replay --verify", saved);

        Files.writeString(saved, Files.readString(saved).replace("Pig to 100", "The close one"));
        assertRefused(Dicelab.run("replay pig --save", saved), "has been changed");
    }

    @Test
    void noOutputHoldsTheFolderOfAFileThatWasSet() throws IOException {
        Path ogre = Files.writeString(folder.resolve("ogre.yaml"), "hp: 30\nintents: [{effects: [{damage: 4}]}]");
        String clause = "{clauses: [{id: a, check: band, metric: winRate, min: 1%, set: {enemy: '" + ogre + "'}}]}";
        succeeds("run v26 --games 20 --set", "enemy=" + ogre, "--out", folder.resolve("set"));
        succeeds("sweep v26 --games 20 --vary", "enemy=brute,@" + ogre, "--out", folder.resolve("vary"), SCRIPT_ONLY);
        succeeds("check v26 --charter", clause, "--out", folder.resolve("charter"));
        for (String out : List.of("set", "vary", "charter")) {
            for (String name : List.of("results.json", "cells.csv", "index.html")) {
                assertThat(folder.resolve(out).resolve(name))
                        .content()
                        .doesNotContain(folder.getFileName().toString());
            }
            assertThat(folder.resolve(out).resolve("results.json")).content().contains("ogre.yaml");
        }
    }

    @Test
    void aTableWithAccentsIsMarkedForExcelAndAPlainOneIsNot() throws IOException {
        succeeds("run --games 5", "{extends: pig, name: Épée}", "--out", folder);
        assertThat(Files.readAllBytes(folder.resolve("cells.csv"))).startsWith(0xEF, 0xBB, 0xBF);
        succeeds("run pig --games 5 --out", folder);
        assertThat(folder.resolve("cells.csv")).content().matches("[\\x00-\\x7F]+");
    }
}
