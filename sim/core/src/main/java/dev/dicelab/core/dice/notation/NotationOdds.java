package dev.dicelab.core.dice.notation;

import dev.dicelab.core.dice.odds.Chances;
import dev.dicelab.core.dice.odds.TooLargeException;
import dev.dicelab.core.dice.odds.WorkLimit;
import dev.dicelab.core.settings.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The chances of some notation.
 *
 * @param cut the part that is not listed, since exploding dice have no highest result
 */
public record NotationOdds(Chances listed, @Nullable Cut cut) {
    /** Values whose chances are incomplete join the cut, if that leaves it below this. */
    private static final double LARGEST_CUT = 1e-12;

    /** A chance, and the range in which its values lie. A listed value in that range may lack some of it. */
    public record Cut(double chance, double low, double high) {
        public boolean covers(long value) {
            return (double) value >= low && (double) value <= high;
        }
    }

    /**
     * Works them out.
     *
     * @throws TooLargeException if that would be too much
     */
    public static NotationOdds of(Notation notation) {
        return of(notation, new WorkLimit()).trimmed();
    }

    private static NotationOdds of(Notation notation, WorkLimit workLimit) {
        if (notation.bound() > (double) NotationParser.MAX_WHOLE) {
            throw new TooLargeException("a total in it could be above " + Numbers.grouped(NotationParser.MAX_WHOLE));
        }
        if (notation instanceof Notation.Sum sum) {
            NotationOdds left = of(sum.left(), workLimit);
            NotationOdds right = of(sum.right(), workLimit);
            return new NotationOdds(left.listed.plus(right.listed, workLimit), left.cutWith(right, Double::sum));
        }
        if (notation instanceof Notation.Product product) {
            NotationOdds left = of(product.left(), workLimit);
            NotationOdds right = of(product.right(), workLimit);
            return new NotationOdds(
                    left.listed.times(right.listed, workLimit),
                    left.cutWith(right, (a, b) -> a == 0 || b == 0 ? 0 : a * b));
        }
        return notation instanceof Pool pool
                ? new PoolOdds(pool, workLimit).reckon()
                : new NotationOdds(Chances.certain(((Notation.Constant) notation).value()), null);
    }

    /** Either side's cut, combined with anything that the other can be. */
    private @Nullable Cut cutWith(NotationOdds other, DoubleBinaryOperator operation) {
        DoubleSummaryStatistics ends = DoubleStream.concat(
                        cutEnds().flatMap(a -> other.allEnds().map(b -> operation.applyAsDouble(a, b))),
                        other.cutEnds().flatMap(b -> allEnds().map(a -> operation.applyAsDouble(a, b))))
                // Opposite infinities add up to no number, and each is there already from its sum with a finite end.
                .filter(end -> !Double.isNaN(end))
                .summaryStatistics();
        double chance = cutChance() + other.cutChance() - cutChance() * other.cutChance();
        return ends.getCount() == 0 ? null : new Cut(chance, ends.getMin(), ends.getMax());
    }

    private DoubleStream cutEnds() {
        return cut == null ? DoubleStream.empty() : DoubleStream.of(cut.low(), cut.high());
    }

    private DoubleStream allEnds() {
        return DoubleStream.concat(
                cutEnds(), DoubleStream.of((double) listed.value(0), (double) listed.value(listed.size() - 1)));
    }

    public double cutChance() {
        return cut == null ? 0 : cut.chance();
    }

    private NotationOdds trimmed() {
        if (cut == null) {
            return this;
        }
        double chance = cut.chance() + listed.only(cut::covers).total();
        return chance > LARGEST_CUT
                ? this
                : new NotationOdds(listed.only(value -> !cut.covers(value)), new Cut(chance, cut.low(), cut.high()));
    }
}
