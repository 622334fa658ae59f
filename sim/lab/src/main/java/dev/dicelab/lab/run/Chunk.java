package dev.dicelab.lab.run;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.tally.Rows;
import java.util.ArrayList;
import java.util.List;

/** The games {@code from} up to {@code to} of a block of cells: the unit of work. */
public record Chunk(Block block, long from, long to) {
    /** One thread's arrays for measures, used again for chunk after chunk. */
    private static final ThreadLocal<List<double[]>> BUFFERS = ThreadLocal.withInitial(ArrayList::new);

    /** Over all the cells that are tallied. */
    long games() {
        return (to - from) * block.own();
    }

    /** If games fail, it throws for the one with the lowest index: see {@link GameFailure}. */
    public Played play() {
        Job job = block.job();
        boolean handOn = block.wants(Job.Extra.ROWS);
        List<double[]> buffers = handOn ? new ArrayList<>() : BUFFERS.get();
        Tallies tallies = block.blank();
        List<Rows> played = new ArrayList<>();
        for (int index = 0; index < job.cells().size(); index++) {
            Rows rows = play(index, tallies, buffers);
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

    private Rows play(int index, Tallies tallies, List<double[]> buffers) {
        Cell cell = block.job().cells().get(index);
        int width = cell.game().measures().size();
        int games = Math.toIntExact(to - from);
        if (index == buffers.size()) {
            buffers.add(new double[width * games]);
        } else if (buffers.get(index).length < width * games) {
            buffers.set(index, new double[width * games]);
        }
        try {
            Watcher watcher = tallies.watcher(index);
            cell.newBatch(watcher).play(block.job().seed(), from, games, buffers.get(index));
        } catch (Throwable thrown) {
            throw FailureSearch.lowest(this, index, thrown);
        }
        return new Rows(buffers.get(index), width, from, games);
    }
}
