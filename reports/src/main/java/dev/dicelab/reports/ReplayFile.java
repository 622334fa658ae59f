package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.results.FormatVersion;
import dev.dicelab.lab.results.ReplayResult;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/** Where a replay is saved. It appears whole or not at all, and replaces nothing but a replay of policies. */
public final class ReplayFile {
    private final Path file;

    /** Checks that the file can be written, so that nobody plays in vain. */
    public ReplayFile(Path file) {
        this.file = file;
        try {
            String start = start();
            FormatVersion.refusal(start).ifPresent(problem -> {
                throw error("this is there already and is left alone: " + problem);
            });
            if (Files.exists(file, NOFOLLOW_LINKS) && !ReplayResult.isSaved(start)) {
                throw error("this is there already and is not a saved replay; choose another name");
            }
            if (Files.exists(file) && isAPersons()) {
                throw error(
                        "this holds a game that a person played, which could not be made again; choose another name");
            }
            Files.createDirectories(folder());
            Files.delete(Files.createTempFile(folder(), ".dicelab", ".tmp"));
        } catch (IOException e) {
            throw error("cannot write here: " + TextFile.reason(e));
        }
    }

    /** A file in the working folder that is not there yet. */
    public static ReplayFile unused(String stem) {
        return new ReplayFile(Stream.iterate(1, n -> n + 1)
                .map(n -> Path.of(stem + (n == 1 ? "" : "-" + n) + ".replay.json"))
                .filter(name -> !Files.exists(name, NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow());
    }

    public Path path() {
        return file;
    }

    public void save(ReplayResult replay) throws IOException {
        byte[] bytes = replay.json().getBytes(UTF_8);
        if (bytes.length > TextFile.MAX_BYTES) {
            throw error("the game is too long to save: it could not be read back past " + (TextFile.MAX_BYTES >> 20)
                    + " MB");
        }
        Path draft = folder().resolve(".dicelab." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Empty unless it is a plain file. The lab makes no links. */
    private String start() throws IOException {
        if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(300), UTF_8);
        }
    }

    private boolean isAPersons() {
        Node saved = JsonReader.read(TextFile.read(file, InputException::new), file.toString());
        return !Trees.paths(saved).containsKey("experiments.0.inputs.policy");
    }

    private Path folder() {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    private InputException error(String problem) {
        return new InputException(file + ": " + problem);
    }
}
