package dev.dicelab.lab.run;

import dev.dicelab.core.batch.Batch;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.tally.MeasureRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The games {@code from} up to {@code to} of a block of cells: the unit of work. */
public record Chunk(CellBlock block, long from, long to) {
    /** One for each place in a block. */
    private static final ThreadLocal<List<ThreadBatch>> BATCHES = ThreadLocal.withInitial(ArrayList::new);

    /** Over all the cells that are tallied. */
    long games() {
        return (to - from) * block.own();
    }

    /** If games fail, it throws for the one with the lowest index: see {@link GameFailure}. */
    public Played play() {
        Job job = block.job();
        boolean handOn = block.wants(Job.Extra.ROWS);
        List<ThreadBatch> batches = handOn ? new ArrayList<>() : BATCHES.get();
        Tallies tallies = Tallies.blank(block);
        List<MeasureRows> played = new ArrayList<>();
        for (int index = 0; index < job.cells().size(); index++) {
            if (index == batches.size()) {
                batches.add(new ThreadBatch());
            }
            MeasureRows rows = play(index, tallies, batches.get(index));
            played.add(rows);
            if (index < block.own()) {
                tallies.cell(index).add(rows);
                tallies.details(index).ifPresent(details -> details.add(rows));
            }
        }
        for (Job.Pair pair : job.pairs()) {
            tallies.pair(pair).add(played.get(pair.cell()), played.get(pair.against()));
        }
        return new Played(tallies, handOn ? played.subList(0, block.own()) : List.of());
    }

    private MeasureRows play(int index, Tallies tallies, ThreadBatch batch) {
        Cell cell = block.job().cells().get(index);
        int games = Math.toIntExact(to - from);
        double[] measures;
        try {
            measures = batch.play(cell, tallies.watcher(index), block.job().seed(), from, games);
        } catch (Throwable thrown) {
            throw lowestFailure(index, thrown);
        }
        return new MeasureRows(measures, cell.measures().size(), from, games);
    }

    /**
     * Finds the game to blame, by playing the games again one at a time. That asks nothing of a batch, and costs nothing
     * while all goes well. The lowest index over all the cells is taken, so the answer does not depend on where chunks
     * were cut. The cells before the one that failed have been played with no fault.
     */
    private RuntimeException lowestFailure(int failed, Throwable thrown) {
        List<Cell> cells = block.job().cells();
        Optional<GameFailure> first = firstFailure(failed, to);
        if (first.isEmpty()) {
            return GameFailure.among(cells.get(failed), block.job().seed(), from, to, thrown)
                    .reported();
        }
        GameFailure lowest = first.get();
        for (int index = failed + 1; index < cells.size(); index++) {
            lowest = firstFailure(index, lowest.game().orElseThrow()).orElse(lowest);
        }
        return lowest.reported();
    }

    private Optional<GameFailure> firstFailure(int index, long end) {
        Cell cell = block.job().cells().get(index);
        if (!cell.hasMoves()) {
            // A program's failure names its game already, and to have it again may take a whole timeout.
            return Optional.empty();
        }
        String seed = block.job().seed();
        double[] row = new double[cell.measures().size()];
        long game = from;
        try {
            Batch batch = cell.newBatch(Tallies.blank(block).watcher(index));
            for (; game < end; game++) {
                batch.play(seed, game, 1, row);
            }
            return Optional.empty();
        } catch (Throwable thrown) {
            return game < end ? Optional.of(GameFailure.of(cell, seed, game, thrown)) : Optional.empty();
        }
    }
}
