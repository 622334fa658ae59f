package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.JsonReader;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.lab.json.FormatVersion;
import dev.dicelab.lab.results.ReplayResult;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a game is saved. It is written in place, so that no draft is left however the command ends. */
public final class ReplayFile {
    private static final String REPLAY = "replay";

    private final Path file;

    /** Checks that the file may and can be written, so that nobody plays in vain. */
    public ReplayFile(Path file, Overwrite overwrite) {
        this.file = file;
        overwrite.claim(file, this::error, same -> objection(overwrite.command()), folder -> {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw error("this is no plain file; to print a game, use replay with --format json");
            }
            Overwrite.requireWritable(Files.exists(file) ? file : folder);
        });
    }

    /** A file in the working folder that is not there yet. */
    public static Path unused(String stem) {
        return Stream.iterate(1, n -> n + 1)
                .map(n -> Path.of(stem + (n == 1 ? "" : "-" + n) + ".replay.json"))
                .filter(name -> !Files.exists(name, NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    public Path path() {
        return file;
    }

    public void save(ReplayResult replay) throws IOException {
        byte[] bytes = ChecksumComment.JSON.on(replay.json()).getBytes(UTF_8);
        if (bytes.length > TextFile.MAX_BYTES) {
            throw error("the game is too long to save: it could not be read back past " + (TextFile.MAX_BYTES >> 20)
                    + " MB");
        }
        byte[] before = Files.exists(file) ? Files.readAllBytes(file) : null;
        try {
            write(bytes);
        } catch (IOException e) {
            if (before == null) {
                Files.deleteIfExists(file);
            } else {
                write(before);
            }
            throw e;
        }
    }

    /** Over what is there, so that on a full disk the old content still has its room. */
    private void write(byte[] bytes) throws IOException {
        try (FileChannel out = FileChannel.open(file, CREATE, WRITE)) {
            Channels.newOutputStream(out).write(bytes);
            out.truncate(bytes.length);
        }
    }

    private Optional<String> objection(String command) throws IOException {
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        String start = Provenance.start(file);
        Optional<String> newer = FormatVersion.refusal(start);
        if (newer.isPresent()) {
            return Optional.of("is there already and is left alone: " + newer.get());
        }
        if (!ReplayResult.isSaved(start) || Files.size(file) > TextFile.MAX_BYTES) {
            return Optional.of("is there already and is not a saved replay");
        }
        String text = new String(Files.readAllBytes(file), UTF_8);
        return ChecksumComment.JSON
                .objection(text)
                .or(() -> isAPersons(text)
                        ? Optional.of("holds a game that a person played, which could not be made again")
                        : command.equals(REPLAY)
                                ? Optional.empty()
                                : Optional.of("was written by 'dicelab " + REPLAY + "'"));
    }

    private boolean isAPersons(String saved) {
        return !Trees.paths(JsonReader.read(saved, file.toString())).containsKey("experiments.0.inputs.policy");
    }

    private InputException error(String problem) {
        return new InputException(file + ": " + problem);
    }
}
