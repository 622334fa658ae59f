package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.hunt.Practice;
import dev.dicelab.lab.stats.Bounds;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * One {@link Contrast}, learnt and measured afresh several times. Players that learn apart differ by more than games do,
 * so the intervals here go by how the repeats differ.
 */
public record Repeats(List<Swings> each) {
    /** Each repeat's means count as one fight. */
    public Swings swings() {
        double[][] means = each.stream()
                .map(repeat ->
                        repeat.means().stream().mapToDouble(Double::doubleValue).toArray())
                .toArray(double[][]::new);
        Practice.Round first = Practice.Round.NONE;
        for (Swings repeat : each) {
            first = first.plus(repeat.first(), 1.0 / each.size());
        }
        return Swings.of(means, first, List.of());
    }

    /** With just one fight of each real game. */
    public Repeats only(int fight) {
        return new Repeats(each.stream()
                .map(repeat -> new Swings(
                        repeat.fights(),
                        repeat.means(),
                        repeat.covariance(),
                        repeat.first(),
                        repeat.real().stream().map(real -> real.only(fight)).toList()))
                .toList());
    }

    /** All those of one side. */
    public RealFights real(int side) {
        List<RealFights> all = sides(side).toList();
        return new RealFights(
                all.stream().mapToInt(RealFights::games).sum(),
                all.stream().mapToInt(RealFights::wins).sum(),
                all.stream().flatMap(real -> real.fights().stream()).toList());
    }

    private Stream<RealFights> sides(int side) {
        return each.stream().map(repeat -> repeat.real().get(side));
    }

    public Estimate winRate(int side) {
        return share(side, RealFights::wins, RealFights::games, 0.05);
    }

    /** The share of a side's real fights that pass a test. */
    public Estimate share(int side, Predicate<RealFights.Fought> test, double risk) {
        return share(
                side, real -> (double) real.count(test), real -> real.fights().size(), risk);
    }

    /** Repeats that all agree have no spread, so it is never narrower than the exact interval of the counts. */
    private Estimate share(int side, ToDoubleFunction<RealFights> hits, ToDoubleFunction<RealFights> all, double risk) {
        Estimate counted = Bounds.rate(hits.applyAsDouble(real(side)), all.applyAsDouble(real(side)), risk);
        double[] shares = sides(side)
                .mapToDouble(real -> hits.applyAsDouble(real) / all.applyAsDouble(real))
                .toArray();
        Estimate spread = Bounds.mean(counted.value(), StatUtils.variance(shares), shares.length, risk);
        return new Estimate(
                counted.value(),
                Math.max(0, Math.min(counted.low(), spread.low())),
                Math.min(1, Math.max(counted.high(), spread.high())),
                "t");
    }
}
