package dev.dicelab.lab.run;

import static java.util.Objects.requireNonNull;

import dev.dicelab.lab.tally.CellTally;
import dev.dicelab.lab.tally.DetailTally;
import dev.dicelab.lab.tally.PairTally;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The sums of some or all of a job's games, by position of cell and of pair. */
public final class Tallies {
    private final Map<Integer, CellTally> cells = new HashMap<>();
    private final Map<Integer, DetailTally> details = new HashMap<>();
    private final Map<Job.Pair, PairTally> pairs = new HashMap<>();

    public CellTally cell(int index) {
        return requireNonNull(cells.get(index));
    }

    public Optional<DetailTally> details(int index) {
        return Optional.ofNullable(details.get(index));
    }

    public PairTally pair(Job.Pair pair) {
        return requireNonNull(pairs.get(pair));
    }

    void add(int index, CellTally tally) {
        absorb(cells, index, tally, CellTally::merge);
    }

    void add(int index, DetailTally tally) {
        absorb(details, index, tally, DetailTally::merge);
    }

    void add(Job.Pair pair, PairTally tally) {
        absorb(pairs, pair, tally, PairTally::merge);
    }

    /** Takes over the other's sums, which must not be used again. */
    void merge(Tallies other) {
        other.cells.forEach(this::add);
        other.details.forEach(this::add);
        other.pairs.forEach(this::add);
    }

    private static <K, T> void absorb(Map<K, T> all, K key, T tally, BiConsumer<T, T> merge) {
        T present = all.putIfAbsent(key, tally);
        if (present != null) {
            merge.accept(present, tally);
        }
    }
}
