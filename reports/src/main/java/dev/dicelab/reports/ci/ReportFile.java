package dev.dicelab.reports.ci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** The file of {@code --junit} or {@code --markdown}. It replaces nothing but an empty file or an earlier report. */
public final class ReportFile {
    private final Path file;

    /** Checks that the file can be written, so that no games are played in vain. */
    public ReportFile(String option, Path file, String start) {
        this.file = file;
        Function<String, InputException> error = problem -> new InputException(option + " " + file + ": " + problem);
        try {
            if (Files.isDirectory(file)) {
                throw error.apply("this is a folder; name a file");
            }
            if (Files.isRegularFile(file) && Files.size(file) > 0 && !startsWith(start)) {
                throw error.apply("this is there already and is not such a report; choose another name");
            }
            Path folder = requireNonNull(file.toAbsolutePath().getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            // An earlier report must not outlive a run that stops halfway. A pipe is opened only once.
            if (!Files.exists(file) || Files.isRegularFile(file)) {
                write("");
            }
        } catch (IOException e) {
            throw error.apply("cannot write here: " + TextFile.reason(e));
        }
    }

    /** In place, since a CI service may hold the file open or name a pipe. If only a part fits, it is left empty. */
    public void write(String text) throws IOException {
        try {
            Files.write(file, text.getBytes(UTF_8));
        } catch (IOException e) {
            if (Files.isRegularFile(file)) {
                Files.write(file, new byte[0]);
            }
            throw e;
        }
    }

    private boolean startsWith(String start) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(200), UTF_8).replace("\r", "").startsWith(start);
        }
    }
}
