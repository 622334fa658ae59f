package dev.dicelab.lab.stats;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import dev.dicelab.core.learn.Learner;
import dev.dicelab.lab.tally.CellTally;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.moment.Variance;

/**
 * The error of a figure to which a learner has contributed. Each of its trainings plays its own part of the games, so the
 * spread of those parts holds both the luck of the games and that of training. It is taken by the jackknife; cells are
 * taken as independent, with Welch and Satterthwaite's degrees of freedom. So few parts can agree by chance, so a figure's
 * interval is never narrower, and its p-value never smaller, than the games alone would make it.
 */
public record TrainingLuck(double error, long degrees, Range range) {
    private static final String METHOD = "-trainings";

    /** For figures of scripts alone. */
    private static final TrainingLuck NONE = new TrainingLuck(0, 0, Range.ANY);

    /** Whether an interval allows for the luck of training. */
    public static boolean isIn(Estimate estimate) {
        return estimate.method().endsWith(METHOD);
    }

    public static TrainingLuck of(Metric metric, CellTally cell) {
        return of(metric, List.of(cell), index -> 1, cell.moments(metric).range());
    }

    /** Of one cell's figure less another's. */
    public static TrainingLuck between(Metric metric, CellTally cell, CellTally against) {
        return of(
                metric,
                List.of(cell, against),
                index -> index == 0 ? 1 : -1,
                metric.share() ? new Range(-1, 1) : Range.ANY);
    }

    /** Of a weighted sum of the cells' figures, which lies in this range. */
    static TrainingLuck of(Metric metric, List<CellTally> cells, IntToDoubleFunction weights, Range range) {
        if (cells.stream().allMatch(cell -> cell.trainings() == 0)) {
            return NONE;
        }
        double variance = 0;
        double spread = 0;
        for (int i = 0; i < cells.size(); i++) {
            CellTally cell = cells.get(i);
            int parts = (int) Math.min(cell.games(), cell.trainings() == 0 ? CellTally.GROUPS : cell.trainings());
            double[] values = IntStream.range(0, parts)
                    .mapToDouble(part -> without(cell.own(metric), cell, part, parts))
                    .toArray();
            double own = new Variance(false).evaluate(values)
                    * (parts - 1)
                    * weights.applyAsDouble(i)
                    * weights.applyAsDouble(i);
            variance += own;
            spread += own * own / (parts - 1);
        }
        return new TrainingLuck(
                variance > 0 ? Math.sqrt(variance) : 0,
                variance > 0 ? (long) (variance * variance / spread + 1e-9) : 1,
                range);
    }

    private static double without(Metric metric, CellTally cell, int part, int parts) {
        double top = 0;
        double bottom = 0;
        for (int group = 0; group < CellTally.GROUPS; group++) {
            if (Learner.trainingOf(group, parts) != part) {
                top += cell.groupSum(metric.measure(), group);
                bottom += metric.method() == Metric.Method.RATIO
                        ? cell.groupSum(metric.per(), group)
                        : (double) cell.groupSize(group);
            }
        }
        return top / bottom;
    }

    /** A 95% interval. */
    public Estimate widen(Estimate ofGames) {
        return degrees == 0 ? ofGames : widened(ofGames, Quantiles.t(degrees));
    }

    /** One that misses with this chance. */
    public Estimate widen(Estimate ofGames, double risk) {
        return degrees == 0 ? ofGames : widened(ofGames, Quantiles.t(degrees, risk));
    }

    /** Cells that never differed were played by the same trainings, whose luck then cancels. */
    public Difference widen(Difference ofGames) {
        if (degrees == 0 || ofGames.differing() == 0) {
            return ofGames;
        }
        double value = ofGames.estimate().value();
        double p = error == 0 || !Double.isFinite(value) ? 0 : Quantiles.pValue(value / error, degrees);
        return new Difference(
                widen(ofGames.estimate()), Math.max(ofGames.pValue(), p), ofGames.games(), ofGames.differing());
    }

    private Estimate widened(Estimate ofGames, double errors) {
        Estimate own = Estimate.around(ofGames.value(), errors * error, METHOD).within(range);
        return new Estimate(
                ofGames.value(),
                Math.min(ofGames.low(), own.low()),
                Math.max(ofGames.high(), own.high()),
                ofGames.method() + METHOD);
    }
}
