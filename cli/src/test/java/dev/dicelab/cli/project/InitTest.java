package dev.dicelab.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.Shell;
import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InitTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"deck", "pool"})
    void theCommandsThatItPrintsRunWithNoWarning(String kind) {
        List<String> next = Dicelab.run("init --kind " + kind, folder)
                .out()
                .lines()
                .filter(line -> line.startsWith("dicelab "))
                .toList();
        assertThat(next).hasSize(3);
        for (String line : next) {
            String command = line.substring("dicelab ".length());
            Dicelab result = new Shell(folder).run(line.contains("check") ? command : Shell.shortened(command, 200));
            assertThat(result.exit()).as(result.out()).isZero();
            assertThat(result.err()).doesNotContain("warning");
        }
    }

    @Tag("slow")
    @Test
    void soDoThoseOfTheStarterWhoseCharterTrainsTheExpert() {
        theCommandsThatItPrintsRunWithNoWarning("etch");
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"a", "b", "c"})
    void theCharterIsMetOnOtherSeedsToo(String seed) {
        assertThat(Shell.inStarter(folder)
                        .run("check fight.yaml --charter charter.yaml --seed " + seed)
                        .out())
                .contains("The charter is met: 6 passed.");
    }

    @Test
    void whatTheCommentsSuggestWorks() throws IOException {
        Shell shell = Shell.inStarter(folder);
        for (String name : List.of("fight.yaml", "charter.yaml")) {
            Path file = folder.resolve(name);
            Files.writeString(
                    file,
                    Files.readString(file)
                            .replaceAll("# (reroll:|waivers:|  fight:)", "$1")
                            .replace("fights: 1000", "fights: 20"));
        }
        Dicelab result = shell.run("check fight.yaml --charter charter.yaml --games 100 --format json");
        assertThat(result.json()
                        .at("/experiments/0/verdicts/1/evidence/waiver/reason")
                        .asText())
                .contains("playtest");
        assertThat(shell.run("replay fight.yaml --policy player.yaml").exit()).isZero();
        assertThat(shell.run("show fight.yaml").out()).contains("reroll: {cost: 1");
    }

    @Test
    void eachFileNamesTheSchemaOfItsKind() throws IOException {
        Shell.inStarter(folder);
        for (Map.Entry<String, String> file : Map.of(
                        "fight", "prototype", "player", "policy", "charter", "charter", "study", "study")
                .entrySet()) {
            String[] line = Files.readAllLines(folder.resolve(file.getKey() + ".yaml"))
                    .get(0)
                    .split("=", -1);
            assertThat(line[0]).isEqualTo("# yaml-language-server: $schema");
            Dicelab printed = Dicelab.run("schema", file.getValue());
            assertThat(folder.resolve(line[1])).hasContent(printed.out());
            assertThat(printed.json().get("title").asText()).isEqualTo("dicelab " + file.getValue());
        }
    }

    @Test
    void itAddsWhatIsMissingAndReplacesNothing() throws IOException {
        Shell.inStarter(folder);
        Files.writeString(folder.resolve("cards.csv"), "mine");
        Files.delete(folder.resolve("study.yaml"));
        Dicelab again = Dicelab.run("init", folder);
        assertThat(again.exit()).isZero();
        assertThat(folder.resolve("cards.csv")).hasContent("mine");
        assertThat(folder.resolve("study.yaml")).isNotEmptyFile();
        assertThat(again.out()).containsPattern("cards.csv +Yours").containsPattern("fight.yaml +Already there");
        assertThat(again.err()).contains("will read your own cards.csv;");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void itDoesNotWriteThroughALinkToNowhere() throws IOException {
        Files.createSymbolicLink(folder.resolve("fight.yaml"), folder.resolve("elsewhere"));
        assertThat(Dicelab.run("init", folder).exit()).isZero();
        assertThat(folder.resolve("elsewhere")).doesNotExist();
    }

    @Test
    void aFileWhereAFolderMustGoStopsItBeforeAnythingIsWritten() throws IOException {
        Path obstacle = Files.writeString(folder.resolve("schemas"), "mine");
        for (Path target : List.of(folder, obstacle, obstacle.resolve("deeper"))) {
            Dicelab result = Dicelab.run("init", target);
            assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
            assertThat(result.err()).contains(obstacle + " is there already and is no folder");
        }
        assertThat(folder.toFile().list()).containsExactly("schemas");
        assertThat(Dicelab.run("init", "").exit()).isEqualTo(ExitCode.BAD_INPUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"my game", "it's $HOME; `x` *", "a/b/100%s", "#1: {yes}"})
    @DisabledOnOs(OS.WINDOWS)
    void aShellFollowsItsCdIntoAFolderOfAnyName(String name) throws IOException, InterruptedException {
        String cd = Dicelab.run("init", folder.resolve(name))
                .out()
                .lines()
                .filter(line -> line.startsWith("cd "))
                .findFirst()
                .orElseThrow();
        assertThat(new ProcessBuilder("sh", "-c", cd + " && test -f fight.yaml")
                        .start()
                        .waitFor())
                .isZero();
        assertThat(new Shell(folder.resolve(name))
                        .run("run fight.yaml --policy player.yaml --games 5")
                        .out())
                .contains("Bog Witch");
    }

    @Test
    void itSaysWhenGitHubWouldNotSeeTheJob() throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        assertThat(Dicelab.run("init", folder).err()).isEmpty();
        assertThat(Dicelab.run("init", folder.resolve("game")).err()).contains("only at the top");
    }

    @Test
    void schemaRenewsOldCopiesButNoFileOfAnotherProgram() throws IOException {
        Path study = Files.writeString(folder.resolve("study.schema.json"), "{\"title\": \"dicelab study\"}");
        assertThat(Dicelab.run("schema --out", folder).exit()).isZero();
        assertThat(study).hasContent(Dicelab.run("schema study").out());
        assertThat(folder.toFile().list()).hasSize(4);

        Files.writeString(study, Files.readString(study).replace("experiments", "trials"));
        assertThat(Dicelab.run("schema --out", folder).err()).contains("has been changed", "--force");
        assertThat(study).content().contains("trials");

        Files.writeString(study, "{\"title\": \"Ours\"}");
        assertThat(Dicelab.run("schema --out", folder).exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(study).hasContent("{\"title\": \"Ours\"}");
        assertThat(Dicelab.run("schema polcy").err()).contains("did you mean 'policy'?");
        assertThat(Dicelab.run("schema").exit()).isEqualTo(ExitCode.BAD_INPUT);
    }

    @Test
    void keysArePrintedWithTheirLimitsHelpAndDefault() {
        assertThat(Dicelab.run("schema prototype --keys").out())
                .containsSubsequence(
                        "With game: pig",
                        "targetScore: a whole number from 1 to 100000",
                        "The score that wins. Default: 100.");
        assertThat(Dicelab.run("schema --keys").exit()).isEqualTo(ExitCode.BAD_INPUT);
    }
}
