package dev.dicelab.lab.run;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.lab.cell.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Finds the game to blame for a failed chunk, by playing its games again one at a time. That asks nothing of a batch,
 * and costs nothing while all goes well. The lowest index over all the cells is taken, so the answer does not depend on
 * where chunks were cut.
 */
final class FailureSearch {
    private FailureSearch() {}

    /** The cells before the one that failed have been played with no fault. */
    static RuntimeException lowest(Chunk chunk, int failed, Throwable thrown) {
        List<Cell> cells = chunk.block().job().cells();
        Optional<GameFailure> first = firstOf(chunk, failed, chunk.to());
        if (first.isEmpty()) {
            return GameFailure.among(cells.get(failed), chunk.block().job().seed(), chunk.from(), chunk.to(), thrown)
                    .reported();
        }
        GameFailure lowest = first.get();
        for (int index = failed + 1; index < cells.size(); index++) {
            lowest = firstOf(chunk, index, lowest.game().orElseThrow()).orElse(lowest);
        }
        return lowest.reported();
    }

    private static Optional<GameFailure> firstOf(Chunk chunk, int index, long to) {
        Cell cell = chunk.block().job().cells().get(index);
        if (!cell.hasMoves()) {
            // A program's failure names its game already, and to have it again may take a whole timeout.
            return Optional.empty();
        }
        String seed = chunk.block().job().seed();
        double[] row = new double[cell.measures().size()];
        long game = chunk.from();
        try {
            Batch batch = cell.newBatch(chunk.block().blank().watcher(index));
            for (; game < to; game++) {
                batch.play(seed, game, 1, row);
            }
            return Optional.empty();
        } catch (Throwable thrown) {
            return game < to ? Optional.of(GameFailure.of(cell, seed, game, thrown)) : Optional.empty();
        }
    }
}
