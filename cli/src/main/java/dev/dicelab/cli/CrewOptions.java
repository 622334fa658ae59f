package dev.dicelab.cli;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Extensions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where games are played. */
final class CrewOptions {
    private static final int MAX_THREADS = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores. It never changes a result.")
    private @Nullable String threads;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Play on Apache Spark, such as spark://HOST:7077. It never changes a result.")
    private @Nullable String spark;

    CrewChoice choice(Extensions extensions) {
        int workers = threads == null
                ? Runtime.getRuntime().availableProcessors()
                : Setting.option("--threads", threads).integer(1, MAX_THREADS);
        return CrewChoice.of(workers, spark, extensions);
    }
}
