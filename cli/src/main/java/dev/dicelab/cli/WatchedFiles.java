package dev.dicelab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Files as a run found them. They are looked at again by name, so that it makes no difference whether an editor writes
 * in place or renames a copy, whether a folder exists yet, or whether the disk is one that sends no events.
 */
final class WatchedFiles {
    /** Up to this size the content counts too, since some disks keep times only to a second or two. */
    private static final int SMALL = 1 << 20;

    /** How many looks in a row must find no further change. */
    private static final int QUIET = 2;

    /** The same where a file is gone or empty, as it is for a moment while many programs save. */
    private static final int QUIET_IF_BLANK = 10;

    private final Map<Path, Stamp> seen = new LinkedHashMap<>();

    /** The time between two looks. */
    interface Pause {
        void take() throws InterruptedException;
    }

    private record Stamp(
            long size, @Nullable FileTime saved, @Nullable Object identity, int content) {
        static final Stamp NONE = new Stamp(0, null, null, 0);

        static Stamp of(Path file) {
            try {
                BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
                // To read a pipe would empty it.
                if (!facts.isRegularFile()) {
                    return NONE;
                }
                int content = facts.size() <= SMALL ? Arrays.hashCode(Files.readAllBytes(file)) : 0;
                return new Stamp(facts.size(), facts.lastModifiedTime(), facts.fileKey(), content);
            } catch (IOException missingOrLocked) {
                return NONE;
            }
        }
    }

    /** To be called before the file is read, so that a save at any later moment is noticed. */
    void add(Path file) {
        seen.computeIfAbsent(file, Stamp::of);
    }

    List<Path> paths() {
        return List.copyOf(seen.keySet());
    }

    /** Waits until some files have changed and then stayed as they are for a moment, and returns those. */
    List<Path> awaitSave(Pause pause) throws InterruptedException {
        Map<Path, Stamp> last = Map.of();
        int quiet = 0;
        while (true) {
            pause.take();
            Map<Path, Stamp> changed = changed();
            quiet = changed.equals(last) ? quiet + 1 : 0;
            last = changed;
            boolean blank = changed.values().stream().anyMatch(stamp -> stamp.size() == 0);
            if (!changed.isEmpty() && quiet >= (blank ? QUIET_IF_BLANK : QUIET)) {
                return paths().stream().filter(changed::containsKey).toList();
            }
        }
    }

    private Map<Path, Stamp> changed() {
        return seen.keySet().stream()
                .map(file -> Map.entry(file, Stamp.of(file)))
                .filter(now -> !now.getValue().equals(seen.get(now.getKey())))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
