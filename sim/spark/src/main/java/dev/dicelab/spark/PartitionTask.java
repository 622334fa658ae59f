package dev.dicelab.spark;

import java.io.Serializable;
import java.net.MalformedURLException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.spark.SparkFiles;
import scala.Function1;
import scala.collection.Iterator;

/**
 * What an executor does with a partition, which holds one task of the lab's.
 *
 * @param product the names of the lab's jars among Spark's files
 * @param plugins those of the user's
 */
record PartitionTask(List<String> product, List<String> plugins)
        implements Function1<Iterator<byte[]>, byte[]>, Serializable {
    /** The lab is loaded once in each executor, so that its code warms up once. */
    private static final Map<List<Path>, UnaryOperator<byte[]>> PERFORMERS = new ConcurrentHashMap<>();

    @Override
    public byte[] apply(Iterator<byte[]> partition) {
        return PERFORMERS.computeIfAbsent(fetched(product), this::load).apply(partition.next());
    }

    @SuppressWarnings("unchecked")
    private UnaryOperator<byte[]> load(List<Path> jars) {
        Thread thread = Thread.currentThread();
        ClassLoader sparks = thread.getContextClassLoader();
        try {
            ClassLoader lab = new Isolated(jars);
            // This is where ServiceLoader looks for games and policies.
            thread.setContextClassLoader(lab);
            return (UnaryOperator<byte[]>) lab.loadClass("dev.dicelab.lab.cluster.TaskRunner")
                    .getConstructor(List.class)
                    .newInstance(fetched(plugins));
        } catch (ReflectiveOperationException | MalformedURLException e) {
            throw new IllegalStateException("the lab could not be loaded on this executor", e);
        } finally {
            thread.setContextClassLoader(sparks);
        }
    }

    private static List<Path> fetched(List<String> names) {
        return names.stream().map(name -> Path.of(SparkFiles.get(name))).toList();
    }
}
