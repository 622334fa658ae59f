package dev.dicelab.lab.tally;

import dev.dicelab.core.detail.Distribution;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** How many games fall in each bar of a measure, and the earliest game of each. */
public final class Histogram {
    private final Distribution distribution;
    private final NavigableMap<Long, Bar> bars = new TreeMap<>();

    public record Bar(long games, long firstGame) {
        private Bar and(Bar other) {
            return new Bar(games + other.games, Math.min(firstGame, other.firstGame));
        }
    }

    Histogram(Distribution distribution) {
        this.distribution = distribution;
    }

    void add(Rows rows) {
        // Sorting the games by bar touches the map once a bar, and not once a game.
        long[] sorted = new long[rows.count()];
        for (int game = 0; game < sorted.length; game++) {
            long bar = (long) Math.floor(rows.get(game, distribution.measure()) / distribution.width());
            sorted[game] = bar * Rows.MAX_GAMES + game;
        }
        Arrays.sort(sorted);
        int start = 0;
        for (int end = 1; end <= sorted.length; end++) {
            long bar = Math.floorDiv(sorted[start], Rows.MAX_GAMES);
            if (end == sorted.length || Math.floorDiv(sorted[end], Rows.MAX_GAMES) != bar) {
                long firstGame = rows.first() + Math.floorMod(sorted[start], Rows.MAX_GAMES);
                bars.merge(bar * distribution.width(), new Bar(end - start, firstGame), Bar::and);
                start = end;
            }
        }
    }

    void merge(Histogram other) {
        other.bars.forEach((from, bar) -> bars.merge(from, bar, Bar::and));
    }

    public Distribution distribution() {
        return distribution;
    }

    /** By the lowest value of each bar. */
    public NavigableMap<Long, Bar> bars() {
        return Collections.unmodifiableNavigableMap(bars);
    }

    void write(DataOutput out) throws IOException {
        Packed.write(out, bars.size());
        for (Map.Entry<Long, Bar> bar : bars.entrySet()) {
            Packed.write(out, bar.getKey());
            Packed.write(out, bar.getValue().games());
            Packed.write(out, bar.getValue().firstGame());
        }
    }

    void merge(DataInput in) throws IOException {
        for (int left = Packed.readInt(in); left > 0; left--) {
            bars.merge(Packed.readLong(in), new Bar(Packed.readLong(in), Packed.readLong(in)), Bar::and);
        }
    }
}
