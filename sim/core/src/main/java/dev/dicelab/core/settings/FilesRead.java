package dev.dicelab.core.settings;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells which of the user's files a piece of work tries to read, so that they can be watched for changes. */
public final class FilesRead {
    private static final ThreadLocal<@Nullable Consumer<Path>> AUDIENCE = new ThreadLocal<>();

    private FilesRead() {}

    /** Does the work on this thread, and tells of each file just before it is opened. */
    public static <T> T during(Supplier<T> work, Consumer<Path> audience) {
        AUDIENCE.set(audience);
        try {
            return work.get();
        } finally {
            AUDIENCE.remove();
        }
    }

    public static void note(Path file) {
        Consumer<Path> audience = AUDIENCE.get();
        if (audience != null) {
            audience.accept(file);
        }
    }
}
