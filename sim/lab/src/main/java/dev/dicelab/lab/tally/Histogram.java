package dev.dicelab.lab.tally;

import dev.dicelab.core.detail.Distribution;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** How many games fall in each bar of a measure, and the earliest game of each. */
public final class Histogram {
    private static final int OPEN_BARS = 128;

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

    void add(MeasureRows rows) {
        // Neighbouring bars are counted side by side, so that the map is touched once a bar and not once a game.
        long[] open = new long[OPEN_BARS];
        int[] games = new int[OPEN_BARS];
        int[] first = new int[OPEN_BARS];
        for (int game = rows.count() - 1; game >= 0; game--) {
            long bar = (long) Math.floor(rows.get(game, distribution.measure()) / distribution.width());
            int at = (int) bar & (OPEN_BARS - 1);
            if (open[at] != bar) {
                add(open[at], games[at], rows.first() + first[at]);
                open[at] = bar;
                games[at] = 0;
            }
            games[at]++;
            first[at] = game;
        }
        for (int at = 0; at < OPEN_BARS; at++) {
            add(open[at], games[at], rows.first() + first[at]);
        }
    }

    private void add(long bar, int games, long firstGame) {
        if (games > 0) {
            bars.merge(bar * distribution.width(), new Bar(games, firstGame), Bar::and);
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
