package dev.dicelab.cli.manual;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static dev.dicelab.testing.Expected.assertSays;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.cli.Shell;
import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's commands and files are run as they are written, with fewer games. The tutorial has its own test. */
class ManualTest {
    private static final String LAUNCHER = "scripts/dicelab ";
    private static final String TRAINS = "train .*|.*--policy expert.*";

    @TempDir
    Path folder;

    static Stream<String> commands() throws IOException {
        return everyCommand().filter(command -> !command.matches(TRAINS));
    }

    static Stream<String> trainings() throws IOException {
        return everyCommand().filter(command -> command.matches(TRAINS));
    }

    private static Stream<String> everyCommand() throws IOException {
        return Fixtures.manualBlocks("sh")
                .flatMap(String::lines)
                .filter(line -> line.startsWith(LAUNCHER))
                .map(line -> line.substring(LAUNCHER.length()).replaceAll(" +#.*", ""))
                .distinct();
    }

    static Stream<String> files() throws IOException {
        return Fixtures.manualBlocks("yaml");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandWorks(String command) {
        Shell shell = Shell.inStarter(folder);
        Dicelab result = shell.run(Shell.scriptOnly(Shell.shortened(command.replaceAll(" --out out\\S*", ""), 400)));
        // So few games may leave a clause open.
        assertThat(result.exit())
                .as(result.out() + result.err())
                .isIn(
                        command.startsWith("check")
                                ? List.of(ExitCode.DONE, ExitCode.UNDECIDED)
                                : List.of(ExitCode.DONE));
        assertThat(result.out() + (command.startsWith("schema") ? result.err() : ""))
                .isNotEmpty();
        if (!command.matches("(show|schema|completion|init) .*|.*--format.*")) {
            assertThat(result.out().lines())
                    .allMatch(printed -> printed.length() <= 100 || printed.contains("dicelab replay"));
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("trainings")
    void soDoThoseThatTrainTheExpert(String command) {
        everyCommandWorks(command);
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyFileLoads(String text) throws IOException {
        String command = text.matches("(?s).*\\btype: (roll|table|pool|DiceRollRule)\\b.*")
                ? "odds"
                : text.contains("clauses:")
                        ? "check v26 --games 400 --charter"
                        : text.contains("experiments:")
                                ? "study --games 400 " + SCRIPT_ONLY
                                : text.contains("policy: script") ? "run v26 --games 9 --policy" : "run --games 9";
        Files.writeString(
                folder.resolve("cards.csv"),
                Fixtures.manualBlocks("csv")
                        .filter(sheet -> sheet.contains("Card Name"))
                        .findFirst()
                        .orElseThrow());
        Dicelab result = Dicelab.run(command, Files.writeString(folder.resolve("f.yaml"), text));
        assertThat(result.exit()).as(result.err()).isIn(ExitCode.DONE, ExitCode.ANSWER_IS_NO, ExitCode.UNDECIDED);
    }

    @Test
    void theJavaExampleCompilesAndPlaysAMatchToItsEnd() throws IOException, InterruptedException {
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                "import dev.dicelab.prototypes.match.*; class Example { public static void main(String[] args) {"
                        + Fixtures.manualBlocks("java").findFirst().orElseThrow() + "}}");
        Process java = new ProcessBuilder(Dicelab.JAVA, "-cp", System.getProperty("java.class.path"), source.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertSays(printed, "target=3000", "reason=won");
        assertThat(printed).containsPattern("(first|second)Payout=100\\b");
        assertThat(java.waitFor()).isZero();
    }
}
