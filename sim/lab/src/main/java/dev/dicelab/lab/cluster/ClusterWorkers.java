package dev.dicelab.lab.cluster;

import static java.util.Objects.requireNonNull;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.run.CellBlock;
import dev.dicelab.lab.run.Chunk;
import dev.dicelab.lab.run.Errand;
import dev.dicelab.lab.run.Played;
import dev.dicelab.lab.run.TrainingTask;
import dev.dicelab.lab.run.Workers;
import dev.dicelab.lab.saved.ClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has chunks played on Spark, a few to a task. Where and how often a task is run is Spark's business. */
public final class ClusterWorkers implements Workers {
    /** A task costs some milliseconds, so it is given some tenths of a second of games. One slow chunk is that much. */
    private static final int TASK_GAMES = 50_000;

    /** A learner's game counts as this many, so that its task is worth the trained players that are sent with it. */
    private static final int LEARNER_COST = 25;

    /** Tasks are collected in order, so some must be in hand while the oldest is awaited, or run again. */
    private static final int TASKS_PER_SLOT = 4;

    private final DriverLine line;
    private final Runnable afterwards;
    private @Nullable Task open;
    private int tasks;

    /**
     * Waits for the driver at the other end of the streams to start.
     *
     * @param master empty for the driver's own
     * @param afterwards run once the driver has been told to stop
     */
    public ClusterWorkers(InputStream from, OutputStream to, String master, List<Path> plugins, Runnable afterwards)
            throws IOException {
        // The driver has made its own copies by the time that it has started.
        try (PluginBundles bundles = new PluginBundles()) {
            List<Path> whole = new ArrayList<>();
            for (Path plugin : plugins) {
                whole.add(bundles.of(plugin));
            }
            this.line = new DriverLine(from, to, master, ClassPath.all(), whole);
        }
        this.afterwards = afterwards;
    }

    @Override
    public boolean hasRoom() {
        return open != null || tasks < TASKS_PER_SLOT * line.slots();
    }

    @Override
    public Supplier<Played> start(Chunk chunk) {
        if (open != null && !open.takes(chunk.block())) {
            open.send();
        }
        if (open == null) {
            open = new Task();
            tasks++;
        }
        return open.add(chunk);
    }

    @Override
    public Runnable start(TrainingTask task) {
        Supplier<byte[]> learnt = alone(TaskRunner.task(task), task::take, "a training");
        return () -> task.runs().put(task.training(), learnt.get());
    }

    @Override
    public Supplier<byte[]> start(Errand errand) {
        return alone(TaskRunner.task(errand), errand.here(), "a test");
    }

    /** Sends work that is a task by itself. If it fails it is done here too, for an error in the user's own terms. */
    private Supplier<byte[]> alone(byte[] task, Supplier<byte[]> here, String what) {
        CompletableFuture<byte[]> sent = line.send(task);
        tasks++;
        return () -> {
            TaskOutput answer = await(sent);
            if (answer.played().isEmpty()) {
                byte[] unused = here.get();
                throw new ClusterFailure(what + " that works here failed on an executor: " + answer.failure());
            }
            tasks--;
            return answer.played().get(0);
        };
    }

    private static TaskOutput await(CompletableFuture<byte[]> sent) {
        try {
            return TaskOutput.read(sent.join());
        } catch (CompletionException e) {
            throw e.getCause() instanceof ClusterFailure failure ? failure : e;
        }
    }

    @Override
    public void abandon() {
        open = null;
        tasks = 0;
        line.cancelAll();
    }

    @Override
    public void close() {
        line.close();
        afterwards.run();
    }

    private final class Task {
        private final List<Chunk> chunks = new ArrayList<>();
        private long games;
        private @Nullable CompletableFuture<byte[]> sent;
        private @Nullable TaskOutput answer;

        @SuppressWarnings("ReferenceEquality") // Comparing blocks by value would compare all of their inputs.
        boolean takes(CellBlock block) {
            return chunks.get(0).block() == block;
        }

        Supplier<Played> add(Chunk chunk) {
            int position = chunks.size();
            chunks.add(chunk);
            List<Cell> cells = chunk.block().job().cells();
            games += (chunk.to() - chunk.from())
                    * cells.size()
                    * (chunk.block().job().hasLearner() ? LEARNER_COST : 1);
            if (games >= TASK_GAMES || cells.stream().anyMatch(Cell::isSlow)) {
                send();
            }
            return () -> collect(position);
        }

        void send() {
            sent = line.send(TaskRunner.task(chunks));
            open = null;
        }

        private Played collect(int position) {
            if (sent == null) {
                send();
            }
            if (answer == null) {
                answer = await(requireNonNull(sent));
            }
            Chunk chunk = chunks.get(position);
            if (position == answer.played().size()) {
                // Games are the same everywhere, so the failure is had here too, with the user's own names and lines.
                chunk.play();
                throw new ClusterFailure("games that play here failed on an executor: " + answer.failure());
            }
            if (position == chunks.size() - 1) {
                tasks--;
            }
            return Played.read(chunk.block(), answer.played().get(position));
        }
    }
}
