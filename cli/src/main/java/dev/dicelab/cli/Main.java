package dev.dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.Workshop;
import dev.dicelab.lab.results.Results;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, and the one place where failures become messages and exit codes. */
@Command(
        name = "dicelab",
        description = "Plays seeded games under scripted policies, and says what the results show.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100,
        sortOptions = false,
        subcommands = {
            PlayCommands.RunCommand.class,
            PlayCommands.AblateCommand.class,
            PlayCommands.CardsCommand.class,
            PlayCommands.SweepCommand.class,
            PlayCommands.TuneCommand.class,
            PlayCommands.TournamentCommand.class,
            GatingCommands.CheckCommand.class,
            GatingCommands.StudyCommand.class,
            PlayCommands.SolveCommand.class,
            GameCommands.ReplayCommand.class,
            GameCommands.PlayYourselfCommand.class,
            ConformCommand.class,
            DiceCommands.OddsCommand.class,
            DiceCommands.RollCommand.class,
            ReportCommand.class,
            ListCommand.class,
            ShowCommand.class
        })
public final class Main {
    static final int DONE = 0;
    static final int ANSWER_IS_NO = 1;
    static final int BAD_INPUT = 2;
    static final int UNDECIDED = 3;
    static final int FAILED = 4;

    final Streams streams;

    final List<String> args;

    @Mixin
    private final ExtensionOptions extensions = new ExtensionOptions();

    /** What the command found, if it played games. */
    @Nullable
    Results results;

    private Main(Streams streams, List<String> args) {
        this.args = args;
        this.streams = streams;
    }

    Workshop workshop() {
        return extensions.workshop();
    }

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
        PrintWriter err =
                new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8), true);
        // Java cannot ask whether a stream is a terminal, so the launcher says.
        System.exit(run(
                new Streams(
                        System.in,
                        out,
                        err,
                        Boolean.getBoolean("dicelab.terminal"),
                        Boolean.getBoolean("dicelab.colour")),
                args));
    }

    /** Runs one command line, and returns its exit code. */
    static int run(Streams streams, String... args) {
        Main main = new Main(streams, List.of(args));
        try (main.extensions) {
            return new CommandLine(main)
                    .setOut(new PrintWriter(streams.out()))
                    .setErr(streams.err())
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((e, given) -> usage(streams, e))
                    .setExecutionExceptionHandler((e, command, parsed) -> failure(streams, e))
                    .execute(args);
        } catch (RuntimeException | Error e) {
            return failure(streams, e);
        }
    }

    private static int usage(Streams streams, ParameterException problem) {
        String hint = "";
        if (problem instanceof UnmatchedArgumentException unmatched) {
            List<String> valid =
                    new ArrayList<>(problem.getCommandLine().getSubcommands().keySet());
            valid.addAll(problem.getCommandLine().getCommandSpec().optionsMap().keySet());
            hint = unmatched.getUnmatched().stream()
                    .findFirst()
                    .flatMap(word -> Words.likely(word, valid))
                    .map(near -> "; did you mean '" + near + "'?")
                    .orElse("");
        }
        streams.say("error: " + problem.getMessage() + hint + " (see '"
                + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help')");
        return BAD_INPUT;
    }

    private static int failure(Streams streams, Throwable failure) {
        Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
        if (cause instanceof InputException) {
            streams.say("error: " + cause.getMessage());
            return BAD_INPUT;
        }
        if (cause instanceof IOException writing) {
            streams.say("error: the output could not be written: " + TextFile.reason(writing));
        } else {
            streams.say("error: dicelab itself failed; this is no fault of your files");
            failure.printStackTrace(streams.err());
        }
        return FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"dicelab " + Results.productVersion()};
        }
    }
}
