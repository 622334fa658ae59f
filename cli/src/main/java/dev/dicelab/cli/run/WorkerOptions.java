package dev.dicelab.cli.run;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.lab.run.ThreadWorkers;
import dev.dicelab.lab.run.Workers;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where games are played. */
public final class WorkerOptions {
    private static final int MAX_THREADS = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores. It never changes a result.")
    private @Nullable String threads;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Play on Apache Spark, such as spark://HOST:7077. It never changes a result.")
    private @Nullable String spark;

    /** Checks the choice along with the other options. The workers are to be started only when all is well. */
    public IOSupplier<Workers> choice(Extensions extensions) {
        int count = threads == null
                ? Runtime.getRuntime().availableProcessors()
                : Setting.option("--threads", threads).integer(1, MAX_THREADS);
        String master = spark;
        if (master == null && !SubmittedDriver.exists()) {
            return () -> new ThreadWorkers(count);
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
