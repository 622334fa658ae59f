package dev.dicelab.lab.run;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.Names;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/**
 * Plays jobs on a pool of threads. Chunks are cut the same way for any number of threads and are taken in in order, so
 * that rows come in one order and, if games fail, the same failure is reported. Only a few are under way at once, so
 * memory does not grow with the number of games.
 */
public final class Runner implements AutoCloseable {
    private static final int CHUNK_GAMES = 1000;
    private static final int SLOW_CHUNK_GAMES = 10;
    private static final int BLOCK_CELLS = 16;
    private static final int CHUNKS_PER_THREAD = 8;
    private static final ThreadLocal<Chunk.Buffers> BUFFERS = ThreadLocal.withInitial(Chunk.Buffers::new);

    private final ExecutorService pool;
    private final int window;
    private final Monitor monitor;

    public Runner(int threads, Monitor monitor) {
        this.pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "dicelab-worker");
            thread.setDaemon(true);
            return thread;
        });
        this.window = threads * CHUNKS_PER_THREAD;
        this.monitor = monitor;
    }

    public Monitor monitor() {
        return monitor;
    }

    /** Plays games {@code from} up to {@code to} of every cell, and adds them to the tallies. */
    public void play(Job job, long from, long to, Tallies into) {
        Map<Integer, List<Job.Pair>> pairsByBlock =
                job.pairs().stream().collect(Collectors.groupingBy(pair -> pair.cell() / BLOCK_CELLS));
        List<String> ids =
                job.extras().contains(Job.Extra.ROWS) ? Names.of(job.cells()).ids() : List.of();
        int size = job.cells().stream().anyMatch(Cell::isSlow) ? SLOW_CHUNK_GAMES : CHUNK_GAMES;
        Deque<Future<Chunk.Played>> underWay = new ArrayDeque<>();
        try {
            for (int cell = 0; cell < job.cells().size(); cell += BLOCK_CELLS) {
                int cells = Math.min(BLOCK_CELLS, job.cells().size() - cell);
                List<Job.Pair> pairs = pairsByBlock.getOrDefault(cell / BLOCK_CELLS, List.of());
                for (long game = from; game < to; game += size) {
                    if (underWay.size() == window) {
                        takeIn(underWay.remove(), ids, into);
                    }
                    Chunk chunk = new Chunk(job, cell, cells, pairs, game, (int) Math.min(size, to - game));
                    underWay.add(pool.submit(() -> chunk.play(BUFFERS.get())));
                }
            }
            while (!underWay.isEmpty()) {
                takeIn(underWay.remove(), ids, into);
            }
        } finally {
            underWay.forEach(future -> future.cancel(false));
        }
    }

    private void takeIn(Future<Chunk.Played> future, List<String> ids, Tallies into) {
        Chunk.Played played = await(future);
        Chunk chunk = played.chunk();
        into.merge(played.tallies());
        for (int i = 0; i < played.rows().size(); i++) {
            int index = chunk.firstCell() + i;
            monitor.rows(
                    ids.get(index),
                    chunk.job().cells().get(index).game().measures(),
                    played.rows().get(i));
        }
        monitor.played((long) chunk.games() * chunk.cellCount());
    }

    private static Chunk.Played await(Future<Chunk.Played> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the run was interrupted", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InputException badInput) {
                throw badInput;
            }
            throw new IllegalStateException("a game failed: " + e.getCause(), e.getCause());
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
