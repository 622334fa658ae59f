package dev.dicelab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs every benchmark in a JVM of its own, and all of them several times over, so that a slow spell of the machine does
 * not fall on one side of a ratio alone.
 */
public final class Benchmarks {
    private static final String SOLVE = "Exact.solve";

    private Benchmarks() {}

    /** Takes the number of rounds, and a pattern for the names of the benchmarks to run. */
    public static void main(String[] args) throws RunnerException {
        int rounds = Integer.parseInt(args[0]);
        String pattern = args[1];
        Readings readings = new Readings();
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            List<RunResult> results = new ArrayList<>(new Runner(options(pattern)
                            .exclude(SOLVE)
                            .mode(Mode.AverageTime)
                            .warmupIterations(3)
                            .measurementIterations(3)
                            .addProfiler(GCProfiler.class)
                            .build())
                    .run());
            if (Pattern.compile(pattern).matcher(SOLVE).find()) {
                results.addAll(new Runner(options(SOLVE)
                                .warmupIterations(0)
                                .measurementIterations(1)
                                .build())
                        .run());
            }
            results.forEach(result -> note(result, readings));
        }
        System.out.print(readings.summary());
    }

    private static ChainedOptionsBuilder options(String pattern) {
        return new OptionsBuilder()
                .include(pattern)
                .forks(1)
                // The launcher's collector and options.
                .jvmArgs("-XX:+UseSerialGC", "@scripts/java.options")
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupTime(TimeValue.seconds(1))
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private static void note(RunResult result, Readings readings) {
        String subject = result.getParams().getParam("subject");
        String name = result.getParams()
                        .getBenchmark()
                        .substring(Benchmarks.class.getPackageName().length() + 1)
                + (subject == null ? "" : " " + subject);
        result.getAggregatedResult().getIterationResults().forEach(iteration -> {
            Result<?> bytes = iteration.getSecondaryResults().get("gc.alloc.rate.norm");
            readings.add(name, iteration.getPrimaryResult().getScore(), bytes == null ? Double.NaN : bytes.getScore());
        });
    }
}
