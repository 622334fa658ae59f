package dev.dicelab.cli.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.cli.Dicelab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expert's files, cache and replays, at a small part of its budget. */
class TrainTest {
    private static final String QUICK = " --policy expert --set policy.fights=60 --set policy.trainings=2 --games 200";

    @TempDir
    Path folder;

    private static JsonNode winRate(String line, Object... more) {
        return Dicelab.experiment("run " + line, more).at("/cells/0/metrics/winRate");
    }

    @Tag("slow")
    @Test
    void threadsAndTheCacheChangeNoByte() throws IOException, InterruptedException {
        String line = "run v28 gauntlet --format json" + QUICK;
        String cold = Dicelab.run(line + " --threads 3").out();

        Process uncached = Dicelab.process(
                        List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:UseAVX=0", "-XX:-UseSuperWord"),
                        (line + " --threads 1").split(" ", -1))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(new String(uncached.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(cold)
                .contains("-trainings");
        assertThat(uncached.waitFor()).isZero();
        Dicelab cached = Dicelab.run(line);
        assertThat(cached.out()).isEqualTo(cold);
        assertThat(cached.err()).doesNotContain("Training");
    }

    @Test
    void aSavedPlayerPlaysAsItsTrainingDidAndKnowsItsRules() throws IOException {
        Path file = folder.resolve("player.yaml");

        Dicelab trained = Dicelab.run("train v26" + QUICK + " --out", file);

        assertThat(trained.out()).as(trained.err()).contains("Learning curve", "Win rate (a floor)");
        assertThat(winRate("v26 --games 200 --policy", file)).isEqualTo(winRate("v26" + QUICK));
        assertThat(Dicelab.run("run v26 --set name=Renamed --games 9 --policy", file)
                        .err())
                .isEmpty();
        assertThat(Dicelab.run("run v28 --set cards.spark=off --games 9 --policy", file)
                        .err())
                .contains("trained for other rules, those of V26 Etch");

        Files.writeString(file, Files.readString(file).replaceFirst("AAAA", "BBBB"));
        assertThat(Dicelab.run("run v26 --policy", file).err()).contains("trained.players", "cannot be read");
        assertThat(Dicelab.run("train v26" + QUICK + " --out", file).err()).contains("has been changed", "--force");
    }

    @Test
    void thereIsNothingToTrainInAScriptOrASolvedGame() {
        for (String line : List.of("train pig --out", "train v26 --policy novice --out")) {
            assertThat(Dicelab.run(line, folder.resolve("p.yaml")).err()).contains("nothing to learn");
        }
    }

    @Test
    void aReplayIsItsGameOfTheBatchAndValuesEveryChoice() throws IOException {
        String who = QUICK.replace(" --games 200", "");
        Path saved = folder.resolve("game.json");
        Dicelab.run("run v26" + QUICK + " --per-game --out", folder.resolve("out"));
        List<String> rows = Files.readAllLines(folder.resolve("out/games.csv"));
        int actions = List.of(rows.get(0).split(",", -1)).indexOf("actions");

        JsonNode steps = Dicelab.experiment("replay v26 --game 3" + who + " --save", saved)
                .get("steps");

        assertThat(Integer.toString(steps.size())).isEqualTo(rows.get(1 + 3).split(",", -1)[actions]);
        assertThat(steps.at("/0/values")).hasSizeGreaterThan(10);
        assertThat(steps.at("/0/values/0/action")).isEqualTo(steps.at("/0/action"));
        assertThat(Dicelab.run("replay v26" + who).out()).containsPattern("\\(wins \\d+%, margin [-+]");
        assertThat(Dicelab.run("replay --verify", saved).out()).startsWith("Verified");
        assertThat(Dicelab.typing("hint\n", "play v26" + who + " --save", folder.resolve("mine.json"))
                        .out())
                .contains("expert would choose")
                .containsPattern("roll: wins \\d+%");
    }
}
