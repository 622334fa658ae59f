package dev.dicelab.cli.experiment;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.ForceOption;
import dev.dicelab.cli.invocation.Subcommand;
import dev.dicelab.core.settings.FilesRead;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.reports.OutputFolder;
import dev.dicelab.reports.Overwrite;
import dev.dicelab.reports.StoredReport;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Draw a report again from stored results, without playing.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ReportCommand extends Subcommand {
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

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        try (Overwrite overwrite = force.begin()) {
            return draw(Files.isDirectory(given) ? given.resolve(OutputFolder.RESULTS) : given, overwrite);
        }
    }

    private int draw(Path file, Overwrite overwrite) throws IOException {
        FilesRead.note(file);
        StoredReport report = StoredReport.from(file);
        String summary = main.streams.text(report.terminal().apply(explain), explain);
        Path folder = out == null ? file.toAbsolutePath().resolveSibling("") : out;
        Path theirs = folder.resolve(OutputFolder.RESULTS);
        boolean inPlace = Files.exists(theirs) && Files.isSameFile(theirs, file);
        if (out == null && !inPlace && Files.exists(theirs)) {
            throw new InputException(
                    file + ": the report in its folder belongs to the results.json there; give --out DIR");
        }
        boolean pageOnly = out == null || inPlace;
        if (!pageOnly && !Files.isRegularFile(file)) {
            throw new InputException(file + ": the results are copied into --out DIR, so they must be a file");
        }
        try (OutputFolder target =
                pageOnly ? OutputFolder.forPage(folder, overwrite) : new OutputFolder(folder, overwrite)) {
            if (!pageOnly) {
                target.draftResults(text -> copy(file, text), report.tables().get());
            }
            List<String> problems = target.writePage(report);
            main.streams.print(summary);
            report.warnings().forEach(main.streams::warn);
            problems.forEach(main.streams::warn);
            main.streams.pointTo(target);
        }
        return ExitCode.DONE;
    }

    private static void copy(Path file, Writer to) throws IOException {
        try (Reader from = TextFile.reader(Files.newInputStream(file))) {
            from.transferTo(to);
        }
    }
}
