package dev.dicelab.reports;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.dicelab.core.settings.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The lab's own folder inside an output folder, for drafts and saved games. While it is open, no other run can open it.
 * The lock is the operating system's, so it ends with the process, however that ends.
 */
final class WorkFolder implements Closeable {
    static final String NAME = ".dicelab";

    /** Those that this process holds. On POSIX, merely opening and closing the file a second time would unlock it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private WorkFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static WorkFolder open(Path output, Function<String, InputException> error) throws IOException {
        Path folder = output.toRealPath().resolve(NAME);
        if (Files.exists(folder, NOFOLLOW_LINKS) && !Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            throw error.apply(
                    NAME + " is there already and was not made by dicelab; move it, or choose another folder");
        }
        Files.createDirectories(folder);
        Path ignore = folder.resolve(".gitignore");
        String busy = "another dicelab is using this folder; wait for it to end, or choose another folder";
        if (!HELD.add(folder)) {
            throw error.apply(busy);
        }
        FileChannel lock = null;
        try {
            lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE, NOFOLLOW_LINKS);
            if (lock.tryLock() == null) {
                throw error.apply(busy);
            }
            // Results are often committed, and saved games should not be.
            if (!Files.exists(ignore, NOFOLLOW_LINKS)) {
                Files.writeString(ignore, "*\n", CREATE_NEW);
            }
            return new WorkFolder(folder, lock);
        } catch (IOException | RuntimeException e) {
            if (lock != null) {
                lock.close();
            }
            HELD.remove(folder);
            throw e;
        }
    }

    Path folder() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        try {
            lock.close();
        } finally {
            HELD.remove(folder);
        }
    }
}
