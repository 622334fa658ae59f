package dev.dicelab.cli.run;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Extensions;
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

    public WorkerChoice choice(Extensions extensions) {
        int count = threads == null
                ? Runtime.getRuntime().availableProcessors()
                : Setting.option("--threads", threads).integer(1, MAX_THREADS);
        return WorkerChoice.of(count, spark, extensions);
    }
}
