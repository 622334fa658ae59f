package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.lab.results.FormatVersion;
import dev.dicelab.reports.csv.CsvTables;
import dev.dicelab.reports.csv.GameRows;
import dev.dicelab.reports.html.HtmlReport;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The folder of {@code --out}, which is this run's alone until it is closed. Files are drafted first, and put in place
 * only when all are whole. Only a plain file that starts as one of the lab's own is ever replaced.
 */
public final class OutputFolder implements Closeable {
    public static final String RESULTS = "results.json";
    private static final String INDEX = "index.html";

    private final Path folder;
    private final Workroom workroom;
    /** How each file that the lab may write starts, in the order in which they are put in place. */
    private final Map<String, String> starts = new LinkedHashMap<>();

    private final Set<String> drafted = new HashSet<>();

    /** Makes the folder and checks that it can be used, so that no games are played in vain. */
    public OutputFolder(Path folder) {
        this.folder = folder;
        starts.put(GameRows.NAME, GameRows.START);
        CsvTables.NAMES.forEach(name -> starts.put(name, CsvTables.START));
        starts.put(INDEX, HtmlReport.START);
        starts.put(RESULTS, "{\"format\":1,\"version\":");
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            refuseForeign();
            workroom = Workroom.open(folder, this::error);
            try {
                discardDrafts();
                Files.delete(Files.createFile(draft(RESULTS)));
                if (!Files.isWritable(folder)) {
                    throw new AccessDeniedException(folder.toString());
                }
            } catch (IOException e) {
                workroom.close();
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
        return workroom.folder();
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
    public List<String> write(String json, Map<String, String> tables) throws IOException {
        draft(RESULTS, json);
        for (Map.Entry<String, String> table : tables.entrySet()) {
            draft(table.getKey(), table.getValue());
        }
        List<String> warnings = writePage(Redrawn.from(json, RESULTS));
        for (String name : starts.keySet()) {
            if (!drafted.contains(name) && isOurs(name)) {
                Files.delete(folder.resolve(name));
            }
        }
        return warnings;
    }

    /** Writes the report, and returns warnings for the user. */
    public List<String> writePage(Redrawn report) throws IOException {
        HtmlReport html = new HtmlReport(report.web(), report.version());
        draft(INDEX, html.html());
        publish();
        return html.warnings();
    }

    private void draft(String name, String text) throws IOException {
        try (Writer out = open(name)) {
            out.write(text);
        }
    }

    private Writer open(String name) throws IOException {
        drafted.add(name);
        return new OutputStreamWriter(Files.newOutputStream(draft(name), CREATE_NEW), UTF_8);
    }

    private void publish() throws IOException {
        List<String> names = starts.keySet().stream().filter(drafted::contains).toList();
        for (String name : names) {
            // Without this, a loss of power could leave the new name with half of its content.
            try (FileChannel draft = FileChannel.open(draft(name), WRITE)) {
                draft.force(false);
            }
        }
        refuseForeign();
        for (String name : names) {
            Files.move(draft(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private Path draft(String name) {
        return workroom.folder().resolve(name + ".draft");
    }

    /** Removes this run's drafts, or those of one that was killed. */
    public void discardDrafts() throws IOException {
        for (String name : starts.keySet()) {
            if (Files.isRegularFile(draft(name), NOFOLLOW_LINKS)) {
                Files.deleteIfExists(draft(name));
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (workroom) {
            discardDrafts();
        }
    }

    private void refuseForeign() throws IOException {
        FormatVersion.refusal(start(RESULTS)).ifPresent(problem -> {
            throw error("the " + RESULTS + " here is left alone: " + problem);
        });
        for (String name : starts.keySet()) {
            if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS) && !isOurs(name)) {
                throw error(
                        name + " is there already and was not written by dicelab; move it, or choose another folder");
            }
        }
    }

    private boolean isOurs(String name) throws IOException {
        return squeezed(start(name)).startsWith(squeezed(requireNonNull(starts.get(name))));
    }

    /** Empty unless it is a plain file. The lab makes no links. */
    private String start(String name) throws IOException {
        if (!Files.isRegularFile(folder.resolve(name), NOFOLLOW_LINKS)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(folder.resolve(name))) {
            return new String(in.readNBytes(200), UTF_8);
        }
    }

    /** A checkout may have changed the line ends. */
    private static String squeezed(String text) {
        return text.replaceAll("\\s", "");
    }

    private InputException error(String problem) {
        return new InputException("--out " + folder + ": " + problem);
    }
}
