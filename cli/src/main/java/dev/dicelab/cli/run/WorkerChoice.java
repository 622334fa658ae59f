package dev.dicelab.cli.run;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.run.ThreadWorkers;
import dev.dicelab.lab.run.Workers;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Who is to play a command's games: checked with the other options, and started only when all is well. */
@FunctionalInterface
public interface WorkerChoice {
    Workers start() throws IOException;

    static WorkerChoice of(int threads, @Nullable String master, Extensions extensions) {
        if (master == null && !SubmittedDriver.exists()) {
            return () -> new ThreadWorkers(threads);
        }
        if (extensions.commands()) {
            throw new InputException(
                    "--allow-command: a game that a program plays cannot be sent to Spark; run it on this machine");
        }
        if (master == null || SubmittedDriver.exists()) {
            return () -> SubmittedDriver.start(master == null ? "" : master, extensions.plugins());
        }
        SparkLaunch launch = SparkLaunch.find(master);
        return () -> launch.start(extensions.plugins());
    }
}
