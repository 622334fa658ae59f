package dev.dicelab.cli.run;

import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.testing.Fixtures.EVERY_EXPERIMENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.OwnGamesManual;
import dev.dicelab.reports.OutputFolder;
import dev.dicelab.reports.Overwrite;
import dev.dicelab.testing.PluginJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved games and the output folder, through the commands. Real kills and signals are tried in .ci/resume-test. */
class LongRunTest {
    private static final String SMALL = "run pig --games 20 --out";

    @TempDir
    Path folder;

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private Map<Path, String> written() throws IOException {
        Map<Path, String> written = new TreeMap<>();
        for (Path file : files(folder)) {
            written.put(file.getFileName(), Files.readString(file));
        }
        return written;
    }

    @Test
    void everyExperimentGoesOnFromTornAndDamagedGamesToTheSameBytes() throws IOException {
        Dicelab unbroken = run("study " + EVERY_EXPERIMENT + " --per-game --format json --out", folder);
        assertThat(unbroken.out())
                .isEqualTo(run("study " + EVERY_EXPERIMENT + " --format json").out());
        Map<Path, String> expected = written();
        boolean tear = false;
        for (Path file : files(folder.resolve(".dicelab"))) {
            byte[] bytes = Files.readAllBytes(file);
            if (file.toString().endsWith(".games")) {
                tear = !tear;
                bytes[tear ? bytes.length - 1 : 40] ^= 1;
                Files.write(file, Arrays.copyOf(bytes, bytes.length - (tear ? 9 : 0)));
            }
        }
        for (Path file : files(folder)) {
            Files.delete(file);
        }

        Dicelab resumed = run("study " + EVERY_EXPERIMENT + " --per-game --format json --threads 3 --out", folder);
        assertThat(resumed.err()).contains("torn or damaged").containsPattern("Reused [1-9].*, and played [1-9]");
        assertThat(resumed.out()).isEqualTo(unbroken.out());
        assertThat(written()).isEqualTo(expected).containsKey(Path.of("games.csv"));
        assertThat(run("study " + EVERY_EXPERIMENT + " --per-game --out", folder)
                        .err())
                .contains("and played 0.")
                .doesNotContain("damaged");
    }

    @Test
    void anEditToAFileThatIsOnlyInheritedOrToAPolicyReusesNothing(@TempDir Path own) throws IOException {
        Path parent = Files.writeString(own.resolve("parent.yaml"), "extends: pig\ntargetScore: 50");
        Path child = Files.writeString(own.resolve("child.yaml"), "extends: parent.yaml");
        Path policy = Files.writeString(own.resolve("mine.yaml"), "extends: hold");
        Object[] words = {child, "--opponent", policy, "--out", folder};
        run("run --games 50", words);
        Files.writeString(parent, "# Only a comment.\nextends: pig\ntargetScore: 50");
        assertThat(run("run --games 60", words).err()).contains("Reused 50 saved games, and played 10.");
        Files.writeString(parent, "extends: pig\ntargetScore: 51");
        assertThat(run("run --games 60", words).err()).doesNotContain("Reused").contains("The report is at");
        Files.writeString(policy, "extends: hold\nparams: {blunder: 0.1}");
        assertThat(run("run --games 60", words).err()).doesNotContain("Reused").contains("The report is at");
    }

    @Test
    void theGamesThatFindDeadCardsAreSavedToo() {
        String charter = "{clauses: [{id: cards, check: no-dead-cards}]}";
        run("check v26 --games 1000 --charter", charter, "--out", folder);
        assertThat(run("check v26 --games 1000 --charter", charter, "--out", folder)
                        .err())
                .contains("Reused 1,000 saved games, and played 0.");
    }

    @Test
    void aFolderThatIsInUseIsRefusedByEveryCommandThatWrites(@TempDir Path other) throws IOException {
        run(SMALL, other);
        try (Overwrite overwrite = new Overwrite("run", false);
                OutputFolder held = new OutputFolder(folder, overwrite)) {
            for (Dicelab second :
                    List.of(run(SMALL, folder), run("odds d6 --out", folder), run("report", other, "--out", folder))) {
                assertThat(second.exit()).isEqualTo(2);
                assertThat(second.err()).contains("another dicelab is using this folder");
            }
            assertThat(held.index()).doesNotExist();
        }
        assertThat(run(SMALL, folder).exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"results.json", "matrix.csv", ".dicelab"})
    void aLinkIsNeitherReplacedNorFollowed(String name, @TempDir Path other) throws IOException {
        run(SMALL, other);
        Path link = Files.createSymbolicLink(folder.resolve(name), other.resolve(name));
        Dicelab result = run(SMALL, folder);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(name + " is there already and was not");
        assertThat(link).isSymbolicLink();
    }

    @Test
    void aChangedPluginReusesNothing(@TempDir Path own) {
        Path jar = own.resolve("delve.jar");
        PluginJars.write(jar, PluginJars.entries(OwnGamesManual.DELVE));
        run("run delve --games 50 --plugin", jar, "--out", folder);
        assertThat(run("run delve --games 50 --plugin", jar, "--out", folder).err())
                .contains("Reused 50 saved games");
        PluginJars.write(jar, PluginJars.with(OwnGamesManual.DELVE, "delve/table.txt", "new"));
        assertThat(run("run delve --games 50 --plugin", jar, "--out", folder).err())
                .startsWith("The report is at");
    }

    @Test
    void draftsOfAKilledRunGoAndOtherFilesStay() throws IOException {
        Path own = Files.createDirectory(folder.resolve(".dicelab"));
        Path draft = Files.writeString(own.resolve("games.csv.draft"), "experiment,cell,ga");
        Path notes = Files.writeString(own.resolve("notes.draft"), "mine");
        Path ignore = Files.writeString(own.resolve(".gitignore"), "mine");
        assertThat(run(SMALL, folder).exit()).isZero();
        assertThat(draft).doesNotExist();
        assertThat(List.of(notes, ignore)).allSatisfy(file -> assertThat(file).hasContent("mine"));
    }

    @Test
    void noFileIsReplacedUnlessAllCanBe() throws IOException {
        run(SMALL, folder);
        Map<Path, String> before = written();
        // The page is drafted last.
        Files.createDirectory(folder.resolve(".dicelab/index.html.draft"));
        Dicelab result = run("run pig --games 30 --out", folder);
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("could not be written", "the same command goes on");
        assertThat(written()).isEqualTo(before);
    }

    @Test
    void aFolderThatCannotBeMadeIsFoundBeforeTheGames() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "mine");
        Dicelab result = run("run v26 --games 10000000000 --out", file.resolve("out"));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("cannot write here");
    }
}
