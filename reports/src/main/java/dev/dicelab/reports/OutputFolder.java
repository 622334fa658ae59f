package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.reports.csv.CsvTables;
import dev.dicelab.reports.csv.GameRows;
import dev.dicelab.reports.html.HtmlReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The folder of {@code --out}. A file appears whole or not at all, and only a file that starts as one of the lab's own
 * is ever replaced.
 */
public final class OutputFolder {
    public static final String RESULTS = "results.json";
    private static final String INDEX = "index.html";

    private final Path folder;
    /** How each file that the lab may write starts. */
    private final Map<String, String> starts = new LinkedHashMap<>();

    private final Set<String> written = new HashSet<>();

    /** Makes the folder and checks that it can be used, so that no games are played in vain. */
    public OutputFolder(Path folder) {
        this.folder = folder;
        starts.put(RESULTS, "{\"format\":1,\"version\":");
        starts.put(INDEX, HtmlReport.START);
        starts.put(GameRows.NAME, GameRows.START);
        CsvTables.NAMES.forEach(name -> starts.put(name, CsvTables.START));
        try {
            Files.createDirectories(folder);
            Files.delete(Files.createTempFile(folder, ".dicelab", ".tmp"));
            for (String name : starts.keySet()) {
                refuseForeign(name);
            }
        } catch (IOException e) {
            throw error("cannot write here: " + TextFile.reason(e));
        }
    }

    public Path index() {
        return folder.resolve(INDEX);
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
        if (written.contains(GameRows.NAME)) {
            publish(GameRows.NAME);
        }
        write(RESULTS, json);
        for (Map.Entry<String, String> table : tables.entrySet()) {
            write(table.getKey(), table.getValue());
        }
        List<String> warnings = writePage(Redrawn.from(json, RESULTS));
        for (String name : starts.keySet()) {
            if (!written.contains(name) && isOurs(name)) {
                Files.delete(folder.resolve(name));
            }
        }
        return warnings;
    }

    /** Writes the report alone, and returns warnings for the user. */
    public List<String> writePage(Redrawn report) throws IOException {
        HtmlReport html = new HtmlReport(report.web(), report.version());
        write(INDEX, html.html());
        return html.warnings();
    }

    private void write(String name, String text) throws IOException {
        try (Writer out = open(name)) {
            out.write(text);
        }
        publish(name);
    }

    private Writer open(String name) throws IOException {
        written.add(name);
        draft(name).toFile().deleteOnExit();
        return new OutputStreamWriter(Files.newOutputStream(draft(name)), UTF_8);
    }

    private void publish(String name) throws IOException {
        refuseForeign(name);
        Files.move(draft(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private Path draft(String name) {
        return folder.resolve("." + name + "." + ProcessHandle.current().pid() + ".tmp");
    }

    private void refuseForeign(String name) throws IOException {
        if (Files.exists(folder.resolve(name)) && !isOurs(name)) {
            throw error(name + " is there already and was not written by dicelab; move it, or choose another folder");
        }
    }

    private boolean isOurs(String name) throws IOException {
        if (!Files.isRegularFile(folder.resolve(name))) {
            return false;
        }
        try (InputStream in = Files.newInputStream(folder.resolve(name))) {
            return squeezed(new String(in.readNBytes(200), UTF_8))
                    .startsWith(squeezed(requireNonNull(starts.get(name))));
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
