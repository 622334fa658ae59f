package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.lab.results.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said when no policy is named. {@link PlantedTest} shows that it is right. */
class SecondOpinionTest {
    private static final String TOKEN = " --set policy.fights=10 --set policy.trainings=2 --games 40";

    @ParameterizedTest
    @CsvSource({
        "EASIER, EASIER, EASIER", "UNCLEAR, EASIER, EASIER", "HARDER, EASIER, DEPENDS_ON_PLAYER",
        "EASIER, HARDER, DEPENDS_ON_PLAYER", "UNCLEAR, HARDER, HARDER", "HARDER, HARDER, HARDER",
        "EASIER, UNCLEAR, DEPENDS_ON_PLAYER", "UNCLEAR, UNCLEAR, UNCLEAR", "HARDER, UNCLEAR, DEPENDS_ON_PLAYER"
    })
    void theExpertDecidesUnlessTheScriptSaysOtherwise(Finding.Call script, Finding.Call expert, Finding.Call verdict) {
        assertThat(Finding.Call.of(script, expert)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run v26 v28 pig", "ablate v26", "cards v01", "sweep v26 --vary enemy.hp=50..52"})
    void theScriptsCellsComeFirstAsTheyAreAloneAndTheReportCanBeDrawnAgain(String line, @TempDir Path folder)
            throws IOException {
        JsonNode alone = Dicelab.experiment(line + " --games 40 --policy competent");

        JsonNode both = Dicelab.byDefault(line + TOKEN + " --format json --out", folder)
                .json()
                .at("/experiments/0");

        assertThat(alone.has("findings")).isFalse();
        for (String list : List.of("cells", "comparisons")) {
            assertThat(both.get(list).valueStream().toList())
                    .startsWith(alone.get(list).valueStream().toArray(JsonNode[]::new))
                    .hasSizeGreaterThan(alone.get(list).size());
        }
        String page = Files.readString(folder.resolve("index.html"));
        assertThat(folder.resolve("findings.csv")).content().contains("verdict");
        assertThat(Dicelab.run("report", folder).exit()).isZero();
        assertThat(folder.resolve("index.html")).hasContent(page);
    }

    @Test
    void aLongSweepIsCheckedAtAFewCellsAndSaysSoAfterShowingTheScripts() {
        Dicelab result = Dicelab.byDefault("sweep v26 --vary enemy.hp=31..130 --set policy.seed=uncached" + TOKEN);

        assertThat(result.err())
                .containsSubsequence("Under competent alone", "enemy.hp=130", "Training the expert, 12 times");
        assertThat(result.out().replace('\n', ' '))
                .containsSubsequence(
                        "enemy.hp=130", "not checked the other 94 comparisons", "* Under competent: For each 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run v26",
                "run v26 v28 --policy novice",
                "run v26 v28 --set policy=novice",
                "sweep v26 --vary policy.blunder=0,0.1",
                "sweep match --vary targetScore=500,600"
            })
    void thereIsNoneForOnePrototypeANamedPlayerOrAnotherGameAndEachAnswerSaysWhoseItIs(String line) {
        Dicelab result = Dicelab.byDefault(line + " --games 40");

        assertThat(result.err() + result.out()).doesNotContain("expert");
        assertThat(result.out().lines().filter(printed -> printed.startsWith("* ")))
                .isNotEmpty()
                .allMatch(answer -> answer.matches("\\* Under (competent|novice): .*"));
    }
}
