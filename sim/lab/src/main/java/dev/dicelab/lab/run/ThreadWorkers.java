package dev.dicelab.lab.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Plays chunks on a pool of threads. Only a few are under way at once, so memory does not grow with the games. */
public final class ThreadWorkers implements Workers {
    private static final int CHUNKS_PER_THREAD = 8;

    /**
     * For so long, the first pool of a process leaves one core to the JIT. Code that is not yet compiled is slower on all
     * cores than on all but one, and a short run is over by then.
     */
    private static final long WARMING_MILLIS = 500;

    private static final AtomicBoolean COLD = new AtomicBoolean(true);

    private final ThreadPoolExecutor pool;
    private final int window;
    private final Deque<Future<?>> underWay = new ArrayDeque<>();

    public ThreadWorkers(int threads) {
        int eager = COLD.getAndSet(false) ? Math.max(1, Runtime.getRuntime().availableProcessors() - 1) : threads;
        AtomicInteger made = new AtomicInteger();
        this.pool = new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(made.incrementAndGet() <= eager ? work : () -> whenWarm(work), "dicelab-worker");
            thread.setDaemon(true);
            return thread;
        });
        // Otherwise a thread that waits would be holding the chunk that it was made for.
        pool.prestartAllCoreThreads();
        this.window = threads * CHUNKS_PER_THREAD;
    }

    private static void whenWarm(Runnable work) {
        try {
            Thread.sleep(WARMING_MILLIS);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
        work.run();
    }

    @Override
    public boolean hasRoom() {
        return underWay.size() < window;
    }

    @Override
    public Supplier<Played> start(Chunk chunk) {
        Future<Played> played = submit(chunk::play);
        return () -> await(played);
    }

    @Override
    public Runnable start(TrainingTask task) {
        Future<?> taken = submit(task::take);
        return () -> await(taken);
    }

    @Override
    public Supplier<byte[]> start(Errand errand) {
        Future<byte[]> answer = submit(errand.here()::get);
        return () -> await(answer);
    }

    private <T> Future<T> submit(Callable<T> work) {
        Future<T> future = pool.submit(work);
        underWay.add(future);
        return future;
    }

    private <T> T await(Future<T> future) {
        underWay.removeIf(each -> each == future);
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
