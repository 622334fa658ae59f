package dev.dicelab.lab.tally;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * The exact sum of every product of four factors, each of which is one of a few columns or else 1. From these follows
 * the sum of the fourth powers of any weighted sum of the columns, with weights that are known only afterwards.
 */
final class FourthPowers {
    /** {@link MeasureRows#MAX_GAMES} products of four whole numbers up to this stay below 2^61. */
    private static final int SMALL = 1 << 12;

    private final int columns;
    /** The factors of each product, in rising order. The one after the last column is the 1. */
    private final List<int[]> factors = new ArrayList<>();

    private final ExactSum[] sums;

    FourthPowers(int columns) {
        this.columns = columns;
        // Four of n + 1 with repeats are four of n + 4 without, each less its position.
        CombinatoricsUtils.combinationsIterator(columns + 4, 4)
                .forEachRemaining(chosen -> factors.add(
                        IntStream.range(0, 4).map(i -> chosen[i] - i).toArray()));
        sums = new ExactSum[factors.size()];
        Arrays.setAll(sums, i -> new ExactSum());
    }

    void add(List<MeasureRows.Column> from) {
        long[] totals = new long[sums.length];
        long[] whole = new long[columns + 1];
        whole[columns] = 1;
        for (int game = 0; game < from.get(0).rows().count(); game++) {
            boolean small = true;
            for (int column = 0; column < columns; column++) {
                double value = from.get(column).at(game);
                whole[column] = (long) value;
                small &= Math.abs(value) <= SMALL && value == (int) value;
            }
            if (small) {
                for (int i = 0; i < totals.length; i++) {
                    int[] of = factors.get(i);
                    totals[i] += whole[of[0]] * whole[of[1]] * whole[of[2]] * whole[of[3]];
                }
            } else {
                addDecimals(from, game);
            }
        }
        for (int i = 0; i < sums.length; i++) {
            sums[i].addWhole(totals[i]);
        }
    }

    private void addDecimals(List<MeasureRows.Column> from, int game) {
        BigDecimal[] values = new BigDecimal[columns + 1];
        Arrays.setAll(
                values,
                column -> column == columns
                        ? BigDecimal.ONE
                        : new BigDecimal(from.get(column).at(game)));
        for (int i = 0; i < sums.length; i++) {
            sums[i].add(product(values, factors.get(i)));
        }
    }

    /** Σ (w₁x₁ + w₂x₂ + ... + c)⁴, by the multinomial theorem. The last weight is c. */
    BigDecimal sum(BigDecimal[] weights) {
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < sums.length; i++) {
            int[] of = factors.get(i);
            total = total.add(product(weights, of).multiply(sums[i].value()).multiply(BigDecimal.valueOf(orders(of))));
        }
        return total;
    }

    private static BigDecimal product(BigDecimal[] values, int[] of) {
        return values[of[0]].multiply(values[of[1]]).multiply(values[of[2]].multiply(values[of[3]]));
    }

    /** 4!, divided by the factorial of each run of equal factors. */
    private static int orders(int[] factors) {
        int orders = 24;
        int run = 1;
        for (int i = 1; i < factors.length; i++) {
            run = factors[i] == factors[i - 1] ? run + 1 : 1;
            orders /= run;
        }
        return orders;
    }

    void merge(FourthPowers other) {
        for (int i = 0; i < sums.length; i++) {
            sums[i].merge(other.sums[i]);
        }
    }

    void write(DataOutput out) throws IOException {
        for (ExactSum sum : sums) {
            sum.write(out);
        }
    }

    void merge(DataInput in) throws IOException {
        for (ExactSum sum : sums) {
            sum.merge(in);
        }
    }
}
