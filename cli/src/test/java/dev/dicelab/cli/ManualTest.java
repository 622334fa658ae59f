package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.invocation.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's commands and files are run as they are written, with fewer games. The tutorial has its own test. */
class ManualTest {
    private static final String LAUNCHER = "scripts/dicelab ";

    @TempDir
    Path folder;

    private static Stream<String> blocks(String language) throws IOException {
        List<String> blocks = new ArrayList<>();
        try (Stream<Path> pages = Files.walk(Path.of("../docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            pages.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList()) {
                Pattern.compile("(?s)```" + language + "\n(.*?)```")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(block -> blocks.add(block.group(1)));
            }
        }
        return blocks.stream();
    }

    static Stream<String> commands() throws IOException {
        return blocks("sh")
                .flatMap(String::lines)
                .filter(line -> line.startsWith(LAUNCHER))
                .map(line -> line.substring(LAUNCHER.length()).replaceAll(" +#.*", ""))
                .distinct();
    }

    static Stream<String> files() throws IOException {
        return blocks("yaml");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandWorks(String command) {
        Shell shell = Shell.inStarter(folder);
        Dicelab result = shell.run(Shell.shortened(command.replaceAll(" --out out\\S*", ""), 400));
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
            assertThat(result.out().lines()).allMatch(printed -> printed.length() <= 100);
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyFileLoads(String text) throws IOException {
        String command = text.matches("(?s).*\\btype: (roll|table|pool|DiceRollRule)\\b.*")
                ? "odds"
                : text.contains("clauses:")
                        ? "check v26 --games 400 --charter"
                        : text.contains("experiments:")
                                ? "study --games 400"
                                : text.contains("policy: script") ? "run v26 --games 9 --policy" : "run --games 9";
        Files.writeString(
                folder.resolve("cards.csv"),
                blocks("csv")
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
                        + blocks("java").findFirst().orElseThrow() + "}}");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .contains("target=3000", "reason=won", "Payout=100");
        assertThat(java.waitFor()).isZero();
    }

    @Test
    void everyVariableIsDocumented() throws IOException {
        for (Map.Entry<String, String> page : Map.of("v26", "variables.md", "match", "match.md", "pig", "pig.md")
                .entrySet()) {
            String manual = Files.readString(Path.of("../docs/reference", page.getValue()));
            for (String name :
                    Dicelab.texts(Dicelab.experiment("show " + page.getKey()).get("variables"), "/name")) {
                // Some are listed as a family, such as hand.NAME, and some by their last word.
                String own = name.replaceFirst(
                        "^(hero|enemy|target)\\.(?=(is\\.|maxHp|phase|position|moves|streak|incoming))", "");
                boolean isFamily = own.matches(
                        "(hero|enemy|target|hand|draw|discard|exhaust|deck|faces|number|element|shown|gain|expected|card|is|die\\.is)\\..*");
                assertThat(manual.contains("`" + own + "`")
                                || (isFamily && manual.contains("`" + own.replaceFirst("[^.]*$", "NAME`"))))
                        .as(name)
                        .isTrue();
            }
        }
    }
}
