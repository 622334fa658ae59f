package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;

/** Where {@code train} saves a player. */
public final class SavedPlayer {
    private static final String START = "# Written by dicelab. Play it with --policy and the name of this file.\n";

    private final Path file;

    /** Checks that the file may and can be written, so that nobody trains in vain. */
    public SavedPlayer(Path file, Overwrite overwrite) {
        this.file = file;
        if (!file.toString().matches("(?s).*[./\\\\].*")) {
            throw error("--policy would take this name for a built-in; end it in .yaml");
        }
        overwrite.claim(file, this::error, SavedPlayer::objection, Overwrite::requireWritable);
    }

    private static Optional<String> objection(Path file) throws IOException {
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        return Provenance.start(file).startsWith(START) && Files.size(file) <= TextFile.MAX_BYTES
                ? ChecksumComment.YAML.objection(new String(Files.readAllBytes(file), UTF_8))
                : Optional.of("is there already and is not a saved player");
    }

    /** An earlier file stays whole until the new one is. */
    public void save(String yaml) throws IOException {
        byte[] bytes = ChecksumComment.YAML.on(START + yaml).getBytes(UTF_8);
        if (bytes.length > TextFile.MAX_BYTES) {
            throw error("this player could not be read back, past " + (TextFile.MAX_BYTES >> 20)
                    + " MB; give it fewer policy.trainings");
        }
        Path draft = file.resolveSibling(file.getFileName() + "." + UUID.randomUUID());
        try {
            Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private InputException error(String problem) {
        return new InputException("--out " + file + ": " + problem);
    }
}
