package dev.dicelab.lab.command;

import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.ShellWords;
import dev.dicelab.core.settings.Words;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How to start a program.
 *
 * @param folder where it runs; absolute
 * @param words the program and its arguments, which no shell reads
 */
record Launch(Path folder, List<String> words) {
    private static final List<String> KEYS = List.of(CommandKeys.COMMAND.name(), CommandKeys.FILES.name());

    /** The folders of an absolute path: in a word by itself, after an option's {@code =}, or in a list of paths. */
    private static final Pattern FOLDERS =
            Pattern.compile("(?<=^|[=:;])(?:[A-Za-z]:[/\\\\]|/(?!/))(?:[^:;]*[/\\\\](?=[^:;]))?");

    static Launch read(Setting command, Path folder) {
        if (command.node() instanceof Node.Scalar && command.text().contains(" ")) {
            throw command.error("no shell reads this, so write it as a list: ["
                    + String.join(", ", command.text().split(" +", -1)) + "]");
        }
        List<String> words = command.oneOrMore().stream().map(Setting::text).toList();
        if (words.isEmpty()) {
            throw command.expected("a program and its arguments, such as [node, game.js]");
        }
        if (words.get(0).matches("(?is).*\\.(bat|cmd)")) {
            throw command.error("a batch file would be run by a shell; name the program that it starts");
        }
        return new Launch(folder.toAbsolutePath().normalize(), words);
    }

    /** A prototype as results keep it, where an absolute path has only its file's name. */
    static Mapping withoutFolders(Mapping prototype) {
        Mapping kept = prototype;
        for (String key : KEYS) {
            Node value = prototype.entries().get(key);
            kept = value == null ? kept : kept.with(key, withoutFolders(value));
        }
        return kept;
    }

    private static Node withoutFolders(Node value) {
        if (value instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.items().stream().map(Launch::withoutFolders).toList(), list.origin());
        }
        return value instanceof Node.Scalar word
                ? new Node.Scalar(FOLDERS.matcher(word.text()).replaceAll(""), word.quoted(), word.origin())
                : value;
    }

    /** A change names its cell in results, so it cannot hold an absolute path. */
    static void requirePortable(Change change) {
        if (KEYS.contains(change.path().split("\\.", 2)[0])
                && !withoutFolders(change.value()).equals(change.value())) {
            throw change.error("results would keep this absolute path; give a relative one");
        }
    }

    /** Those of the words that name a file, by themselves or after an option's {@code =}. */
    List<Path> files() {
        return words.stream()
                .flatMap(word ->
                        Stream.of(word, word.substring(word.indexOf('=') + 1)).distinct())
                .flatMap(word -> within(folder, word).stream())
                .filter(Files::isRegularFile)
                .toList();
    }

    /** The words, with the program found: by its path if it has a slash, and else on the PATH. */
    List<String> resolved() {
        String name = words.get(0);
        boolean isPath = name.contains("/") || name.contains(File.separator);
        Optional<Path> beside = within(folder, name).filter(Files::isRegularFile);
        Path program = (isPath ? beside.filter(Files::isExecutable) : onPath(name))
                .orElseThrow(() -> new InputException("the program " + Words.quote(name)
                        + (beside.isEmpty()
                                ? isPath ? " is not in " + folder : " is not on the PATH"
                                : isPath
                                        ? " is not executable; put what runs it first, as in [node, game.js]"
                                        : " is not on the PATH; for the file beside the prototype, write ./" + name)));
        List<String> resolved = new ArrayList<>(words);
        resolved.set(0, program.toString());
        return resolved;
    }

    static Optional<Path> onPath(String name) {
        return Stream.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .flatMap(entry -> Stream.of(name, name + ".exe").map(file -> entry + File.separator + file))
                .flatMap(file -> within(Path.of("").toAbsolutePath(), file).stream())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    private static Optional<Path> within(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name));
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    String line() {
        return ShellWords.line(words);
    }
}
