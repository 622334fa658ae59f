package dev.dicelab.spark;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The class that {@code spark-submit} runs. It unpacks the lab from its own jar, and gives it the command line. */
public final class Submit {
    private static final String PRODUCT = "product/";
    private static final int PIPE_BYTES = 1 << 20;

    /** A process has one Spark at a time, so the next driver waits for the last. */
    private static final Object TURN = new Object();

    private Submit() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        ClassLoader lab = new Isolated(unpack());
        ClassLoader sparks = Thread.currentThread().getContextClassLoader();
        Supplier<Map.Entry<InputStream, OutputStream>> newDriver = () -> start(sparks);
        Thread.currentThread().setContextClassLoader(lab);
        lab.loadClass("dev.dicelab.cli.Main")
                .getMethod("submitted", Supplier.class, String[].class)
                .invoke(null, newDriver, args);
    }

    private static List<Path> unpack() throws IOException {
        Scratch scratch = new Scratch();
        List<Path> jars = new ArrayList<>();
        try (ZipFile own = new ZipFile(new File(Isolated.ownJar()))) {
            for (ZipEntry entry : Collections.list(own.entries())) {
                if (entry.getName().startsWith(PRODUCT) && !entry.isDirectory()) {
                    jars.add(scratch.keep(jars.size() + ".jar", own.getInputStream(entry)));
                }
            }
        }
        return jars;
    }

    /** Returns the lab's ends of the line. */
    private static Map.Entry<InputStream, OutputStream> start(ClassLoader sparks) {
        try {
            PipedInputStream tasks = new PipedInputStream(PIPE_BYTES);
            PipedInputStream answers = new PipedInputStream(PIPE_BYTES);
            OutputStream toDriver = new PipedOutputStream(tasks);
            Driver driver = new Driver(tasks, new PipedOutputStream(answers));
            Thread thread = new Thread(() -> serve(driver), "dicelab-driver");
            thread.setContextClassLoader(sparks);
            thread.start();
            return Map.entry(answers, toDriver);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void serve(Driver driver) {
        synchronized (TURN) {
            try {
                driver.serve(conf -> {}, spark -> {});
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
