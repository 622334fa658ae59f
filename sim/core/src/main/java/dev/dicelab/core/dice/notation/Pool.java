package dev.dicelab.core.dice.notation;

import dev.dicelab.core.dice.odds.WorkLimit;
import dev.dicelab.core.random.Draws;
import java.util.Arrays;
import java.util.OptionalLong;
import org.apache.commons.math3.distribution.BinomialDistribution;

/**
 * Like dice rolled together: one term of the notation.
 *
 * <p>When they explode, each die goes on until it shows another face than the top one. So a roll always has
 * {@code count} <em>last</em> dice, and above them any number of <em>tops</em>; keeping and dropping go by all of these.
 *
 * @param target if present, the value is the number of dice that show this or more, and not their sum
 */
record Pool(int count, Die die, Keep keep, boolean explodes, OptionalLong target) implements Notation {
    /** A top face has a chance of at most 3 in 4, so a run of this length has none to speak of. */
    private static final int LONGEST_RUN = 200;

    /** Dice that all count, and that are never rolled again. */
    static Pool plain(int count, long sides, OptionalLong target) {
        return new Pool(count, Die.plain(1, sides), Keep.ALL, false, target);
    }

    @Override
    public long roll(Draws luck, int[] scratch) {
        long total = 0;
        int tops = 0;
        for (int last = 0; last < count; ) {
            long face = die.roll(luck, null);
            if (explodesOn(face)) {
                tops++;
            } else if (keep.keepsAll()) {
                total += worth(face);
                last++;
            } else {
                scratch[last++] = (int) face;
            }
        }
        if (!keep.keepsAll()) {
            Arrays.sort(scratch, 0, count);
            for (int i = keep.from(count + tops); i < Math.min(count, keep.to(count + tops)); i++) {
                total += worth(scratch[i]);
            }
        }
        return total + keptTops(tops) * worth(die.high());
    }

    boolean explodesOn(long face) {
        return explodes && face == die.high();
    }

    int keptTops(int tops) {
        return Math.max(0, keep.to(count + tops) - Math.max(count, keep.from(count + tops)));
    }

    long worth(long face) {
        return target.isEmpty() ? face : face >= target.getAsLong() ? 1 : 0;
    }

    @Override
    public double mean() {
        if (keep.keepsAll()) {
            double one = target.isEmpty() ? die.mean() : die.chance(target.getAsLong(), die.high());
            return count * (explodes ? one / (1 - die.chance(die.high(), die.high())) : one);
        }
        return explodes
                ? new PoolOdds(this, new WorkLimit()).reckon().listed().mean().value()
                : meanOfKept();
    }

    /** Sums, for each step up from the lowest face, its worth times the expected number of kept dice that reach it. */
    private double meanOfKept() {
        int from = keep.from(count);
        int to = keep.to(count);
        double mean = (double) ((to - from) * worth(die.low()));
        for (long face = die.high(); face > die.low(); face--) {
            BinomialDistribution reaching = new BinomialDistribution(null, count, die.chance(face, die.high()));
            for (int dice = 1; dice <= count; dice++) {
                int keptOfThem = Math.max(0, to - Math.max(from, count - dice));
                mean += reaching.probability(dice) * keptOfThem * (double) (worth(face) - worth(face - 1));
            }
        }
        return mean;
    }

    @Override
    public double bound() {
        return count * (double) worthAtMost() * (explodes ? LONGEST_RUN : 1);
    }

    double meanDraws() {
        double again = (double) die.rerolledSides() / (double) die.sides();
        return count
                * (die.rerollOnce() ? 1 + again : 1 / (1 - again))
                / (explodes ? 1 - die.chance(die.high(), die.high()) : 1);
    }

    private long worthAtMost() {
        return target.isEmpty() ? die.high() : 1;
    }

    @Override
    public int scratchSize() {
        return keep.keepsAll() ? 0 : count;
    }

    @Override
    public double spread() {
        double sides = (double) die.sides();
        double hits = target.isEmpty() ? 0 : die.chance(target.getAsLong(), die.high());
        double ofOne = target.isEmpty() ? (sides * sides - 1) / 12 : hits * (1 - hits);
        return Math.sqrt(Math.max(0, keep.to(count) - keep.from(count)) * ofOne);
    }
}
