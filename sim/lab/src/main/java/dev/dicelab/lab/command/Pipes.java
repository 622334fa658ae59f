package dev.dicelab.lab.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Lines to and from a running program. Each pipe has a thread of its own, so whatever the program does or fails to do,
 * the caller waits no longer than the timeout, and memory stays bounded.
 */
final class Pipes {
    private static final int MAX_LINE_BYTES = 1 << 20;
    private static final int BLOCK_BYTES = 1 << 16;
    private static final int WAITING_BLOCKS = 8;
    private static final int SLICE_MILLIS = 100;
    private static final int SLICES_A_SECOND = 10;

    /** How long a program may take to exit once its pipe has closed. */
    private static final int GRACE_MILLIS = 1000;

    private final ProcessTree tree;
    private final int timeoutSeconds;
    private final ErrorTail errors = new ErrorTail();
    private final BlockingQueue<byte[]> outgoing = new LinkedBlockingQueue<>();
    private final BlockingQueue<Arrival> incoming = new ArrayBlockingQueue<>(WAITING_BLOCKS);
    private final Queue<String> lines = new ArrayDeque<>();
    private final Thread writer;
    private final Thread reader;
    private final Thread drain;
    private Flow flow = Flow.OPEN;

    private enum Flow {
        OPEN,
        CLOSED,
        OVERLONG
    }

    /** The whole lines of one read, and how the pipe stands after them. */
    private record Arrival(List<String> lines, Flow flow) {}

    Pipes(ProcessTree tree, int timeoutSeconds) {
        this.tree = tree;
        this.timeoutSeconds = timeoutSeconds;
        writer = daemon(this::write);
        reader = daemon(this::read);
        drain = daemon(() -> errors.drain(tree.process.getErrorStream()));
        List.of(writer, reader, drain).forEach(Thread::start);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "dicelab-pipe");
        thread.setDaemon(true);
        return thread;
    }

    void send(byte[] line) {
        outgoing.add(line);
    }

    /** The next line that is not blank. */
    String receive() {
        try {
            for (long slice = 0; lines.isEmpty(); slice++) {
                if (flow != Flow.OPEN) {
                    throw ending();
                }
                if (slice == (long) timeoutSeconds * SLICES_A_SECOND) {
                    throw stopped("the program gave no answer for " + timeoutSeconds
                            + " s; it must flush what it prints, and --command-timeout allows it longer");
                }
                // A child that it could not be parted from may hold the pipe open after its death.
                boolean wasDead = !tree.process.isAlive();
                Arrival arrival = incoming.poll(wasDead ? GRACE_MILLIS : SLICE_MILLIS, MILLISECONDS);
                if (arrival != null) {
                    lines.addAll(arrival.lines());
                    flow = arrival.flow();
                } else if (wasDead) {
                    flow = Flow.CLOSED;
                }
            }
            return lines.remove();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ProgramFault(ProgramFault.Kind.REFUSED, ProgramFault.NO_GAME, "the run was stopped");
        }
    }

    private ProgramFault ending() throws InterruptedException {
        if (flow == Flow.OVERLONG) {
            return ProgramFault.of("the program printed a line of more than " + (MAX_LINE_BYTES >> 20) + " MB");
        }
        return stopped(
                tree.process.waitFor(GRACE_MILLIS, MILLISECONDS)
                        ? "the program ended with exit code " + tree.process.exitValue()
                        : "the program closed its standard output");
    }

    private static ProgramFault stopped(String problem) {
        return new ProgramFault(ProgramFault.Kind.STOPPED, ProgramFault.NO_GAME, problem);
    }

    /** Closes its standard input, which asks it to exit. */
    void hangUp() {
        tree.noteDescendants();
        writer.interrupt();
    }

    /** Gives a program that has been hung up on a moment to exit by itself. */
    void awaitExit() {
        tree.process
                .onExit()
                .completeOnTimeout(tree.process, GRACE_MILLIS, MILLISECONDS)
                .join();
    }

    void noteDescendants() {
        tree.noteDescendants();
    }

    /** Kills it, with all that it has started. Any thread may call this, and more than once. */
    void end() {
        tree.end();
        writer.interrupt();
        reader.interrupt();
    }

    /** The end of what an ended program wrote to its standard error. */
    String lastWords() {
        try {
            drain.join(GRACE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return errors.words();
    }

    private void write() {
        try (OutputStream out = tree.process.getOutputStream()) {
            while (true) {
                out.write(outgoing.take());
                out.flush();
            }
        } catch (IOException | InterruptedException over) {
            // The program is gone or no longer wanted. If answers are due, their absence is what gets reported.
        }
    }

    private void read() {
        try {
            incoming.put(new Arrival(List.of(), readLines()));
        } catch (InterruptedException unwanted) {
            // Nobody waits for more.
        }
    }

    private Flow readLines() throws InterruptedException {
        byte[] block = new byte[BLOCK_BYTES];
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (InputStream in = tree.process.getInputStream()) {
            for (int size = in.read(block); size >= 0; size = in.read(block)) {
                List<String> whole = new ArrayList<>();
                int from = 0;
                for (int at = 0; at < size; at++) {
                    if (block[at] == '\n') {
                        line.write(block, from, at - from);
                        if (line.size() > MAX_LINE_BYTES) {
                            return Flow.OVERLONG;
                        }
                        whole.add(line.toString(UTF_8).replace("\uFEFF", "").strip());
                        line.reset();
                        from = at + 1;
                    }
                }
                line.write(block, from, size - from);
                if (line.size() > MAX_LINE_BYTES) {
                    return Flow.OVERLONG;
                }
                // Blank lines must not count as signs of life.
                whole.removeIf(String::isEmpty);
                if (!whole.isEmpty()) {
                    incoming.put(new Arrival(whole, Flow.OPEN));
                }
            }
        } catch (IOException closed) {
            // The same as the end of the output.
        }
        return Flow.CLOSED;
    }
}
