package dev.dicelab.reports;

import dev.dicelab.core.settings.FilesRead;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a command may replace: its own untouched output, or with {@code --force} anything, but never a file that it has
 * read. It hears of those from when it is made until it is closed.
 */
public final class Overwrite implements AutoCloseable {
    public static final String CHANGED = "has been changed since dicelab wrote it";

    private final String command;
    private final boolean force;
    private final Set<Path> read = ConcurrentHashMap.newKeySet();
    private final FilesRead listening = FilesRead.tell(read::add);

    /** Says why a plain file is not the command's own untouched output, or nothing if it is. */
    public interface Objection {
        Optional<String> to(Path file) throws IOException;
    }

    public Overwrite(String command, boolean force) {
        this.command = command;
        this.force = force;
    }

    /** Its name, such as {@code run}. */
    String command() {
        return command;
    }

    /** Why the file must be left alone, and what to do about that, if it must. */
    public Optional<String> refusal(Path file, Objection objection) throws IOException {
        if (Files.isDirectory(file)) {
            return Optional.of("is a folder");
        }
        for (Path input : read) {
            if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                return Optional.of("is read by this command, so it is never replaced; write somewhere else");
            }
        }
        return force
                ? Optional.empty()
                : objection.to(file).map(why -> why + "; move it, write somewhere else, or give --force to replace it");
    }

    @Override
    public void close() {
        listening.close();
    }
}
