package dev.dicelab.lab.tally;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Range;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The count, sums and sums of products of a few numbers that are observed together. */
public final class Moments {
    /** In this many games, a figure that can well be negative has been so. */
    private static final int ENOUGH_FOR_A_SIGN = 30;

    private final ExactSum[] sums;
    /** The lower triangle, row by row. */
    private final ExactSum[] products;

    private final @Nullable Range limits;
    private @Nullable FourthPowers tails;
    private long count;
    /** Whether any number was. It is noted only where there are no limits. */
    private boolean negative;

    private Moments(int size, @Nullable Range limits) {
        this.limits = limits;
        sums = new ExactSum[size];
        products = new ExactSum[size * (size + 1) / 2];
        Arrays.setAll(sums, i -> new ExactSum());
        Arrays.setAll(products, i -> new ExactSum());
    }

    static Moments of(Metric metric, int cells) {
        return new Moments(cells * (metric.method() == Metric.Method.RATIO ? 2 : 1), metric.limits());
    }

    /** Must be asked for before the first game. A rate has exact bounds, and needs none. */
    void keepTails(Metric metric) {
        tails = metric.method() == Metric.Method.RATE ? null : new FourthPowers(sums.length);
    }

    void add(List<MeasureRows.Column> columns) {
        count += columns.get(0).rows().count();
        for (int i = 0; i < sums.length; i++) {
            MeasureRows.addSum(sums[i], columns.get(i), 0, 1);
            for (int j = 0; j <= i; j++) {
                MeasureRows.addProducts(product(i, j), columns.get(i), columns.get(j));
            }
            negative = negative || (limits == null && hasNegative(columns.get(i)));
        }
        if (tails != null) {
            tails.add(columns);
        }
    }

    private static boolean hasNegative(MeasureRows.Column column) {
        return IntStream.range(0, column.rows().count()).anyMatch(game -> column.at(game) < 0);
    }

    /** One observation of one number, or of two. */
    void add(double first, double second) {
        count++;
        sums[0].add(first);
        products[0].addProduct(first, first);
        if (sums.length > 1) {
            sums[1].add(second);
            products[1].addProduct(first, second);
            products[2].addProduct(second, second);
        }
    }

    /** The observations that one figure of {@link SmallSums} holds. */
    void add(long[] small, int from) {
        count += small[from];
        sums[0].addWhole(small[from + 1]);
        products[0].addWhole(small[from + 2]);
        if (sums.length > 1) {
            sums[1].addWhole(small[from + 3]);
            products[1].addWhole(small[from + 4]);
            products[2].addWhole(small[from + 5]);
        }
    }

    void merge(Moments other) {
        count += other.count;
        for (int i = 0; i < sums.length; i++) {
            sums[i].merge(other.sums[i]);
        }
        for (int i = 0; i < products.length; i++) {
            products[i].merge(other.products[i]);
        }
        negative |= other.negative;
        if (tails != null) {
            tails.merge(requireNonNull(other.tails));
        }
    }

    public long count() {
        return count;
    }

    public double sum(int i) {
        return sums[i].doubleValue();
    }

    /** How many numbers are observed together. */
    public int size() {
        return sums.length;
    }

    /** What one cell's figure can come to: as its game says, or else not below 0 if none of many games was. */
    public Range range() {
        return limits != null ? limits : negative || count < ENOUGH_FOR_A_SIGN ? Range.ANY : Range.NOT_NEGATIVE;
    }

    /** The sample variance of a weighted sum of the numbers. It is rounded only at the end, so nothing cancels. */
    public double variance(double... weights) {
        return spread(weights).round(MathContext.DECIMAL64).doubleValue() / ((double) count * (double) (count - 1));
    }

    /** The sum of the squares of a weighted sum. */
    public double sumOfSquares(double... weights) {
        return squares(weights).doubleValue();
    }

    /**
     * Satterthwaite's (Σd²)² / Σd⁴, for the deviations d of a weighted sum from its mean. If all games but a few are
     * alike, it is about the number of those few. The sum must vary, and the tails must have been kept.
     */
    public double gamesBehindSpread(double... weights) {
        BigDecimal n = BigDecimal.valueOf(count);
        // n d has no fraction to round.
        BigDecimal[] scaled = new BigDecimal[weights.length + 1];
        Arrays.setAll(
                scaled,
                i -> i < weights.length
                        ? new BigDecimal(weights[i]).multiply(n)
                        : total(weights).negate());
        return spread(weights)
                .multiply(n)
                .pow(2)
                .divide(requireNonNull(tails).sum(scaled), MathContext.DECIMAL64)
                .doubleValue();
    }

    /** n Σd². */
    private BigDecimal spread(double[] weights) {
        return squares(weights)
                .multiply(BigDecimal.valueOf(count))
                .subtract(total(weights).pow(2));
    }

    private BigDecimal total(double[] weights) {
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < weights.length; i++) {
            total = total.add(new BigDecimal(weights[i]).multiply(sums[i].value()));
        }
        return total;
    }

    private BigDecimal squares(double[] weights) {
        BigDecimal squares = BigDecimal.ZERO;
        for (int i = 0; i < weights.length; i++) {
            for (int j = 0; j < weights.length; j++) {
                squares = squares.add(new BigDecimal(weights[i])
                        .multiply(new BigDecimal(weights[j]))
                        .multiply(product(i, j).value()));
            }
        }
        return squares;
    }

    private ExactSum product(int i, int j) {
        return i >= j ? products[i * (i + 1) / 2 + j] : product(j, i);
    }

    void write(DataOutput out) throws IOException {
        Packed.write(out, count);
        if (count > 0) {
            for (ExactSum sum : sums) {
                sum.write(out);
            }
            for (ExactSum product : products) {
                product.write(out);
            }
            if (limits == null) {
                out.writeBoolean(negative);
            }
            if (tails != null) {
                tails.write(out);
            }
        }
    }

    void merge(DataInput in) throws IOException {
        long more = Packed.readLong(in);
        count += more;
        if (more > 0) {
            for (ExactSum sum : sums) {
                sum.merge(in);
            }
            for (ExactSum product : products) {
                product.merge(in);
            }
            if (limits == null) {
                negative |= in.readBoolean();
            }
            if (tails != null) {
                tails.merge(in);
            }
        }
    }
}
