package dev.dicelab.cli;

import dev.dicelab.cli.run.SubmittedDriver;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.Supplier;

/** The entry point under {@code spark-submit}. */
public final class Submitted {

    private Submitted() {}

    /** Called by name, from outside the lab's class loader. Each call of {@code newDriver} gives the line to one. */
    public static void enter(Supplier<Map.Entry<InputStream, OutputStream>> newDriver, String[] args) {
        SubmittedDriver.use(newDriver);
        Main.main(args);
    }
}
