package dev.dicelab.lab.run;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.core.game.Game;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.DetailTally;
import dev.dicelab.lab.tally.PairTally;
import dev.dicelab.lab.tally.Rows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A range of games over a block of cells: the unit of work.
 *
 * @param pairs those whose first cell is in the block; the other is played again if it lies outside
 */
record Chunk(Job job, int firstCell, int cellCount, List<Job.Pair> pairs, long firstGame, int games) {
    /**
     * What a chunk gives.
     *
     * @param rows by cell of the block, if the job asks for them
     */
    record Played(Chunk chunk, Tallies tallies, List<Rows> rows) {}

    /** One thread's arrays for measures, used again for chunk after chunk. */
    static final class Buffers {
        private final List<double[]> arrays = new ArrayList<>();

        double[] get(int index, int size) {
            if (index == arrays.size()) {
                arrays.add(new double[size]);
            } else if (arrays.get(index).length < size) {
                arrays.set(index, new double[size]);
            }
            return arrays.get(index);
        }
    }

    Played play(Buffers reused) {
        boolean handOn = job.extras().contains(Job.Extra.ROWS);
        Buffers buffers = handOn ? new Buffers() : reused;
        Tallies tallies = new Tallies();
        Map<Integer, Rows> played = new LinkedHashMap<>();
        for (int index = firstCell; index < firstCell + cellCount; index++) {
            Game game = job.cells().get(index).game();
            DetailTally details = job.extras().contains(Job.Extra.DETAILS) && game instanceof Explained explained
                    ? new DetailTally(game, explained, job.cells().get(index).seats())
                    : null;
            Rows rows = play(index, details == null ? null : details.watcher(), buffers, played);
            CellTally tally =
                    new CellTally(game.metrics(), rows.width(), job.extras().contains(Job.Extra.GROUPS));
            tally.add(rows);
            tallies.add(index, tally);
            if (details != null) {
                details.add(rows);
                tallies.add(index, details);
            }
        }
        List<Rows> own = handOn ? List.copyOf(played.values()) : List.of();
        for (Job.Pair pair : pairs) {
            PairTally tally = new PairTally(
                    job.cells().get(pair.cell()).game().metrics(),
                    job.cells().get(pair.against()).game().metrics());
            tally.add(play(pair.cell(), null, buffers, played), play(pair.against(), null, buffers, played));
            tallies.add(pair, tally);
        }
        return new Played(this, tallies, own);
    }

    /** Plays a cell, unless it has been played. */
    private Rows play(int index, @Nullable Watcher watcher, Buffers buffers, Map<Integer, Rows> played) {
        Rows rows = played.get(index);
        if (rows == null) {
            Cell cell = job.cells().get(index);
            int width = cell.game().measures().size();
            double[] values = buffers.get(played.size(), width * games);
            try {
                cell.newBatch(watcher).play(job.seed(), firstGame, games, values);
            } catch (InputException e) {
                String variation = cell.variation().isEmpty() ? "" : " with " + cell.variation();
                throw new InputException(cell.prototype().label() + variation + ": " + e.getMessage(), e);
            }
            rows = new Rows(values, width, firstGame, games);
            played.put(index, rows);
        }
        return rows;
    }
}
