package dev.dicelab.cli.invocation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.Dicelab;
import dev.dicelab.core.catalog.Shelf;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.testing.PluginJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However a plug-in fails, and in whichever method, that is bad input and the message names its jar. */
class PluginFaultTest {
    private static final Map<String, String> WORDS_FOR_EACH_WAY = Map.of(
            "exception", "IllegalStateException: broken",
            "error", "java.lang.Error: broken",
            "checked", "IOException: broken",
            "io", "IOException: broken",
            "overflow", "StackOverflowError",
            "initialiser", "NumberFormatException: For input string: \"six\"",
            "absent", "it needs the class stakes/Faulty$Absent, which is not in its jar");

    private static final String ROLLER = " --policy {policy:\troller}";

    @TempDir
    static Path folder;

    private static Path jar;

    @BeforeAll
    static void build() throws IOException {
        String classes = folder.resolve("classes").toString();
        PluginJars.compile(classes, "Stakes", "Faulty");
        Files.delete(Path.of(classes, "stakes/Faulty$Absent.class"));
        jar = folder.resolve("faulty.jar");
        PluginJars.run("jar", List.of("--create", "--file", jar.toString(), "-C", classes, "."));
        PluginJars.write(jar, PluginJars.with(jar, PluginJars.GAMES, "stakes.Faulty"));
        PluginJars.write(
                jar, PluginJars.with(jar, "META-INF/services/" + PolicyType.class.getName(), "stakes.Faulty$Roller"));
        Files.writeString(folder.resolve("clean.yaml"), "clauses: {clean: {check: plays-cleanly}}");
        Files.writeString(folder.resolve("own.yaml"), "clauses: {mine: {check: own}}");
        Files.writeString(folder.resolve("script.yaml"), "{policy: script, rules: [{do: roll, if: lead >= 0}]}");
    }

    private static String prototype(String hook, String way) {
        return "{game: faulty, size: 1, hook: " + hook + ", way: '" + way + "'}";
    }

    private static Dicelab run(String command, String hook, String way) {
        List<Object> words = new ArrayList<>(List.of(prototype(hook, way), "--plugin", jar));
        for (String word : (command.contains("--policy") ? command : command + ROLLER).split(" ", -1)) {
            words.add(word.startsWith("./") ? folder.resolve(word) : word);
        }
        return Dicelab.run(words.remove(3).toString(), words.toArray());
    }

    private static void assertBlamed(Dicelab result, String way, String words) {
        assertThat(result.err())
                .as(way)
                .contains("the plug-in faulty.jar", words)
                .doesNotContain("\tat ", "    at ");
        assertThat(result.exit()).as(way).isEqualTo(ExitCode.BAD_INPUT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run --games 20|load verbs metrics warnings newState prepare newPlayer isSlow choose start apply measure
            run --games 20 --format json|distributions turnsMeasure tables watcher reasons
            run --games 20 --policy ./script.yaml|variable
            run --games 2 --policy search --set policy.playout=random|imagine score
            ablate --games 20|rules
            cards --games 20|cards oneMore oneDud
            tune --games 20 --vary size=1..3 --target winRate=0.5|apply
            solve|solver get
            replay|narrator chose on describe
            play --save ./game.json|table
            check --games 20 --charter ./clean.yaml|apply audit
            check --games 20 --charter ./own.yaml|probes probe prove
            """)
    void whateverAHookThrowsIsBadInput(String command, String hooks) {
        for (String hook : hooks.split(" ", -1)) {
            WORDS_FOR_EACH_WAY.forEach((way, words) -> assertBlamed(run(command, hook, way), hook + " " + way, words));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run --games 20|load verbs metrics warnings newState prepare newPlayer outcome
            run --games 20 --format json|distributions tables
            cards --games 20|cards oneMore oneDud
            solve|solver get
            replay|narrator
            check --games 20 --charter ./own.yaml|probes probe prove
            """)
    void soIsANullThatItReturns(String command, String hooks) {
        for (String hook : hooks.split(" ", -1)) {
            assertBlamed(run(command, hook, "null"), hook, "");
        }
    }

    @Test
    void theSameGameWithNoFaultPlays() {
        assertThat(run("run --games 20", "none", "error").exit()).isZero();
    }

    @Test
    void aBreachOfTheContractIsNoFailedClause() {
        assertBlamed(
                run("check --games 20 --charter ./clean.yaml", "measure", "null"), "unwritten", "broke the contract");
    }

    @ParameterizedTest
    @CsvSource({"NullShelf,cannot use", "ThrowingShelf,no shelf"})
    void aShelfIsBlamedToo(String shelf, String words) throws IOException {
        Path broken = PluginJars.write(
                Files.createDirectory(folder.resolve(shelf)).resolve("faulty.jar"),
                PluginJars.with(jar, "META-INF/services/" + Shelf.class.getName(), "stakes.Faulty$" + shelf));
        assertBlamed(Dicelab.run("list --plugin", broken), shelf, words);
    }

    @Test
    void aPluginCannotChooseTheExitCode() throws IOException, InterruptedException {
        Process java = Dicelab.process(
                        List.of(), "run", prototype("apply", "exit"), "--policy=random", "--plugin=" + jar)
                .start();
        String err = new String(java.getErrorStream().readAllBytes(), UTF_8);
        assertBlamed(new Dicelab(java.waitFor(), "", err), "exit", "it called System.exit");
    }
}
