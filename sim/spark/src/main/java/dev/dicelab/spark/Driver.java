package dev.dicelab.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Spark's side of the talk with the lab, whose side is {@code dev.dicelab.lab.cluster.DriverLine}. The tasks that are
 * waiting become one Spark job, with a partition each, and each answer goes back as soon as it is there.
 */
final class Driver {
    private static final String GREETING = "dicelab-spark 1";
    private static final int TASK = 1;
    private static final int DONE = 0;
    private static final int BAD_MASTER = 1;
    private static final int FAILED = 2;

    /** A job costs more than a task, so tasks that come this close together share one. */
    private static final int GATHER_MILLIS = 5;

    private final DataInputStream in;
    private final DataOutputStream out;
    /** Spark's scheduler hands the answers over, and must not wait for the lab to read them. */
    private final ExecutorService writer = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new ThreadPoolExecutor.DiscardPolicy());

    Driver(InputStream from, OutputStream to) {
        in = new DataInputStream(new BufferedInputStream(from));
        out = new DataOutputStream(new BufferedOutputStream(to));
    }

    /** Returns when the lab has hung up, and Spark has stopped. */
    void serve(Consumer<SparkConf> settings, Consumer<JavaSparkContext> started) throws InterruptedException {
        try (out) {
            out.writeUTF(GREETING);
            out.flush();
            SparkConf conf = Settings.of(in.readUTF());
            settings.accept(conf);
            List<Path> product = paths();
            List<Path> plugins = paths();
            JavaSparkContext spark;
            PartitionTask task;
            try {
                spark = new JavaSparkContext(conf);
                started.accept(spark);
                Scratch scratch = new Scratch();
                task = new PartitionTask(ship(spark, scratch, "lab", product), ship(spark, scratch, "plugin", plugins));
            } catch (Exception e) {
                // Scala throws checked exceptions without declaring them.
                String problem = reason(e);
                reply(
                        problem.startsWith("Could not parse Master URL") ? BAD_MASTER : FAILED,
                        0,
                        problem.getBytes(UTF_8));
                return;
            }
            try (spark) {
                reply(DONE, spark.defaultParallelism(), new byte[0]);
                relay(spark, task);
            }
        } catch (IOException | IllegalStateException ended) {
            // Either the lab is gone, or Spark has stopped and logged why. Hanging up is all that is left to do.
        } finally {
            writer.shutdownNow();
        }
    }

    private List<Path> paths() throws IOException {
        List<Path> paths = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            paths.add(Path.of(in.readUTF()));
        }
        return paths;
    }

    /** Copies are shipped: their names cannot clash, and an executor that joins late gets them as they were. */
    private static List<String> ship(JavaSparkContext spark, Scratch scratch, String kind, List<Path> jars)
            throws IOException {
        List<String> names = new ArrayList<>();
        for (Path jar : jars) {
            if (!Files.isRegularFile(jar)) {
                throw new IOException(jar + " is no jar, and only jars can be sent to the executors");
            }
            String name = "dicelab-" + kind + "-" + names.size() + ".jar";
            try (InputStream content = Files.newInputStream(jar)) {
                spark.addFile(scratch.keep(name, content).toUri().toString());
            }
            names.add(name);
        }
        return List.copyOf(names);
    }

    private void relay(JavaSparkContext spark, PartitionTask task) throws IOException, InterruptedException {
        Map<Long, byte[]> waiting = new LinkedHashMap<>();
        for (int kind = in.read(); kind >= 0; kind = in.read()) {
            if (kind == TASK) {
                waiting.put(in.readLong(), in.readNBytes(in.readInt()));
            } else {
                waiting.clear();
                spark.cancelAllJobs();
            }
            if (in.available() == 0 && !waiting.isEmpty()) {
                Thread.sleep(GATHER_MILLIS);
                if (in.available() == 0 || waiting.size() >= spark.defaultParallelism()) {
                    submit(spark, task, List.copyOf(waiting.keySet()), List.copyOf(waiting.values()));
                    waiting.clear();
                }
            }
        }
    }

    private void submit(JavaSparkContext spark, PartitionTask task, List<Long> ids, List<byte[]> tasks) {
        List<Object> partitions =
                IntStream.range(0, ids.size()).<Object>mapToObj(i -> i).toList();
        Consumer<Throwable> giveUp = failure ->
                ids.forEach(id -> answer(id, FAILED, 1, reason(failure).getBytes(UTF_8)));
        try {
            spark.sc()
                    .submitJob(
                            spark.parallelize(tasks, tasks.size()).rdd(),
                            task,
                            CollectionConverters.asScala(partitions).toSeq(),
                            (partition, played) -> {
                                answer(ids.get((Integer) partition), DONE, spark.defaultParallelism(), played);
                                return BoxedUnit.UNIT;
                            },
                            () -> BoxedUnit.UNIT)
                    .onComplete(
                            outcome -> {
                                if (outcome.isFailure()) {
                                    giveUp.accept(outcome.failed().get());
                                }
                                return BoxedUnit.UNIT;
                            },
                            ExecutionContext.global());
        } catch (IllegalStateException stopped) {
            giveUp.accept(stopped);
        }
    }

    private void answer(long id, int status, int slots, byte[] content) {
        writer.execute(() -> {
            try {
                out.writeLong(id);
                reply(status, slots, content);
            } catch (IOException labIsGone) {
                // The end of the input says so too, and stops the driver.
            }
        });
    }

    private void reply(int status, int slots, byte[] content) throws IOException {
        out.writeByte(status);
        out.writeInt(slots);
        out.writeInt(content.length);
        out.write(content);
        out.flush();
    }

    /** Spark puts whole stack traces into its messages. */
    private static String reason(Throwable failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse(failure.toString());
    }
}
