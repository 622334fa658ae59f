package dev.dicelab.cli.run;

import dev.dicelab.cli.invocation.ExitCode;
import dev.dicelab.cli.invocation.ExtensionOptions;
import dev.dicelab.cli.invocation.Streams;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.TextFile;
import dev.dicelab.core.settings.Words;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.cluster.ClusterFailure;
import dev.dicelab.lab.plugin.PluginFault;
import dev.dicelab.lab.run.GameFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why a run stopped halfway, and how to go on. Each method returns the exit code. */
public record FailureMessages(
        Streams streams, CellFactory factory, @Nullable Path out) {
    /** A stack that overflowed has a thousand. */
    private static final int MOST_FRAMES = 12;

    /** The exception is the failure, or the bad input that it was reported as. */
    public int ofGame(RuntimeException reported, GameFailure failure) {
        Optional<String> ofPlugin = pluginFault(failure.thrown());
        boolean badInput = reported instanceof InputException || ofPlugin.isPresent();
        String again = failure.game().isEmpty()
                ? ""
                : "; to see it again: "
                        + ReplayLine.of(
                                factory,
                                failure.cell(),
                                failure.seed(),
                                failure.game().getAsLong());
        streams.say("error: " + ofPlugin.map(fault -> told(failure, fault)).orElse(reported.getMessage()) + again);
        if (!badInput) {
            Stream.of(failure.thrown().getStackTrace())
                    .limit(MOST_FRAMES)
                    .forEach(frame -> streams.say("    at " + frame));
        }
        if (out != null) {
            streams.say("The games that finished before it are saved in " + out + ".");
        }
        return badInput ? ExitCode.BAD_INPUT : ExitCode.FAILED;
    }

    private Optional<String> pluginFault(Throwable thrown) {
        return PluginFault.of(thrown, factory.extensions().plugins());
    }

    private static String told(GameFailure failure, String fault) {
        return failure.cell().variant() + ": " + fault
                + " (seed " + Words.quote(failure.seed())
                + (failure.game().isPresent() ? ", game " + failure.game().getAsLong() : "") + ")";
    }

    /** What to do to go on from the saved games. */
    static String howToGoOn(Extensions extensions) {
        return extensions.commands() && !extensions.sameProgram()
                ? "the same command with " + ExtensionOptions.SAME_PROGRAM
                        + " goes on from there, if the program has not changed"
                : "the same command goes on from there";
    }

    public int ofDisk(IOException failure) {
        Optional<String> ofPlugin = pluginFault(failure);
        if (ofPlugin.isPresent()) {
            throw new InputException(ofPlugin.get(), failure);
        }
        return ofTool("the output could not be written: " + TextFile.reason(failure));
    }

    public int ofCluster(ClusterFailure failure) {
        return ofTool(String.valueOf(failure.getMessage()));
    }

    private int ofTool(String problem) {
        streams.say("error: " + problem);
        if (out != null) {
            streams.say("The games saved in " + out + " are kept: once that is mended, "
                    + howToGoOn(factory.extensions()) + ".");
        }
        return ExitCode.FAILED;
    }
}
