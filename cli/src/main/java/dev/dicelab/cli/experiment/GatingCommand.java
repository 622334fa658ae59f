package dev.dicelab.cli.experiment;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.study.Study;
import dev.dicelab.reports.ci.ReportFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that may give verdicts, and so has the reports that a CI service shows. */
abstract class GatingCommand extends ExperimentCommand {
    @Option(names = "--junit", paramLabel = "FILE", description = "Write the verdicts as JUnit XML.")
    private @Nullable Path junit;

    @Option(
            names = "--markdown",
            paramLabel = "FILE",
            description = "Write the report as Markdown, for a pull request or a job's summary.")
    private @Nullable Path markdown;

    @Override
    List<ReportFile> reports(Study study) {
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
        List<ReportFile> reports = new ArrayList<>();
        if (junit != null) {
            reports.add(new ReportFile(ReportFile.Kind.JUNIT, junit));
        }
        if (markdown != null) {
            reports.add(new ReportFile(ReportFile.Kind.MARKDOWN, markdown));
        }
        return reports;
    }
}
