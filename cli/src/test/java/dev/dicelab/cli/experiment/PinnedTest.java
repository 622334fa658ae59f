package dev.dicelab.cli.experiment;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static dev.dicelab.cli.Dicelab.run;
import static dev.dicelab.testing.Fixtures.OWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Users commit their results, so these files change only where a wrong result is corrected. */
class PinnedTest {
    @Test
    void mechanicsKeepTheirMeaning() throws IOException {
        assertThat(Dicelab.run("study " + OWN + "mechanics/pinned.yaml --format csv " + SCRIPT_ONLY)
                        .out())
                .isEqualTo(Files.readString(Path.of(OWN + "mechanics/pinned.csv")));
    }

    @Test
    void seedsAndBuiltInsKeepTheirMeaning() throws IOException {
        assertThat(run("study src/test/resources/pinned.yaml --format csv", SCRIPT_ONLY)
                        .out())
                .isEqualTo(Files.readString(Path.of("src/test/resources/pinned.csv")));
    }
}
