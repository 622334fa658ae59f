package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.hunt.Practice;
import dev.dicelab.lab.stats.Bounds;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.Covariance;

/**
 * What a {@link Contrast} has measured, by side.
 *
 * @param covariance of the swings in one fight
 * @param first the first side's mean fight
 */
public record Swings(
        int fights, List<Double> means, List<List<Double>> covariance, Practice.Round first, List<RealFights> real) {

    /** By fight and then by side. There must be two fights or more. */
    static Swings of(double[][] swings, Practice.Round first, List<RealFights> real) {
        RealMatrix table = new Array2DRowRealMatrix(swings, false);
        return new Swings(
                swings.length,
                IntStream.range(0, table.getColumnDimension())
                        .mapToObj(side -> StatUtils.mean(table.getColumn(side)))
                        .toList(),
                Stream.of(new Covariance(table).getCovarianceMatrix().getData())
                        .map(row -> DoubleStream.of(row).boxed().toList())
                        .toList(),
                first,
                real);
    }

    /** The sum of the sides' mean swings, each times its weight, with an interval that misses at this risk. */
    public Estimate sum(double risk, double... weights) {
        double value = 0;
        double variance = 0;
        for (int i = 0; i < weights.length; i++) {
            value += weights[i] * means.get(i);
            for (int j = 0; j < weights.length; j++) {
                variance += weights[i] * weights[j] * covariance.get(i).get(j);
            }
        }
        return Bounds.mean(tidy(value), Math.max(0, tidy(variance)), fights, risk);
    }

    /** Sides that go alike cancel on paper, and must do so here. */
    private static double tidy(double sum) {
        return Math.abs(sum) < 1e-7 ? 0 : sum;
    }

    /** The first side less the second. */
    public Estimate lead(double risk) {
        return sum(risk, 1, -1);
    }

    public double lead() {
        return means.get(0) - means.get(1);
    }
}
