package dev.dicelab.cli;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.reports.OutputFolder;
import dev.dicelab.reports.Redrawn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code report}. */
@Command(name = "report", description = "Draw a report again from stored results, without playing.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReportCommand implements Callable<Integer> {
    private static final int MAX_BYTES = 512 << 20;

    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "RESULTS", description = "A results.json, or the folder that holds one.")
    private Path given;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Write results.json, CSV tables and index.html into DIR. Default: only index.html, beside RESULTS.")
    private @Nullable Path out;

    @Option(names = "--explain", description = "Print all figures.")
    private boolean explain;

    @Override
    public Integer call() throws IOException {
        Path file = Files.isDirectory(given) ? given.resolve(OutputFolder.RESULTS) : given;
        String json = TextFile.readAsWritten(file, MAX_BYTES);
        Redrawn report;
        String summary;
        try {
            report = Redrawn.from(json, file.toString());
            summary = main.streams.text(report.terminal().apply(explain), explain);
        } catch (IndexOutOfBoundsException
                | NoSuchElementException
                | IllegalArgumentException
                | ArithmeticException e) {
            throw new InputException(file + ": the parts of these results do not fit together; was the file edited?");
        }
        Path folder = out == null ? file.toAbsolutePath().resolveSibling("") : out;
        Path theirs = folder.resolve(OutputFolder.RESULTS);
        boolean inPlace = Files.exists(theirs) && Files.isSameFile(theirs, file);
        if (out == null && !inPlace && Files.exists(theirs)) {
            throw new InputException(
                    file + ": the report in its folder belongs to the results.json there; give --out DIR");
        }
        try (OutputFolder target = new OutputFolder(folder)) {
            List<String> problems = out == null || inPlace
                    ? target.writePage(report)
                    : target.write(json, report.tables().get());
            main.streams.print(summary);
            report.warnings().forEach(main.streams::warn);
            problems.forEach(main.streams::warn);
            main.streams.pointTo(target);
        }
        return Main.DONE;
    }
}
