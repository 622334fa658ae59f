package dev.dicelab.lab.run;

import java.util.function.Supplier;

/** Whoever plays a runner's chunks: threads, or a cluster. It is called from one thread. */
public interface Workers extends AutoCloseable {
    /** Whether it should be given another chunk before the oldest is collected. */
    boolean hasRoom();

    /**
     * Starts a chunk.
     *
     * @return what waits for it, and throws as {@link Chunk#play} does; to be called once, and in the order of starting
     */
    Supplier<Played> start(Chunk chunk);

    /** Starts a training, which counts as a chunk. Once it has been waited for, its {@link TrainingTask#runs} have it. */
    Runnable start(TrainingTask task);

    /** Starts an errand, which counts as a chunk, and returns what waits for its answer. */
    Supplier<byte[]> start(Errand errand);

    /** None of the chunks that are under way will be collected. */
    void abandon();

    @Override
    void close();
}
