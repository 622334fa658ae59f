package dev.dicelab.core.batch;

/** Plays the games of one cell. Each thread has its own. */
@FunctionalInterface
public interface Batch {
    /**
     * Plays games {@code first} to {@code first + count - 1} of a seed.
     *
     * @param rows receives each game's measures, one game after another
     */
    void play(String seed, long first, int count, double[] rows);
}
