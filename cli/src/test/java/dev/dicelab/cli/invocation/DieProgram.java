package dev.dicelab.cli.invocation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A program for {@code game: command}: roll a d6, and win with {@code target} or more after the policy's {@code bonus}.
 * Its argument is a way to misbehave, mostly in game 7. It notes its process ids and requests in files where it runs.
 */
public final class DieProgram {
    private static final int BAD_GAME = 7;
    private static final Pattern GAME = Pattern.compile("\"game\":(\\d+),\"seed\":(\\d+)");

    private final String fault;
    private final long ordinal;
    private final StringBuilder out = new StringBuilder();
    private long lastRoll;
    private long kept;

    private DieProgram(String fault) throws IOException {
        this.fault = fault;
        note("pids", Long.toString(ProcessHandle.current().pid()));
        ordinal = Files.readAllLines(Path.of("pids"))
                .indexOf(Long.toString(ProcessHandle.current().pid()));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args[0].equals("child")) {
            hang();
        }
        new DieProgram(args[0]).serve();
    }

    private void serve() throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        if (!"{\"protocol\":1}".equals(in.readLine()) || fault.equals("dead")) {
            System.err.println("cannot find module");
            System.exit(1);
        }
        System.out.println(
                switch (fault) {
                    case "banner" -> "Welcome!";
                    case "newer" -> "{\"protocol\":2}";
                    case "no-settings" -> "{\"protocol\":1}";
                    default -> "\uFEFF{\"protocol\":1,\"settings\":[\"target\",\"extra\",\"foe.hp\"],\"by\":{}}\r\n";
                });
        if (fault.equals("deaf")) {
            hang();
        }
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            note("requests", line);
            answer(line);
        }
        if (fault.equals("clingy")) {
            hang();
        }
    }

    private void answer(String request) throws IOException, InterruptedException {
        long target = number(request, "target", 0);
        if (target > 6 && !fault.equals("crash-high")) {
            System.out.println("{\"error\":\"no die shows that\"}");
            return;
        }
        kept = fault.equals("sticky") ? Math.max(kept, number(request, "hp", 0)) : 0;
        long bonus = number(request, "bonus", 0) - number(request, "bonus", 1) - kept;
        for (Matcher game = GAME.matcher(request); game.find(); ) {
            int index = Integer.parseInt(game.group(1));
            long seed = Long.parseLong(game.group(2));
            long roll = 1 + (seed + (fault.equals("memory") ? lastRoll : fault.equals("salt") ? ordinal : 0)) % 6;
            lastRoll = roll;
            String line = String.join(
                    "",
                    "{\"game\":",
                    game.group(1),
                    ",\"outcome\":\"",
                    roll + bonus >= target ? "win" : roll == 1 ? "timeout" : "loss",
                    "\",\"metrics\":{\"roll\":",
                    Double.toString(fault.equals("dice") ? Math.random() : (double) roll),
                    ",\"six\":",
                    Boolean.toString(roll == 6),
                    ",\"more\":[1]}}\n");
            out.append(index == BAD_GAME ? spoiled(line, target) : line);
        }
        // All at once, as many programs do, so that a crash loses the answers before it.
        System.out.print(out.append("{\"done\":true}\n"));
        System.out.flush();
        out.setLength(0);
    }

    private String spoiled(String line, long target) throws IOException, InterruptedException {
        if (fault.equals("crash") || fault.equals("hang") || fault.equals("clingy")) {
            startAChild();
        }
        if (fault.equals("crash")
                || (fault.equals("crash-high") && target > 6)
                || (fault.equals("once") && ordinal == 0)) {
            System.err.println("out of cheese");
            System.exit(3);
        }
        if (fault.equals("hang")) {
            hang();
        }
        if (fault.equals("noisy")) {
            System.err.println("chatter\n".repeat(100_000));
        }
        return switch (fault) {
            case "text" -> "rolling...\n";
            case "cut" -> line.replace("}}", "}");
            case "twice" -> line.replace("\"more\"", "\"roll\"");
            case "long" -> "x".repeat(2 << 20);
            case "missing" -> "";
            case "extra" -> line.concat(line);
            case "outcome" -> line.replace("outcome\":\"", "outcome\":\"big ");
            case "no-metric" -> line.replace("roll", "role");
            case "null" -> line.replace("\"roll\":", "\"roll\":null,\"was\":");
            case "huge" -> line.replace("\"roll\":", "\"roll\":1e999,\"was\":");
            case "rate" -> line.replace("\"six\":", "\"six\":2,\"was\":");
            default -> line;
        };
    }

    /** It shares this program's pipes, and keeps them open. */
    private static void startAChild() throws IOException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        DieProgram.class.getName(),
                        "child")
                .inheritIO()
                .start();
        note("children", Long.toString(child.pid()));
    }

    /** The value of a key's first or second occurrence, or 0. */
    private static long number(String request, String key, int occurrence) {
        Matcher value = Pattern.compile("\"".concat(key).concat("\":(-?\\d+)")).matcher(request);
        for (int i = 0; i <= occurrence; i++) {
            if (!value.find()) {
                return 0;
            }
        }
        return Long.parseLong(value.group(1));
    }

    private static void note(String file, String line) throws IOException {
        Files.writeString(Path.of(file), line.concat("\n"), CREATE, APPEND);
    }

    private static void hang() throws InterruptedException {
        new CountDownLatch(1).await();
    }
}
