package dev.dicelab.lab.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Plays chunks on a pool of threads. Only a few are under way at once, so memory does not grow with the games. */
public final class ThreadCrew implements Crew {
    private static final int CHUNKS_PER_THREAD = 8;

    private final ExecutorService pool;
    private final int window;
    private final Deque<Future<Played>> underWay = new ArrayDeque<>();

    public ThreadCrew(int threads) {
        this.pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "dicelab-worker");
            thread.setDaemon(true);
            return thread;
        });
        this.window = threads * CHUNKS_PER_THREAD;
    }

    @Override
    public boolean hasRoom() {
        return underWay.size() < window;
    }

    @Override
    public Supplier<Played> start(Chunk chunk) {
        underWay.add(pool.submit(chunk::play));
        return () -> await(underWay.remove());
    }

    private static Played await(Future<Played> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the run was interrupted", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }

    @Override
    public void abandon() {
        underWay.forEach(future -> future.cancel(false));
        underWay.clear();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
