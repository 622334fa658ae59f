package dev.dicelab.lab.tally;

import dev.dicelab.core.game.Metric;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What is kept of two cells' games, taken index by index. */
public final class PairTally {
    private final List<Metric> metrics = new ArrayList<>();
    /** The same figures as the other cell has them, whose measures may lie elsewhere in its rows. */
    private final List<Metric> theirs = new ArrayList<>();

    private final List<Moments> moments;
    private final long[] differing;

    /** Only the metrics that both cells have are compared. */
    public PairTally(List<Metric> ofCell, List<Metric> ofOther) {
        for (Metric metric : ofCell) {
            ofOther.stream().filter(metric::matches).findFirst().ifPresent(other -> {
                metrics.add(metric);
                theirs.add(other);
            });
        }
        this.moments = metrics.stream().map(metric -> Moments.of(metric, 2)).toList();
        this.differing = new long[metrics.size()];
    }

    /** Also keeps what a charter's bounds need. It must be asked for before the first game. */
    public PairTally withTails() {
        for (int i = 0; i < metrics.size(); i++) {
            moments.get(i).keepTails(metrics.get(i));
        }
        return this;
    }

    public void add(MeasureRows cell, MeasureRows against) {
        for (int i = 0; i < metrics.size(); i++) {
            List<MeasureRows.Column> ours = cell.columns(metrics.get(i));
            List<MeasureRows.Column> other = against.columns(theirs.get(i));
            moments.get(i).add(Stream.concat(ours.stream(), other.stream()).toList());
            int last = ours.size() - 1;
            for (int game = 0; game < cell.count(); game++) {
                if (ours.get(0).at(game) != other.get(0).at(game)
                        || ours.get(last).at(game) != other.get(last).at(game)) {
                    differing[i]++;
                }
            }
        }
    }

    /** Whether one of the cell's metrics is compared. */
    public boolean has(Metric metric) {
        return metrics.contains(metric);
    }

    public void merge(PairTally other) {
        for (int i = 0; i < differing.length; i++) {
            moments.get(i).merge(other.moments.get(i));
            differing[i] += other.differing[i];
        }
    }

    /** The cell's columns for the metric, then the other's. */
    public Moments moments(Metric metric) {
        return moments.get(metrics.indexOf(metric));
    }

    /** In how many games the two gave different values. */
    public long differing(Metric metric) {
        return differing[metrics.indexOf(metric)];
    }

    public void write(DataOutput out) throws IOException {
        for (int i = 0; i < differing.length; i++) {
            moments.get(i).write(out);
            Packed.write(out, differing[i]);
        }
    }

    public void merge(DataInput in) throws IOException {
        for (int i = 0; i < differing.length; i++) {
            moments.get(i).merge(in);
            differing[i] += Packed.readLong(in);
        }
    }
}
