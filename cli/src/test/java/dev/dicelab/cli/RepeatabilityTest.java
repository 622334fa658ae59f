package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatabilityTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "run v26 v28 match --games 4500",
                "run v26 --precision 2%",
                "sweep match --vary targetScore=500..2500:100 --pool targetScore --games 1500",
                "tune v26 --vary enemy.hp=40..80 hero.hp=30..60 --target winRate=0.5..0.9 --games 100",
                "tournament match --policy competent bank random --games 2500"
            })
    void theBytesDoNotDependOnThreadsOrLocale(String command) {
        Dicelab first = run(command + " --format json --threads 1");
        assertThat(first.exit()).as(first.err()).isZero();
        assertThat(run(command + " --format json --threads 2")).isEqualTo(first);
        Dicelab table = run(command);
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            assertThat(run(command + " --format json --threads 7")).isEqualTo(first);
            assertThat(run(command)).isEqualTo(table);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void anotherSeedGivesOtherGames() {
        assertThat(run("run v26 --games 500 --format csv --seed two").out())
                .isNotEqualTo(run("run v26 --games 500 --format csv").out());
    }

    /** Users commit their results, so this file changes only where a wrong result is corrected. */
    @Test
    void seedsAndBuiltInsKeepTheirMeaning() throws IOException {
        assertThat(run("study src/test/resources/pinned.yaml --format csv").out())
                .isEqualTo(Files.readString(Path.of("src/test/resources/pinned.csv")));
    }

    @Test
    void aRunCanBeRepeatedFromItsResultsAloneAndTheyHoldNoFolder(@TempDir Path folder) throws IOException {
        Path samples = Path.of(Dicelab.SAMPLES).toAbsolutePath();
        Path enemy = Files.writeString(folder.resolve("ogre.yaml"), "{hp: 50, intents: [{effects: [{damage: 2d4}]}]}");
        JsonNode first = Dicelab.experiment(
                "run --games 500",
                samples.resolve("fight.yaml"),
                "--policy",
                samples.resolve("reference-policy.yaml"),
                "--set",
                "enemy=@" + enemy,
                "--set",
                "cards=" + samples.resolve("cards.csv"),
                "--set",
                "policy.etchUntil=3");
        assertThat(first.toString()).doesNotContain(samples.toString(), folder.toString());

        Path prototype = Files.writeString(
                folder.resolve("p.json"), first.at("/cells/0/inputs/prototype").toPrettyString());
        Path policy = Files.writeString(
                folder.resolve("q.json"), first.at("/cells/0/inputs/policy").toString());
        assertThat(Dicelab.experiment("run --games 500", prototype, "--policy", policy)
                        .at("/cells/0/metrics"))
                .isEqualTo(first.at("/cells/0/metrics"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"v28", "match", Dicelab.SAMPLES + "fight-everything.yaml"})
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
}
