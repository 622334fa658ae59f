package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.json.FormatVersion;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.html.HtmlReport;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows which command wrote each file of an output folder, and whether it has been touched since. That is recorded in the
 * lab's own folder. Git leaves that out and users may delete it, so with no record the files are held against the
 * {@code results.json} beside them.
 */
final class Provenance {
    private static final String RECORD = "written";

    private record Entry(String name, String checksum, String command) {}

    /** What the results that are there say of the folder. */
    private record Stored(String command, Map<String, String> tables) {}

    private final Path folder;
    private final Path record;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable Stored stored;

    Provenance(Path folder, Path own) throws IOException {
        this.folder = folder;
        record = own.resolve(RECORD);
        if (Files.isRegularFile(record, NOFOLLOW_LINKS)) {
            new String(Files.readAllBytes(record), UTF_8)
                    .lines()
                    .map(line -> line.split(" ", -1))
                    .filter(words -> words.length == 3)
                    .forEach(words -> entries.add(new Entry(words[0], words[1], words[2])));
        }
    }

    /** Why the file of this name is not untouched output of this command, or of any if that is empty. */
    Optional<String> objection(String name, String command) throws IOException {
        Path file = folder.resolve(name);
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        Optional<String> newer = FormatVersion.refusal(start(file));
        if (newer.isPresent()) {
            return Optional.of("is left alone: " + newer.get());
        }
        boolean recorded = entries.stream().anyMatch(entry -> entry.name().equals(name));
        List<String> writers = !Files.isRegularFile(file, NOFOLLOW_LINKS)
                ? List.of()
                : recorded
                        ? recordedWriters(name)
                        : apparentWriter(name).stream().toList();
        if (writers.isEmpty()) {
            return Optional.of(
                    recorded
                            ? Overwrite.CHANGED
                            : "is there already and was not written by dicelab, or has been changed");
        }
        return command.isEmpty() || writers.contains(command)
                ? Optional.empty()
                : Optional.of("was written by 'dicelab " + writers.get(0) + "'");
    }

    private List<String> recordedWriters(String name) throws IOException {
        String checksum = Checksum.of(folder.resolve(name));
        return entries.stream()
                .filter(entry -> entry.name().equals(name) && entry.checksum().equals(checksum))
                .map(Entry::command)
                .toList();
    }

    /** A page differs between machines, so only its start can be checked; and the rows of games cannot be at all. */
    private Optional<String> apparentWriter(String name) throws IOException {
        Path file = folder.resolve(name);
        if (name.equals(OutputFolder.INDEX)) {
            return start(file).startsWith(HtmlReport.START) ? Optional.of("report") : Optional.empty();
        }
        String checksum = Checksum.of(file);
        return stored().filter(results -> name.equals(OutputFolder.RESULTS)
                        || Optional.ofNullable(results.tables().get(name)).stream()
                                .flatMap(table -> Stream.of(table, Csv.BYTE_ORDER_MARK + table))
                                .anyMatch(table -> Checksum.of(table).equals(checksum)))
                .map(Stored::command);
    }

    /** Empty unless it is a plain file. The lab makes no links. */
    static String start(Path file) throws IOException {
        if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(300), UTF_8).replace("\r", "");
        }
    }

    private Optional<Stored> stored() {
        try {
            if (stored == null && Files.isRegularFile(folder.resolve(OutputFolder.RESULTS))) {
                StoredReport report = StoredReport.from(folder.resolve(OutputFolder.RESULTS));
                stored = new Stored(report.commandName(), report.tables().get());
            }
            return Optional.ofNullable(stored);
        } catch (InputException notResults) {
            return Optional.empty();
        }
    }

    /** Before drafts take the place of files. Both then count as untouched, wherever a kill may stop that. */
    void expect(Map<String, Path> drafts, String command) throws IOException {
        for (Map.Entry<String, Path> draft : drafts.entrySet()) {
            String name = draft.getKey();
            if (entries.stream().noneMatch(entry -> entry.name().equals(name))
                    && Files.isRegularFile(folder.resolve(name), NOFOLLOW_LINKS)) {
                entries.add(new Entry(name, Checksum.of(folder.resolve(name)), command));
            }
            entries.add(new Entry(name, Checksum.of(draft.getValue()), command));
        }
        save();
    }

    /** Afterwards, only the last entry for each of those counts. */
    void settle(List<String> replaced, List<String> removed) throws IOException {
        for (String name : replaced) {
            List<Entry> all =
                    entries.stream().filter(entry -> entry.name().equals(name)).toList();
            entries.removeAll(all);
            entries.add(all.get(all.size() - 1));
        }
        entries.removeIf(entry -> removed.contains(entry.name()));
        save();
    }

    private void save() throws IOException {
        Path draft = record.resolveSibling(RECORD + ".draft");
        Files.deleteIfExists(draft);
        Files.write(
                draft,
                entries.stream()
                        .map(entry -> entry.name() + " " + entry.checksum() + " " + entry.command())
                        .toList());
        Files.move(draft, record, StandardCopyOption.ATOMIC_MOVE);
    }
}
