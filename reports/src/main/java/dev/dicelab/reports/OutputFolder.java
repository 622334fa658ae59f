package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.reports.csv.Csv;
import dev.dicelab.reports.csv.GameRows;
import dev.dicelab.reports.html.HtmlReport;
import dev.dicelab.reports.results.CsvTables;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/**
 * The folder of {@code --out}, which is this run's alone until it is closed. Files are drafted first, and put in place
 * only when all are whole.
 */
public final class OutputFolder implements Closeable {
    public static final String RESULTS = "results.json";
    static final String INDEX = "index.html";

    private static final String MARKED = "marked";

    /** All that the lab may write, in the order in which they are put in place. */
    private static final List<String> NAMES = Stream.of(
                    List.of(GameRows.NAME), CsvTables.NAMES, List.of(INDEX, RESULTS))
            .flatMap(List::stream)
            .toList();

    private final Path folder;
    private final Overwrite overwrite;
    /** Those that this command replaces or removes. */
    private final List<String> names;

    private final WorkFolder workFolder;
    private final Provenance provenance;
    private final Set<String> drafted = new HashSet<>();

    /** Makes the folder and checks that it can be used, so that no games are played in vain. */
    public OutputFolder(Path folder, Overwrite overwrite) {
        this(folder, overwrite, NAMES);
    }

    /** For a report that is drawn again beside its results. */
    public static OutputFolder forPage(Path folder, Overwrite overwrite) {
        return new OutputFolder(folder, overwrite, List.of(INDEX));
    }

    private OutputFolder(Path folder, Overwrite overwrite, List<String> names) {
        this.folder = folder;
        this.overwrite = overwrite;
        this.names = names;
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            // Also before the lock, so that a folder which is refused gets nothing added to it.
            if (!Files.exists(folder.resolve(WorkFolder.NAME), NOFOLLOW_LINKS)) {
                refuseForeign(new Provenance(folder, folder.resolve(WorkFolder.NAME)));
            }
            workFolder = WorkFolder.open(folder, this::error);
            try {
                provenance = new Provenance(folder, workFolder.folder());
                refuseForeign(provenance);
                discardDrafts();
                Files.delete(Files.createFile(draft(RESULTS)));
                Overwrite.requireWritable(folder);
            } catch (IOException | InputException e) {
                workFolder.close();
                throw e;
            }
        } catch (IOException e) {
            throw error("cannot write here: " + TextFile.reason(e));
        }
    }

    public Path index() {
        return folder.resolve(INDEX);
    }

    /** Where this run may keep its finished games. */
    public Path savedWork() {
        return workFolder.folder();
    }

    /** Opens {@code games.csv}, which {@link #write} puts in place once the writer has been closed. */
    public Writer openGameRows() throws IOException {
        return open(GameRows.NAME);
    }

    /**
     * Writes the results, the tables and the report, and removes the lab's tables that this run does not have.
     *
     * @return warnings for the user
     */
    public List<String> write(IOConsumer<Writer> json, Map<String, String> tables) throws IOException {
        draftResults(json, tables);
        return writePage(StoredReport.from(draft(RESULTS)));
    }

    /** They are put in place by {@link #writePage}. */
    public void draftResults(IOConsumer<Writer> json, Map<String, String> tables) throws IOException {
        draft(RESULTS, json);
        for (Map.Entry<String, String> table : tables.entrySet()) {
            draft(table.getKey(), out -> out.write(table.getValue()));
        }
    }

    /** Writes the report, and returns warnings for the user. */
    public List<String> writePage(StoredReport report) throws IOException {
        HtmlReport html = report.html();
        draft(INDEX, out -> out.write(html.html()));
        publish();
        return html.warnings();
    }

    private void draft(String name, IOConsumer<Writer> content) throws IOException {
        try (Writer out = open(name)) {
            content.accept(out);
        }
    }

    private Writer open(String name) throws IOException {
        drafted.add(name);
        return new OutputStreamWriter(Files.newOutputStream(draft(name), CREATE_NEW), UTF_8);
    }

    private void publish() throws IOException {
        Map<String, Path> drafts = new LinkedHashMap<>();
        for (String name : names.stream().filter(drafted::contains).toList()) {
            if (name.endsWith(".csv")) {
                markIfAccented(draft(name));
            }
            // Without this, a loss of power could leave the new name with half of its content.
            try (FileChannel draft = FileChannel.open(draft(name), WRITE)) {
                draft.force(false);
            }
            drafts.put(name, draft(name));
        }
        refuseForeign(provenance);
        provenance.expect(drafts, overwrite.command());
        List<String> outdated =
                names.stream().filter(name -> !drafted.contains(name)).toList();
        for (String name : outdated) {
            Files.deleteIfExists(folder.resolve(name));
        }
        for (String name : drafts.keySet()) {
            Files.move(draft(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
        provenance.settle(List.copyOf(drafts.keySet()), outdated);
    }

    /** A table of plain ASCII needs no mark, and many a script would take one for part of its first heading. */
    private void markIfAccented(Path table) throws IOException {
        boolean accented;
        try (Stream<String> lines = Files.lines(table)) {
            accented = lines.anyMatch(line -> line.getBytes(UTF_8).length > line.length());
        }
        if (accented) {
            try (OutputStream out = Files.newOutputStream(draft(MARKED), CREATE_NEW)) {
                out.write(Csv.BYTE_ORDER_MARK.getBytes(UTF_8));
                Files.copy(table, out);
            }
            Files.move(draft(MARKED), table, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private Path draft(String name) {
        return workFolder.folder().resolve(name + ".draft");
    }

    /** Removes this run's drafts, or those of one that was killed. */
    public void discardDrafts() throws IOException {
        for (String name : Stream.concat(NAMES.stream(), Stream.of(MARKED)).toList()) {
            if (Files.isRegularFile(draft(name), NOFOLLOW_LINKS)) {
                Files.deleteIfExists(draft(name));
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (workFolder) {
            discardDrafts();
        }
    }

    private void refuseForeign(Provenance known) throws IOException {
        // The results first, since they say best what the folder holds. A page can be drawn again by any command.
        for (int i = names.size() - 1; i >= 0; i--) {
            String name = names.get(i);
            Optional<String> refusal = overwrite.refusal(
                    folder.resolve(name), file -> known.objection(name, name.equals(INDEX) ? "" : overwrite.command()));
            if (refusal.isPresent()) {
                throw error(name + " " + refusal.get());
            }
        }
    }

    private InputException error(String problem) {
        return new InputException("--out " + folder + ": " + problem);
    }
}
