package dev.dicelab.lab.run;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.Explained;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.DetailTally;
import dev.dicelab.lab.tally.PairTally;
import dev.dicelab.lab.tally.UseTally;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The sums of some or all of a job's games, by position of cell and of pair. */
public final class Tallies {
    private final Map<Integer, CellTally> cells = new LinkedHashMap<>();
    private final Map<Integer, DetailTally> details = new LinkedHashMap<>();
    private final Map<Integer, UseTally> uses = new LinkedHashMap<>();
    private final Map<Job.Pair, PairTally> pairs = new LinkedHashMap<>();

    /** All those of a block, with no games in them. */
    static Tallies blank(CellBlock block) {
        Tallies tallies = new Tallies();
        List<Cell> cells = block.job().cells();
        boolean tails = block.wants(Job.Extra.TAILS);
        for (int index = 0; index < block.own(); index++) {
            Cell cell = cells.get(index);
            CellTally sums = new CellTally(cell.metrics(), cell.measures().size(), block.wants(Job.Extra.GROUPS))
                    .playedBy(cell.trainings());
            tallies.cells.put(index, tails ? sums.withTails() : sums);
            if (block.wants(Job.Extra.DETAILS) && cell.game().byMoves() instanceof Explained explained) {
                tallies.details.put(index, new DetailTally(cell.moves(), explained, cell.seats()));
            }
            if (block.wants(Job.Extra.USES)) {
                tallies.uses.put(index, new UseTally(cell.moves()));
            }
        }
        for (Job.Pair pair : block.job().pairs()) {
            PairTally both = new PairTally(
                    cells.get(pair.cell()).metrics(), cells.get(pair.against()).metrics());
            tallies.pairs.put(pair, tails ? both.withTails() : both);
        }
        return tallies;
    }

    public CellTally cell(int index) {
        return requireNonNull(cells.get(index));
    }

    public Optional<DetailTally> details(int index) {
        return Optional.ofNullable(details.get(index));
    }

    public UseTally uses(int index) {
        return requireNonNull(uses.get(index));
    }

    public PairTally pair(Job.Pair pair) {
        return requireNonNull(pairs.get(pair));
    }

    /** What must follow a cell's games for its tallies to fill, if anything. */
    @Nullable
    Watcher watcher(int index) {
        return uses.containsKey(index)
                ? uses(index).watcher()
                : details(index).map(DetailTally::watcher).orElse(null);
    }

    /** Takes over a block's sums, which must not be used again. Its cells have these positions here. */
    void merge(Tallies block, List<Integer> places) {
        block.cells.forEach((index, tally) -> absorb(cells, places.get(index), tally, CellTally::merge));
        block.details.forEach((index, tally) -> absorb(details, places.get(index), tally, DetailTally::merge));
        block.uses.forEach((index, tally) -> absorb(uses, places.get(index), tally, UseTally::merge));
        block.pairs.forEach((pair, tally) -> absorb(
                pairs, new Job.Pair(places.get(pair.cell()), places.get(pair.against())), tally, PairTally::merge));
    }

    void write(DataOutput out) throws IOException {
        for (CellTally tally : cells.values()) {
            tally.write(out);
        }
        for (DetailTally tally : details.values()) {
            tally.write(out);
        }
        for (UseTally tally : uses.values()) {
            tally.write(out);
        }
        for (PairTally tally : pairs.values()) {
            tally.write(out);
        }
    }

    /** Adds what was written of tallies of the same block. */
    void merge(DataInput in) throws IOException {
        for (CellTally tally : cells.values()) {
            tally.merge(in);
        }
        for (DetailTally tally : details.values()) {
            tally.merge(in);
        }
        for (UseTally tally : uses.values()) {
            tally.merge(in);
        }
        for (PairTally tally : pairs.values()) {
            tally.merge(in);
        }
    }

    private static <K, T> void absorb(Map<K, T> all, K key, T tally, BiConsumer<T, T> merge) {
        T present = all.putIfAbsent(key, tally);
        if (present != null) {
            merge.accept(present, tally);
        }
    }
}
