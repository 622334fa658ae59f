package dev.dicelab.cli.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.Shell;
import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.testing.Studies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HuntCommandTest {
    @TempDir
    Path folder;

    @Test
    void eachFindingHasAFileThatLoadsAndAGameThatShowsIt() throws IOException {
        Path forge = Files.copy(Path.of("../examples/hunt/forge.yaml"), folder.resolve("forge.yaml"));
        Path out = folder.resolve("out");
        Dicelab first = Dicelab.run("hunt --games 200000 --format json", forge, "--out", out);
        JsonNode findings = Studies.json(first.out()).at("/experiments/0/findings");
        assertThat(Studies.texts(findings, "/kind")).contains("loop", "combo", "dead");
        for (JsonNode found : findings) {
            Path file = Files.writeString(
                    folder.resolve("found.yaml"), found.get("file").asText());
            assertThat(Files.readString(file)).startsWith("extends: forge.yaml");
            List<String> deck = Studies.texts(found.get("cards"), "");
            JsonNode cards = Studies.json(Studies.resolved(file)).get("cards");
            assertThat(deck).allMatch(card -> cards.get(card).get("copies").asInt() > 0);

            Dicelab replay = Shell.inStarter(folder.resolve("shell"))
                    .run(found.get("replay").asText().replace("dicelab replay forge.yaml", "replay " + forge));
            assertThat(replay.exit()).as(replay.err()).isZero();
            assertThat(deck).allMatch(card -> replay.out().contains("play " + card));
            if (found.get("kind").asText().equals("loop")) {
                assertThat(replay.out().split("play Tongs", -1)).hasSizeGreaterThan(20);
            }
        }

        Dicelab again = Dicelab.run("hunt --games 200000 --format json", forge, "--out", out);
        assertThat(again.out()).isEqualTo(first.out());
        assertThat(again.err()).contains("saved games, and played 0.");
        assertThat(Files.readString(out.resolve("index.html"))).contains("The map of builds", "two cards add together");
        assertThat(Files.readString(out.resolve("hunt.csv"))).contains("combo,Smoke + Spark,");
    }

    @ParameterizedTest
    @CsvSource({
        "--policy competent, its own players",
        "--set policy.fights=9, its own players",
        "--precision 1%, budget",
        "--games 500, 'at least 19,000'"
    })
    void anOptionThatWouldMeanNothingIsRefused(String option, String words) {
        Dicelab result = Dicelab.run("hunt v26 " + option);
        assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(result.err()).contains(words);
    }
}
