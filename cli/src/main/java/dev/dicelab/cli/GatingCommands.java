package dev.dicelab.cli;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.experiment.Check;
import dev.dicelab.lab.experiment.SharedOptions;
import dev.dicelab.lab.experiment.Study;
import dev.dicelab.lab.experiment.StudyFile;
import dev.dicelab.lab.results.WinBand;
import dev.dicelab.reports.ci.ReportFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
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

    /** Withdraws the earlier reports before the options are parsed, since even that can fail. */
    static final class Withdrawal implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's type.
        public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            List<String> words = new ArrayList<>(args);
            Collections.reverse(words);
            if (Collections.disjoint(words, List.of("--help", "-h", "--version", "-V"))) {
                for (ReportFile.Kind kind : ReportFile.Kind.values()) {
                    values(words, kind.option()).forEach(file -> new ReportFile(kind, file).withdraw());
                }
            }
            return false;
        }

        private static Stream<Path> values(List<String> words, String option) {
            return IntStream.range(0, words.size())
                    .mapToObj(i -> words.get(i).startsWith(option + "=")
                            ? words.get(i).substring(option.length() + 1)
                            : i > 0 && words.get(i - 1).equals(option) ? words.get(i) : "")
                    .map(File::new)
                    .filter(File::isFile)
                    .map(File::toPath);
        }
    }

    @Command(
            name = "check",
            preprocessor = Withdrawal.class,
            description = "Give a verdict on each clause of a charter, for CI.")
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

    @Command(
            name = "study",
            preprocessor = Withdrawal.class,
            description = "Run the experiments of a study file, into one report.")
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
