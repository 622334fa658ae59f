package dev.dicelab.lab.cluster;

import dev.dicelab.core.settings.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The lab's side of the talk with the Spark driver, whose side is {@code dev.dicelab.spark.Driver}. The driver greets,
 * is told the master and the jars, and says whether it could start. From then on tasks go out and answers come back, in
 * any order. The driver stops when the line is closed, and so also when this process is killed.
 */
final class DriverLine implements AutoCloseable {
    private static final String GREETING = "dicelab-spark 1";
    private static final int TASK = 1;
    private static final int CANCEL = 2;
    private static final int DONE = 0;
    private static final int BAD_MASTER = 1;

    private final DataInputStream in;
    private final DataOutputStream out;
    private final Map<Long, CompletableFuture<byte[]>> awaited = new ConcurrentHashMap<>();
    private volatile boolean lost;
    private volatile int slots;
    private long sent;

    /** An empty master is the one that the driver was given. */
    DriverLine(InputStream from, OutputStream to, String master, Collection<Path> product, List<Path> plugins) {
        in = new DataInputStream(new BufferedInputStream(from));
        out = new DataOutputStream(new BufferedOutputStream(to));
        try {
            if (!in.readUTF().equals(GREETING)) {
                throw new ClusterFailure("dicelab-spark.jar is from another release; build it again");
            }
            out.writeUTF(master);
            write(product);
            write(plugins);
            out.flush();
            int status = in.readByte();
            slots = in.readInt();
            String problem = text(bytes());
            if (status == BAD_MASTER) {
                throw new InputException("--spark " + master + ": " + problem);
            }
            if (status != DONE) {
                throw new ClusterFailure("Spark did not start: " + problem);
            }
        } catch (IOException e) {
            throw new ClusterFailure("Spark's driver ended before it had started");
        }
        Thread listener = new Thread(this::listen, "dicelab-cluster");
        listener.setDaemon(true);
        listener.start();
    }

    private void write(Collection<Path> files) throws IOException {
        out.writeInt(files.size());
        for (Path file : files) {
            out.writeUTF(file.toAbsolutePath().toString());
        }
    }

    /** How many tasks the cluster could play at once, when it last spoke. */
    int slots() {
        return slots;
    }

    /** The answer fails with a {@link ClusterFailure} if Spark gives the task up. */
    CompletableFuture<byte[]> send(byte[] task) {
        CompletableFuture<byte[]> answer = new CompletableFuture<>();
        long id = sent++;
        awaited.put(id, answer);
        try {
            out.writeByte(TASK);
            out.writeLong(id);
            out.writeInt(task.length);
            out.write(task);
            out.flush();
        } catch (IOException e) {
            hangUp();
        }
        if (lost) {
            hangUp();
        }
        return answer;
    }

    void cancelAll() {
        if (!awaited.isEmpty()) {
            awaited.clear();
            try {
                out.writeByte(CANCEL);
                out.flush();
            } catch (IOException e) {
                hangUp();
            }
        }
    }

    private void listen() {
        try {
            while (true) {
                long id = in.readLong();
                int status = in.readByte();
                slots = in.readInt();
                byte[] content = bytes();
                CompletableFuture<byte[]> answer = awaited.remove(id);
                if (answer != null && status == DONE) {
                    answer.complete(content);
                } else if (answer != null) {
                    answer.completeExceptionally(new ClusterFailure("Spark gave up: " + text(content)));
                }
            }
        } catch (IOException ended) {
            hangUp();
        }
    }

    private void hangUp() {
        lost = true;
        awaited.values().forEach(answer -> answer.completeExceptionally(new ClusterFailure("Spark's driver ended")));
    }

    private byte[] bytes() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            hangUp();
        }
    }
}
