package dev.dicelab.cli;

import static java.util.Objects.requireNonNull;

import dev.dicelab.lab.cluster.ClusterCrew;
import dev.dicelab.lab.run.Crew;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entry point under {@code spark-submit}, where the driver is in this process and every game goes to it. */
public final class Submitted {
    private static @Nullable Supplier<Map.Entry<InputStream, OutputStream>> drivers;

    private Submitted() {}

    /** Called by name, from outside the lab's class loader. Each call of {@code newDriver} gives the line to one. */
    public static void enter(Supplier<Map.Entry<InputStream, OutputStream>> newDriver, String[] args) {
        drivers = newDriver;
        Main.main(args);
    }

    static boolean isSo() {
        return drivers != null;
    }

    static Crew start(String master, List<Path> plugins) throws IOException {
        Map.Entry<InputStream, OutputStream> line = requireNonNull(drivers).get();
        return new ClusterCrew(line.getKey(), line.getValue(), master, plugins, () -> {});
    }
}
