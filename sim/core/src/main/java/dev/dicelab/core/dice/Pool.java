package dev.dicelab.core.dice;

import dev.dicelab.core.random.RandomStream;
import java.util.Arrays;
import java.util.OptionalInt;
import org.apache.commons.math3.distribution.BinomialDistribution;

/**
 * Like dice rolled together: one term of the notation.
 *
 * @param kept how many dice count
 * @param keepsHighest whether those are the highest or the lowest
 * @param explodes whether each top face adds a die; only where all are kept
 * @param target if present, the value is the number of dice that show this or more, and not their sum
 */
record Pool(int count, Die die, int kept, boolean keepsHighest, boolean explodes, OptionalInt target)
        implements Notation {
    /** A top face has a chance of at most 3 in 4, so a run of this length has none to speak of. */
    private static final int LONGEST_RUN = 200;

    @Override
    public long roll(RandomStream luck, int[] scratch) {
        long total = 0;
        if (kept == count) {
            for (int left = count; left > 0; ) {
                int face = die.roll(luck);
                total += worth(face);
                if (!explodes || face != die.high()) {
                    left--;
                }
            }
            return total;
        }
        for (int i = 0; i < count; i++) {
            scratch[i] = die.roll(luck);
        }
        Arrays.sort(scratch, 0, count);
        for (int i = 0; i < kept; i++) {
            total += worth(scratch[keepsHighest ? count - 1 - i : i]);
        }
        return total;
    }

    @Override
    public double mean() {
        if (kept < count) {
            return meanOfKept();
        }
        if (!explodes && target.isEmpty() && die.rerolledSides() == 0) {
            return count * (die.low() + die.high()) / 2.0;
        }
        double one = 0;
        for (int face = die.low(); face <= die.high(); face++) {
            one += die.chance(face) * worth(face);
        }
        return count * (explodes ? one / (1 - die.chance(die.high())) : one);
    }

    /** Sums, for each step up from the lowest face, its worth times the expected number of kept dice that reach it. */
    private double meanOfKept() {
        double mean = (double) kept * worth(die.low());
        double reach = 0;
        for (int face = die.high(); face > die.low(); face--) {
            reach = Math.min(1, reach + die.chance(face));
            BinomialDistribution reaching = new BinomialDistribution(null, count, reach);
            for (int dice = 1; dice <= count; dice++) {
                int keptOfThem = keepsHighest ? Math.min(dice, kept) : Math.max(0, dice - (count - kept));
                mean += reaching.probability(dice) * keptOfThem * (worth(face) - worth(face - 1));
            }
        }
        return mean;
    }

    @Override
    public double bound() {
        return (double) count * die.high() * (explodes ? LONGEST_RUN : 1);
    }

    @Override
    public int scratchSize() {
        return kept < count ? count : 0;
    }

    private int worth(int face) {
        return target.isEmpty() ? face : face >= target.getAsInt() ? 1 : 0;
    }
}
