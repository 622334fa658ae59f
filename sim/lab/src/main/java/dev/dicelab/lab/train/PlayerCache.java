package dev.dicelab.lab.train;

import dev.dicelab.lab.plugin.Libraries;
import dev.dicelab.lab.saved.Fingerprints;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps trained players, and the sums of their first games, in memory while there is room, and in a folder that any number of processes may share. The folder
 * only ever saves time: an entry that is damaged or cannot be read is missing, and one that cannot be written is dropped.
 */
public final class PlayerCache {
    /** The entries that were used longest ago go first. */
    public static final long MOST_BYTES = 256 << 20;

    /** What a small entry counts as, which bounds their number. */
    private static final long LEAST_BYTES = 32 << 10;

    private static final String ENTRY = "[0-9a-f]{64}\\.player.*";

    private final @Nullable Path folder;
    private final long mostBytes;
    private final List<Path> plugins;
    private final Map<String, SoftReference<byte[]>> memory = new ConcurrentHashMap<>();
    private @Nullable String code;

    /** With no folder, nothing outlasts the process. The code of the product and of the plug-ins is in every key. */
    public PlayerCache(@Nullable Path folder, long mostBytes, List<Path> plugins) {
        this.folder = folder;
        this.mostBytes = mostBytes;
        this.plugins = plugins;
    }

    public Optional<byte[]> find(String key) {
        return Optional.ofNullable(memory.get(key)).map(SoftReference::get).or(() -> read(key));
    }

    private Optional<byte[]> read(String key) {
        if (folder == null) {
            return Optional.empty();
        }
        try {
            Path file = file(folder, key);
            byte[] stored = Files.readAllBytes(file);
            byte[] player = ChecksummedBytes.checked(stored);
            memory.put(key, new SoftReference<>(player));
            if (Files.isWritable(file)) {
                // Its first byte, written again, marks it as used.
                Files.write(file, Arrays.copyOf(stored, 1), StandardOpenOption.WRITE);
            }
            return Optional.of(player);
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    public void put(String key, byte[] player) {
        memory.put(key, new SoftReference<>(player));
        if (folder == null) {
            return;
        }
        try {
            Path file = file(Files.createDirectories(folder), key);
            Path draft = Files.createTempFile(folder, String.valueOf(file.getFileName()), null);
            Files.move(Files.write(draft, ChecksummedBytes.withChecksum(player)), file, StandardCopyOption.ATOMIC_MOVE);
            prune(folder);
        } catch (IOException | UncheckedIOException dropped) {
            // It is trained again by the next command.
        }
    }

    private void prune(Path own) throws IOException {
        record Entry(File file, long used, long size) {}
        List<Entry> entries;
        try (Stream<Path> files = Files.list(own)) {
            entries = files.map(Path::toFile)
                    .filter(file -> file.getName().matches(ENTRY))
                    .map(file -> new Entry(file, file.lastModified(), file.length()))
                    .sorted(Comparator.comparingLong(Entry::used).reversed())
                    .toList();
        }
        long bytes = 0;
        for (Entry entry : entries) {
            bytes += Math.max(LEAST_BYTES, entry.size());
            if (bytes > mostBytes) {
                Files.deleteIfExists(entry.file().toPath());
            }
        }
    }

    private synchronized Path file(Path own, String key) throws IOException {
        if (code == null) {
            List<String> parts = new ArrayList<>(List.of(Fingerprints.ofProduct()));
            for (Path plugin : plugins) {
                for (Path jar : Libraries.with(plugin)) {
                    parts.add(Fingerprints.ofContent(jar));
                }
            }
            code = String.join(" ", parts);
        }
        return own.resolve(Fingerprints.ofLines(Stream.of(code, key)) + ".player");
    }
}
