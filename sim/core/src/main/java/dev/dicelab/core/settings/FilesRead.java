package dev.dicelab.core.settings;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells which of the user's files a piece of work tries to read, so that they can be watched, and are never replaced. */
public final class FilesRead implements AutoCloseable {
    private static final ThreadLocal<@Nullable FilesRead> CURRENT = new ThreadLocal<>();

    private final Consumer<Path> audience;
    private final @Nullable FilesRead outer;

    private FilesRead(Consumer<Path> audience) {
        this.audience = audience;
        outer = CURRENT.get();
    }

    /** Until it is closed, tells of each file just before this thread opens it. */
    public static FilesRead tell(Consumer<Path> audience) {
        FilesRead listening = new FilesRead(audience);
        CURRENT.set(listening);
        return listening;
    }

    /** The same for the time of some work. */
    public static <T> T during(Supplier<T> work, Consumer<Path> audience) {
        FilesRead listening = tell(audience);
        try (listening) {
            return work.get();
        }
    }

    public static void note(Path file) {
        for (FilesRead each = CURRENT.get(); each != null; each = each.outer) {
            each.audience.accept(file);
        }
    }

    @Override
    public void close() {
        CURRENT.set(outer);
    }
}
