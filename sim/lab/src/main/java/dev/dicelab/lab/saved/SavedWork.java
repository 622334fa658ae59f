package dev.dicelab.lab.saved;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.dicelab.lab.plugin.Libraries;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A folder with a {@link SavedGames} for each key. The caller must see to it that no other process uses the folder. It
 * touches only plain files that are named as its own are.
 */
public final class SavedWork {
    /** What is kept of the games that a finished run had no use for, the newest first. */
    private static final long SPARE_BYTES = 64 << 20;

    private static final int SPARE_FILES = 1000;
    private static final String KEY = "[0-9a-f]{64}";

    /** The file that holds the last run's {@link #programCode}. */
    private static final String PROGRAM_NOTE = "programs";

    private final Path folder;
    private final String code;
    private final Map<String, SavedGames> opened = new HashMap<>();
    /** As each was when first asked about: a program that is running goes on as it was, whatever becomes of its files. */
    private final Map<Path, Outside> outside = new HashMap<>();

    private final List<Path> pluginCode;
    private final @Nullable String lastProgramCode;
    private @Nullable String programCode;

    private record Outside(List<Stamp> stamps, String fingerprint) {}

    /** Enough to tell that a file has been changed. */
    private record Stamp(File file, long length, long modified) {
        static Stamp of(File file) {
            return new Stamp(file, file.length(), file.lastModified());
        }

        boolean holds() {
            return equals(of(file));
        }
    }

    /** Every key will hold the version, the product's code and the content of the plug-ins with their libraries. */
    public SavedWork(Path folder, String version, List<Path> plugins) throws IOException {
        this.folder = folder;

        this.pluginCode =
                plugins.stream().flatMap(jar -> Libraries.with(jar).stream()).toList();
        pluginCode.forEach(part -> outside.computeIfAbsent(part, SavedWork::look));
        this.code = Fingerprints.ofLines(Stream.of(Fingerprints.ofProduct(), version));
        for (Path draft : files(SavedGames.DRAFT_EXTENSION)) {
            Files.delete(draft);
        }
        // It goes at once: if this run stops before it reaches a program, the games of an older one must not pass for
        // its own.
        Path note = folder.resolve(PROGRAM_NOTE);
        this.lastProgramCode = Files.isRegularFile(note, NOFOLLOW_LINKS) ? Files.readString(note, ISO_8859_1) : null;
        Files.deleteIfExists(note);
    }

    /**
     * Stands for a program's code in a key. What a program loads cannot be known, so each run takes it for new code.
     *
     * @param unchanged whether the user vouches that it is that of the last run
     */
    public String programCode(boolean unchanged) throws IOException {
        if (programCode == null) {
            programCode = unchanged && lastProgramCode != null ? lastProgramCode : unlikeAnyOther();
            Files.writeString(folder.resolve(PROGRAM_NOTE), programCode, ISO_8859_1, StandardOpenOption.CREATE_NEW);
        }
        return programCode;
    }

    private static String unlikeAnyOther() {
        return UUID.randomUUID().toString();
    }

    private static Outside look(Path path) {
        try {
            return new Outside(
                    Fingerprints.filesIn(path).stream()
                            .map(file -> Stamp.of(file.toFile()))
                            .toList(),
                    Fingerprints.ofContent(path));
        } catch (IOException | UncheckedIOException unreadable) {
            return new Outside(List.of(), unlikeAnyOther());
        }
    }

    /**
     * The saved games of one key.
     *
     * @param inputs all that decides them, beside the code and these files
     */
    public SavedGames savedGames(byte[] inputs, List<Path> outsideFiles) throws IOException {
        List<String> parts = new ArrayList<>(List.of(code, DigestUtils.sha256Hex(inputs)));
        List<Stamp> all = new ArrayList<>();
        for (Path path :
                Stream.concat(pluginCode.stream(), outsideFiles.stream()).toList()) {
            Outside first = outside.computeIfAbsent(path, SavedWork::look);
            parts.add(first.fingerprint());
            all.addAll(first.stamps());
        }
        String key = Fingerprints.ofLines(parts.stream());
        SavedGames savedGames = opened.get(key);
        if (savedGames == null) {
            // Code that is edited during a run may play its later games by other rules than the key says.
            savedGames = new SavedGames(folder, key, () -> all.stream().allMatch(Stamp::holds));
            opened.put(key, savedGames);
        }
        return savedGames;
    }

    /** Whether a file of a program or a plug-in has changed since the run began, so that later games were not saved. */
    public boolean metEdit() {
        return !outside.values().stream()
                .flatMap(first -> first.stamps().stream())
                .allMatch(Stamp::holds);
    }

    /** Whether something that was saved turned out torn or damaged, and was left out. */
    public boolean metDamage() {
        return opened.values().stream().anyMatch(SavedGames::wasDamaged);
    }

    /** Removes the oldest of the files that were not asked for. Only a run that has ended has asked for all of its own. */
    public void prune() throws IOException {
        List<Stamp> spare = files(SavedGames.EXTENSION).stream()
                .filter(file -> !opened.containsKey(name(file).replace(SavedGames.EXTENSION, "")))
                .map(file -> Stamp.of(file.toFile()))
                .sorted(Comparator.comparingLong(Stamp::modified).reversed())
                .toList();
        long bytes = 0;
        for (int i = 0; i < spare.size(); i++) {
            bytes += spare.get(i).length();
            if (i >= SPARE_FILES || bytes > SPARE_BYTES) {
                Files.delete(spare.get(i).file().toPath());
            }
        }
    }

    private List<Path> files(String extension) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> name(file).matches(KEY + "\\" + extension))
                    .filter(file -> Files.isRegularFile(file, NOFOLLOW_LINKS))
                    .toList();
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
