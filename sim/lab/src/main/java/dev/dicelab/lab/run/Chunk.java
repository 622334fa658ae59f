package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.tally.MeasureRows;
import java.util.ArrayList;
import java.util.List;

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
        Tallies tallies = block.blank();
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
            throw FailureSearch.lowest(this, index, thrown);
        }
        return new MeasureRows(measures, cell.measures().size(), from, games);
    }
}
