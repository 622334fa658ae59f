package dev.dicelab.cli.run;

import static java.util.Objects.requireNonNull;

import dev.dicelab.lab.cluster.ClusterWorkers;
import dev.dicelab.lab.run.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Spark's driver where it is in this process, as it is under {@code spark-submit}. Every game then goes to it. */
public final class SubmittedDriver {
    private static @Nullable Supplier<Map.Entry<InputStream, OutputStream>> drivers;

    private SubmittedDriver() {}

    /** Each call of {@code newDriver} gives the line to one. */
    public static void use(Supplier<Map.Entry<InputStream, OutputStream>> newDriver) {
        drivers = newDriver;
    }

    static boolean exists() {
        return drivers != null;
    }

    static Workers start(String master, List<Path> plugins) throws IOException {
        Map.Entry<InputStream, OutputStream> line = requireNonNull(drivers).get();
        return new ClusterWorkers(line.getKey(), line.getValue(), master, plugins, () -> {});
    }
}
