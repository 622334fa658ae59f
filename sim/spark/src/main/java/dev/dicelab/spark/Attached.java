package dev.dicelab.spark;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.spark.api.java.JavaSparkContext;

/** The driver that {@code --spark} starts, which talks to the lab over its standard input and output. */
public final class Attached {
    /** Hooks of a lower priority run later, and Spark stops in one of Hadoop's at 40. */
    private static final int AFTER_SPARK = 0;

    private Attached() {}

    public static void main(String[] args) throws InterruptedException {
        System.setOut(System.err);
        // Ctrl-C reaches this process too, and Spark's complaints as it stops would bury the lab's partial results.
        Runtime.getRuntime().addShutdownHook(new Thread(System.err::close));
        new Driver(System.in, new FileOutputStream(FileDescriptor.out))
                .serve(conf -> conf.setJars(new String[] {Isolated.ownJar().toString()}), Attached::tidyAfter);
        System.exit(0);
    }

    /** The executors of a local cluster leave their copies of all the jars in Spark's home. */
    private static void tidyAfter(JavaSparkContext spark) {
        if (spark.master().startsWith("local-cluster")) {
            File copies =
                    new File(System.getenv("SPARK_HOME"), "work/" + spark.sc().applicationId());
            ShutdownHookManager.get().addShutdownHook(() -> FileUtils.deleteQuietly(copies), AFTER_SPARK);
        }
    }
}
