package dev.dicelab.cli;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.experiment.Check;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.Study;
import dev.dicelab.lab.experiment.StudyFile;
import dev.dicelab.lab.results.Results;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.ci.JUnitReport;
import dev.dicelab.reports.ci.MarkdownReport;
import dev.dicelab.reports.ci.ReportFile;
import dev.dicelab.reports.page.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that may give verdicts for CI. */
final class GatingCommands {
    private GatingCommands() {}

    /** A command that may give verdicts, and so has the reports that a CI service shows. */
    abstract static class Gating extends PlayCommand {
        @Option(names = "--junit", paramLabel = "FILE", description = "Write the verdicts as JUnit XML.")
        private @Nullable Path junit;

        @Option(
                names = "--markdown",
                paramLabel = "FILE",
                description = "Write the report as Markdown, for a pull request or a job's summary.")
        private @Nullable Path markdown;

        @Override
        Map<ReportFile, Function<Results, String>> reports(Study study) {
            if (junit != null && !study.hasCheck()) {
                throw new InputException("--junit: this study has no check, and so no verdicts");
            }
            if (junit != null
                    && markdown != null
                    && junit.toAbsolutePath()
                            .normalize()
                            .equals(markdown.toAbsolutePath().normalize())) {
                throw new InputException("--markdown: --junit names the same file");
            }
            Map<ReportFile, Function<Results, String>> reports = new LinkedHashMap<>();
            if (junit != null) {
                reports.put(new ReportFile("--junit", junit, JUnitReport.START), JUnitReport::of);
            }
            if (markdown != null) {
                reports.put(
                        new ReportFile("--markdown", markdown, MarkdownReport.START),
                        results -> MarkdownReport.of(Page.of(results)));
            }
            return reports;
        }
    }

    @Command(name = "check", description = "Give a verdict on each clause of a charter, for CI.")
    static final class CheckCommand extends Gating {
        @Parameters(paramLabel = "PROTOTYPE", arity = "1..*", description = "Built-ins or files.")
        private List<String> prototypes = new ArrayList<>();

        @Option(
                names = "--charter",
                paramLabel = "FILE",
                required = true,
                description = "A file, or a built-in such as combat.")
        private String charter = "";

        @Override
        Study study(Workshop workshop, SharedOptions options, boolean details) {
            if (options.precision().isPresent()) {
                throw new InputException(
                        "--precision: a check plays until each clause is decided; --games sets the most");
            }
            if (wantsGameRows()) {
                throw new InputException("--per-game: a check gives no rows of games; use run");
            }
            return Study.of(new Check(
                    workshop, "", PlayCommands.references(prototypes), Reference.typed("--charter", charter), options));
        }
    }

    @Command(name = "study", description = "Run the experiments of a study file, into one report.")
    static final class StudyCommand extends Gating {
        @Mixin
        private BandOption band = new BandOption();

        @Override
        @Nullable
        WinBand band(Workshop workshop) {
            return band.read(workshop);
        }

        @Parameters(paramLabel = "STUDY", description = "A built-in or a file.")
        private String study = "";

        @Override
        Study study(Workshop workshop, SharedOptions options, boolean details) {
            return StudyFile.read(workshop, Reference.typed("STUDY", study), options, details);
        }
    }
}
