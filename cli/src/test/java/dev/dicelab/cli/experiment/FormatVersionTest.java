package dev.dicelab.cli.experiment;

import static dev.dicelab.cli.Dicelab.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a newer release wrote is neither read nor replaced. */
class FormatVersionTest {
    private static final Path KEPT = Path.of("../reports/src/test/resources/results-format-1");

    @TempDir
    Path folder;

    @Test
    void aNewerFileIsRefusedInPlainWordsAndLeftAloneWhateverItsShape() throws IOException {
        String newer = "{\"format\": 2, \"runs\": []}";
        Path file = Files.writeString(folder.resolve("results.json"), newer);
        for (Dicelab refused : List.of(
                run("report", file),
                run("replay", file),
                run("replay --verify", file),
                run("replay pig --save", file),
                run("run pig --out", folder),
                run("report", KEPT.resolve("odds.json"), "--out", folder))) {
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains("format 2 needs a newer dicelab");
        }
        assertThat(folder.toFile().list()).containsExactly("results.json");
        assertThat(file).hasContent(newer);
    }
}
