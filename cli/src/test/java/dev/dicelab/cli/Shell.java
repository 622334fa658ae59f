package dev.dicelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.cli.invocation.Streams;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Runs lines as they are written for a shell. A process has one working folder, so names of files are made absolute. */
record Shell(Path folder) {
    private static final Set<String> BEFORE_A_FILE = Set.of("init", "report", "--out", "--save", "--verify");

    static Shell inStarter(Path folder) {
        assertThat(Dicelab.run("init", folder).exit()).isZero();
        return new Shell(folder);
    }

    static CommandLine parser() {
        Writer nowhere = Writer.nullWriter();
        return Main.parser(new Streams(InputStream.nullInputStream(), nowhere, new PrintWriter(nowhere), false));
    }

    /** With so many games, if it is a command that plays a batch. */
    static String shortened(String line, int games) {
        CommandLine command = parser().getSubcommands().get(line.split(" ", -1)[0]);
        return command != null && command.getCommandSpec().findOption("--games") != null
                ? line.replaceAll(" +#.*| --games \\d+", "") + " --games " + games
                : line;
    }

    /** The words after {@code dicelab}. What it would watch is run once, and output is not sent to a file. */
    Dicelab run(String line) {
        List<String> typed = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+")
                .matcher(line.replaceAll(" +#.*| > \\S+| --watch\\b", ""))
                .results()
                .map(word -> word.group().replaceAll("^([\"'])(.*)\\1$", "$2"))
                .toList();
        List<String> words = new ArrayList<>();
        for (int i = 1; i < typed.size(); i++) {
            words.add(located(typed.get(i), BEFORE_A_FILE.contains(typed.get(i - 1))));
        }
        return Dicelab.run(typed.get(0), words.toArray());
    }

    private String located(String word, boolean isFile) {
        if (word.startsWith("examples/")) {
            return Path.of("..", word).toString();
        }
        return isFile || word.matches("[\\w/-]+\\.(yaml|json|xml|md)")
                ? folder.resolve(word).toString()
                : word;
    }
}
