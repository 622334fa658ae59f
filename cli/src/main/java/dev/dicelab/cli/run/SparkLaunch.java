package dev.dicelab.cli.run;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cluster.ClusterWorkers;
import dev.dicelab.lab.run.Workers;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Starts Spark's driver for {@code --spark}. It gets a process of its own, since it needs other options for Java, and
 * other versions of libraries, than the lab does.
 *
 * @param home the folder with {@code dicelab-spark.jar}, and with Spark in {@code jars}
 */
record SparkLaunch(Path home, String master) {
    private static final String JAR = "dicelab-spark.jar";
    private static final String HOME_VARIABLE = "DICELAB_SPARK";
    private static final int SECONDS_TO_STOP = 20;

    /** Looks in the folder that the environment names, or else where the build puts it. */
    static SparkLaunch find(String master) {
        // Spark would open its ports before it found the master wrong.
        if (!master.matches("local(-cluster)?(\\[.+])?|spark://.+")) {
            throw new InputException(
                    "--spark " + master
                            + ": expected a master such as local[4] or spark://HOST:7077; for YARN or Kubernetes, use spark-submit");
        }
        String named = System.getenv(HOME_VARIABLE);
        Path home =
                named == null || named.isEmpty() ? ownJar().resolveSibling("../../sim/spark/target") : Path.of(named);
        if (!Files.isRegularFile(home.resolve(JAR)) || !Files.isDirectory(home.resolve("jars"))) {
            throw new InputException("--spark: Spark is not part of this dicelab"
                    + (named == null || named.isEmpty() ? "" : ", nor in " + named)
                    + ". To get it, run 'mvn -Pspark -Dquick -DskipTests clean package' in dicelab's sources; any other copy"
                    + " of dicelab then finds it if " + HOME_VARIABLE + " names their folder sim/spark/target");
        }
        return new SparkLaunch(home.toAbsolutePath().normalize(), master);
    }

    private static Path ownJar() {
        return Path.of(URI.create(SparkLaunch.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    Workers start(List<Path> plugins) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Standard output is the line to the lab, so Java must keep off it.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-Dlog4j2.configurationFile="
                        + home.resolve("driver-log.properties").toUri(),
                "@" + home.resolve("driver.options")));
        Stream.of(System.getenv().getOrDefault("DICELAB_SPARK_OPTS", "").split("\\s+"))
                .filter(option -> !option.isEmpty())
                .forEach(command::add);
        command.addAll(List.of(
                "-cp",
                home.resolve(JAR) + File.pathSeparator + home.resolve("jars") + File.separator + "*",
                "dev.dicelab.spark.Attached"));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        if (master.matches("local.*|spark://(127\\.0\\.0\\.1|localhost):\\d+")) {
            builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        }
        if (master.startsWith("local-cluster")) {
            builder.environment().put("SPARK_HOME", home.toString());
            builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        }
        Process driver = builder.start();
        try {
            return new ClusterWorkers(
                    driver.getInputStream(), driver.getOutputStream(), master, plugins, () -> awaitEnd(driver));
        } catch (IOException | RuntimeException e) {
            driver.destroy();
            throw e;
        }
    }

    private static void awaitEnd(Process driver) {
        try {
            if (!driver.waitFor(SECONDS_TO_STOP, TimeUnit.SECONDS)) {
                driver.destroyForcibly();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
