package dev.dicelab.cli.inspect;

import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.testing.Fixtures.EVERY_MECHANIC;
import static dev.dicelab.testing.Fixtures.SAMPLES;
import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShowAndListTest {
    @Test
    void whatShowPrintsPlaysTheSameGames(@TempDir Path folder) throws IOException {
        Path shown = Files.writeString(
                folder.resolve("shown.yaml"),
                Dicelab.run("show " + EVERY_MECHANIC).out());
        assertThat(Dicelab.experiment("run --games 200", shown).at("/cells/0/metrics"))
                .isEqualTo(
                        Dicelab.experiment("run --games 200 " + EVERY_MECHANIC).at("/cells/0/metrics"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"v28", "match", SAMPLES + "fight-everything.yaml"})
    void whatShowPrintsIsAFileThatPlaysTheSameGames(String prototype, @TempDir Path folder) throws IOException {
        Path shown = Files.writeString(
                folder.resolve("shown.yaml"), run("show " + prototype).out());
        Path policy = Files.writeString(
                folder.resolve("policy.yaml"),
                run("show " + prototype + " --policy competent").out());
        assertThat(Files.readString(shown)).doesNotContain("extends").containsAnyOf("# incoming", "# bustChance");
        assertThat(Dicelab.experiment("run --games 300", shown, "--policy", policy)
                        .at("/cells/0/metrics"))
                .isEqualTo(Dicelab.experiment("run --games 300 " + prototype).at("/cells/0/metrics"));
    }

    @Test
    void listNamesEveryFileOfTheBuiltInFolders() throws IOException {
        List<String> files = new ArrayList<>();
        for (String builtIns : List.of("../prototypes", "../policies/scripts")) {
            try (Stream<Path> found = Files.walk(Path.of(builtIns))
                    .filter(file -> file.toString().endsWith(".yaml")
                            && !file.toString().matches(".*\\b(target|src)\\b.*"))) {
                found.filter(Files::isRegularFile)
                        .forEach(file -> files.add(file.getFileName().toString().replace(".yaml", "")));
            }
        }
        assertThat(texts(Dicelab.experiment("list").get("builtIns"), "/name"))
                .containsExactlyInAnyOrderElementsOf(files);
        assertThat(run("list").out().lines().map(line -> line.split(" {2,}", -1)[0]))
                .containsAll(files);
    }
}
