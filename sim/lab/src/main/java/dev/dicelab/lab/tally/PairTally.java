package dev.dicelab.lab.tally;

import dev.dicelab.core.game.Metric;
import java.util.List;
import java.util.stream.Stream;

/** What is kept of two cells' games, taken index by index. */
public final class PairTally {
    private final List<Metric> metrics;
    private final List<Moments> moments;
    private final long[] differing;

    public PairTally(List<Metric> metrics) {
        this.metrics = metrics;
        this.moments = metrics.stream().map(metric -> Moments.of(metric, 2)).toList();
        this.differing = new long[metrics.size()];
    }

    public void add(Rows cell, Rows against) {
        for (int i = 0; i < metrics.size(); i++) {
            Metric metric = metrics.get(i);
            moments.get(i)
                    .add(Stream.concat(cell.columns(metric).stream(), against.columns(metric).stream())
                            .toList());
            int top = metric.measure();
            int per = metric.method() == Metric.Method.RATIO ? metric.per() : top;
            for (int game = 0; game < cell.count(); game++) {
                if (cell.get(game, top) != against.get(game, top) || cell.get(game, per) != against.get(game, per)) {
                    differing[i]++;
                }
            }
        }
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
}
