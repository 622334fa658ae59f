package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.tally.CellTally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How far a runner has come, for another thread to look at. Tallies change only under its lock. */
public final class Progress {
    private final Map<String, Seen> bySeed = new HashMap<>();
    private String seed = "";
    private long played;
    private long reused;

    /** The cells of one seed in the order met, and for each the tally with the most games. */
    private static final class Seen {
        private final List<Cell> cells = new ArrayList<>();
        private final IdentityHashMap<Cell, Optional<CellTally>> tallies = new IdentityHashMap<>();
    }

    /** Reads the first games of some cells. A cell with no games yet has no tally. */
    public interface Reader<T> {
        T read(String seed, List<Cell> cells, List<Optional<CellTally>> tallies);
    }

    /** Forgets the cells so far, as an experiment ends. */
    public synchronized void forgetCells() {
        bySeed.clear();
    }

    /** Forgets the other cells of the seed. A search must not hold on to all that it tries: one may have a solver's tables. */
    public synchronized void keepOnly(List<Cell> cells) {
        Seen kept = new Seen();
        for (Cell cell : cells) {
            kept.cells.add(cell);
            kept.tallies.put(cell, seen().tallies.getOrDefault(cell, Optional.empty()));
        }
        bySeed.put(seed, kept);
    }

    synchronized void begin(Job job) {
        seed = job.seed();
        Seen seen = seen();
        for (Cell cell : job.cells()) {
            if (seen.tallies.putIfAbsent(cell, Optional.empty()) == null) {
                seen.cells.add(cell);
            }
        }
    }

    synchronized void add(Chunk chunk, Tallies ofChunk, boolean wasSaved, Tallies into) {
        CellBlock block = chunk.block();
        into.merge(ofChunk, block.places());
        for (int index = 0; index < block.own(); index++) {
            seen().tallies
                    .merge(
                            block.job().cells().get(index),
                            Optional.of(into.cell(block.places().get(index))),
                            (old, next) -> games(old) > games(next) ? old : next);
        }
        count(chunk.games(), wasSaved);
    }

    synchronized void count(long games, boolean wasSaved) {
        if (wasSaved) {
            reused += games;
        } else {
            played += games;
        }
    }

    private static long games(Optional<CellTally> tally) {
        return tally.map(CellTally::games).orElse(0L);
    }

    private Seen seen() {
        return bySeed.computeIfAbsent(seed, key -> new Seen());
    }

    /** Reads the cells of the seed that is being played, while no game is added. */
    public synchronized <T> T read(Reader<T> reader) {
        Seen seen = seen();
        return reader.read(
                seed,
                List.copyOf(seen.cells),
                seen.cells.stream()
                        .map(cell -> seen.tallies.getOrDefault(cell, Optional.empty()))
                        .toList());
    }

    /** Over all cells and experiments, and without those that were reused. */
    public synchronized long played() {
        return played;
    }

    public synchronized long reused() {
        return reused;
    }
}
