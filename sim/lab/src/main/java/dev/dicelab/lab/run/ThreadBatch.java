package dev.dicelab.lab.run;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.core.batch.Watcher;
import dev.dicelab.lab.cell.Cell;
import org.jspecify.annotations.Nullable;

/** What one thread plays a cell with, kept from one chunk to the next. */
final class ThreadBatch {
    /**
     * The collector moves what it keeps side by side, and two threads whose states then share cache lines play at half
     * their speed. A new batch lies in its own thread's memory again.
     */
    private static final int CHUNKS_TO_A_BATCH = 64;

    private int chunks;
    private double[] rows = {};
    private @Nullable Cell cell;
    private @Nullable Batch batch;

    /** Returns the games' measures, in an array that the next call uses again. */
    double[] play(Cell next, @Nullable Watcher watcher, String seed, long first, int games) {
        int size = next.measures().size() * games;
        if (rows.length < size) {
            rows = new double[size];
        }
        if (++chunks % CHUNKS_TO_A_BATCH == 0) {
            batch = null;
        }
        Batch playing = batch != null && isLast(next) && watcher == null ? batch : next.newBatch(watcher);
        batch = null;
        playing.play(seed, first, games, rows);
        // Outside code starts afresh, so that whatever it wrongly carries over cannot depend on the threads.
        if (watcher == null && !next.game().isOutsideCode()) {
            cell = next;
            batch = playing;
        }
        return rows;
    }

    @SuppressWarnings("ReferenceEquality") // To compare two cells' contents would take longer than to make a batch.
    private boolean isLast(Cell next) {
        return next == cell;
    }
}
