package dev.dicelab.cli;

import static dev.dicelab.cli.Dicelab.SCRIPT_ONLY;
import static dev.dicelab.testing.Expected.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The limits of docs/reference/files.md, from both sides, in a JVM of its own with a heap of 256 MB. */
@Tag("slow")
class LimitsTest {
    private static final int MEGABYTE = 1 << 20;

    /** A refusal comes before the work, and work shows in the bytes that are allocated, however soon they are let go. */
    private static final long MOST_ALLOCATED = 1000L * MEGABYTE;

    private static final String FIGHT = "extends: v26\n";
    private static final String HEADER = "name,element,cost,effects\n";

    @TempDir
    Path folder;

    private final List<Case> cases = new ArrayList<>();
    private int files;

    /** The refusal is empty for input that must work. */
    private record Case(String name, String command, String refusal) {}

    /** Runs each line of a file as a command, and prints its exit code, the bytes that it allocated and the start of its errors. */
    static final class Child {
        public static void main(String[] args) throws IOException {
            ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            for (String command : Files.readAllLines(Path.of(args[0]))) {
                long start = thread.getCurrentThreadAllocatedBytes();
                Dicelab result = Dicelab.run(command);
                String errors = result.err().replace('\n', ' ');
                System.out.println(result.exit() + " " + (thread.getCurrentThreadAllocatedBytes() - start) + " "
                        + errors.substring(0, Math.min(errors.length(), 10_000)));
            }
        }
    }

    private String file(String extension, String text) {
        String name = "f" + files++ + "." + extension;
        try {
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return name;
    }

    private String fight(String text) {
        return "run --games 1 " + file("yaml", FIGHT + text);
    }

    private String sheet(String text) {
        return fight("cards: " + file("csv", text));
    }

    private String script(String condition) {
        return "run v26 --games 1 --policy "
                + file("yaml", "policy: script\nrules: [{do: play, if: " + condition + "}]");
    }

    private static String times(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
    }

    private void limit(String name, int most, IntFunction<String> command, String refusal) {
        cases.add(new Case(name + ": " + most + " work", command.apply(most), ""));
        refused(name + ": one more", command.apply(most + 1), refusal);
    }

    private void refused(String name, String command, String refusal) {
        cases.add(new Case(name + " is refused", command, refusal));
    }

    private void size() {
        limit("bytes", 4 * MEGABYTE, bytes -> fight("#".repeat(bytes - FIGHT.length())), "the limit of 4 MB");
        limit("files in a chain", 50, this::chain, "more than 50 files extend one another");
        limit(
                "characters in a key",
                1000,
                length -> fight("cards:\n  " + "k".repeat(length - "cards..effects".length())
                        + ": {element: fire, cost: 1, effects: []}"),
                "has at most 1000 characters");
        refused("4 MB of values", fight("slots: [" + "1,".repeat(2 * MEGABYTE - 20) + "]"), "more than 200,000 values");
        refused(
                "4 MB of JSON",
                "odds " + file("json", "[" + "1,".repeat(2 * MEGABYTE - 2) + "1]"),
                "more than 500,000 values");
        refused("4 MB of lines", "odds " + file("txt", "x\n".repeat(2 * MEGABYTE)), "more than 10,000 rows");
        refused("a flood of faults", fight(times(20_000, i -> "key" + i + ": 1\n")), "error: and at least 980 more");
    }

    private String chain(int length) {
        String last = "v26";
        for (int i = 1; i < length; i++) {
            last = file("yaml", "extends: " + last);
        }
        return "run --games 1 " + last;
    }

    private void nesting() {
        // The items of a card's effects are 4 deep, each table adds 4, and an amount is 1 more.
        IntFunction<String> tables = count -> fight("cards: {spark: {effects: [" + "{rows: [{effects: [".repeat(count)
                + "{lose: {hp: 1}}" + "]}]}".repeat(count) + "]}}");
        limit("tables in tables, to a depth of 50", 11, tables, "nested more than 50 deep");
        refused("4 MB of brackets", fight("slots: " + "[".repeat(4 * MEGABYTE - 50)), "nested more than 50 deep");
        refused("4 MB of JSON brackets", "odds " + file("json", "[".repeat(4 * MEGABYTE)), "nested more than 200 deep");
    }

    private void aliases() {
        // A card is 4 values and 2 for each effect, and its alias counts as one more: 5,000 of 39 are 195,000.
        IntFunction<String> cards = effects -> fight("cards:\n  spark: &card {element: fire, cost: 1, effects: ["
                + "{damage: 1},".repeat(effects) + "]}\n" + times(4992, i -> "  c" + i + ": *card\n"));
        limit("effects on each of 5,000 cards", 17, cards, "more than 200,000 values, with aliases written out");
        refused(
                "an alias that doubles 60 times",
                fight("a0: &a0 [x, x]\n" + times(60, i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i + 1, i + 1, i, i))),
                "more than 200,000 values, with aliases written out");
        refused(
                "many aliases of a long text",
                fight("name: &t " + "t".repeat(MEGABYTE) + "\nslots: [" + "*t,".repeat(100_000) + "]"),
                "more than 8 MB of text, with aliases written out");
    }

    private void sheets() {
        limit(
                "cards",
                5000,
                count -> sheet(HEADER + times(count, i -> "c" + i + ",fire,1,damage 2\n")),
                "at most 5000 different cards");
        refused("4 MB of commas", sheet(HEADER + ",".repeat(4 * MEGABYTE - 50)), "at most 16,384 columns");
        refused("4 MB of rows", sheet(HEADER + "x\n".repeat(2 * MEGABYTE - 50)), "at most 200,000 cells");
        refused("4 MB in a cell", sheet(HEADER + "x,fire,1," + "weak 1;".repeat(590_000)), "at most 1000 effects");
        refused(
                "4 MB of effects",
                sheet(HEADER + times(590, i -> i + ",fire,1," + "weak 1;".repeat(1000) + "\n")),
                "more than 200,000 values");
    }

    private void dice() {
        limit("dice in a roll", 10_000, count -> "roll " + count + "d6", "at most 10,000 dice");
        limit("faces", 1000, count -> fight("dice: {number: [" + "1,".repeat(count) + "]}"), "at most 1000 faces");
        refused("the odds of 10000d100", "odds 10000d100", "too large to work out");
    }

    private void expressions() {
        limit("brackets", 50, depth -> script("(".repeat(depth) + "1" + ")".repeat(depth)), "nested more than 50 deep");
        limit("terms", 500, count -> script("-turn" + "+turn".repeat(count - 1)), "more than 1000 words and signs");
        refused("4 MB of an expression", script("(".repeat(4 * MEGABYTE - 50)), "more than 1000 words and signs");
    }

    private void grids() {
        String sweep = "sweep pig --games 1 --format csv --vary stake=1..";
        cases.add(new Case("1,000 cells work", sweep + 1000, ""));
        refused("one cell too many", sweep + 10_001, "the limit of 10,000 values");
        refused(
                "a grid of 10^12",
                "sweep v26 --vary enemy.hp=1..10000 hero.hp=1..10000 maxTurns=1..10000",
                "the limit is 10,000");
    }

    private void memory() {
        refused(
                "a sweep that cannot fit",
                "sweep v26 --vary enemy.hp=1..100 hero.hp=1..100 " + SCRIPT_ONLY,
                "MB of memory, and Java has");
    }

    @TestFactory
    Stream<DynamicTest> whatIsInsideALimitWorksAndWhatIsPastItIsRefusedQuickly()
            throws IOException, InterruptedException {
        size();
        nesting();
        aliases();
        sheets();
        dice();
        expressions();
        grids();
        memory();
        List<String> lines = runInSmallHeap();
        assertThat(lines).hasSameSizeAs(cases);
        return IntStream.range(0, cases.size())
                .mapToObj(i -> dynamicTest(cases.get(i).name(), () -> check(cases.get(i), lines.get(i))));
    }

    private static void check(Case expected, String line) {
        String[] result = line.split(" ", 3);
        if (expected.refusal().isEmpty()) {
            assertThat(result[0]).as(line).isEqualTo("0");
        } else {
            assertThat(line).startsWith("2 ").containsPattern(phrase(expected.refusal()));
            assertThat(Long.parseLong(result[1])).as("bytes allocated").isLessThan(MOST_ALLOCATED);
        }
    }

    private List<String> runInSmallHeap() throws IOException, InterruptedException {
        Files.write(
                folder.resolve("commands"), cases.stream().map(Case::command).toList());
        Path output = folder.resolve("output");
        Process jvm = new ProcessBuilder(
                        Dicelab.JAVA,
                        "-Xmx256m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        "commands")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            // The limit only ends a test that would otherwise hang.
            assertThat(jvm.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            jvm.destroyForcibly();
        }
        return Files.readAllLines(output, UTF_8);
    }
}
