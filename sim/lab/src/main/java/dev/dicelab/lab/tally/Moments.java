package dev.dicelab.lab.tally;

import dev.dicelab.core.game.Metric;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;

/** The count, sums and sums of products of a few numbers that are observed together. */
public final class Moments {
    private final ExactSum[] sums;
    /** The lower triangle, row by row. */
    private final ExactSum[] products;

    private long count;

    Moments(int size) {
        sums = new ExactSum[size];
        products = new ExactSum[size * (size + 1) / 2];
        Arrays.setAll(sums, i -> new ExactSum());
        Arrays.setAll(products, i -> new ExactSum());
    }

    static Moments of(Metric metric, int cells) {
        return new Moments(cells * (metric.method() == Metric.Method.RATIO ? 2 : 1));
    }

    void add(List<Rows.Column> columns) {
        count += columns.get(0).rows().count();
        for (int i = 0; i < sums.length; i++) {
            Rows.addSum(sums[i], columns.get(i), 0, 1);
            for (int j = 0; j <= i; j++) {
                Rows.addProducts(product(i, j), columns.get(i), columns.get(j));
            }
        }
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
    }

    public long count() {
        return count;
    }

    public double sum(int i) {
        return sums[i].doubleValue();
    }

    /** The sample variance of a weighted sum of the numbers. It is rounded only at the end, so nothing cancels. */
    public double variance(double... weights) {
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal squares = BigDecimal.ZERO;
        for (int i = 0; i < weights.length; i++) {
            BigDecimal weight = new BigDecimal(weights[i]);
            sum = sum.add(weight.multiply(sums[i].value()));
            for (int j = 0; j < weights.length; j++) {
                squares = squares.add(weight.multiply(new BigDecimal(weights[j]))
                        .multiply(product(i, j).value()));
            }
        }
        BigDecimal spread = squares.multiply(BigDecimal.valueOf(count)).subtract(sum.multiply(sum));
        return spread.round(MathContext.DECIMAL64).doubleValue() / ((double) count * (double) (count - 1));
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
        }
    }
}
