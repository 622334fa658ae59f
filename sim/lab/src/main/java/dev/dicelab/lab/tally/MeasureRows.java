package dev.dicelab.lab.tally;

import dev.dicelab.core.game.Metric;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** The measures of a run of games of one cell, one game after another. */
public final class MeasureRows {
    /** With this many games, a sum of products of small numbers stays below 2^53, where doubles are exact. */
    public static final int MAX_GAMES = 4096;

    private static final int SMALL = 1 << 20;

    private final double[] values;
    private final int width;
    private final long first;
    private final int count;
    /** By measure, so that one with fractions does not slow the others. */
    private final boolean[] small;

    /** One measure of all the games. */
    record Column(MeasureRows rows, int measure) {
        double at(int game) {
            return rows.get(game, measure);
        }

        boolean isSmall() {
            return rows.small[measure];
        }
    }

    public MeasureRows(double[] values, int width, long first, int count) {
        this.values = values;
        this.width = width;
        this.first = first;
        this.count = Objects.checkIndex(count, MAX_GAMES + 1);
        this.small = new boolean[width];
        for (int measure = 0; measure < width; measure++) {
            boolean allSmall = true;
            for (int game = 0; game < count; game++) {
                allSmall &= isSmall(values[game * width + measure]);
            }
            small[measure] = allSmall;
        }
    }

    static boolean isSmall(double value) {
        return Math.abs(value) <= SMALL && value == (int) value;
    }

    /** The index in the batch of the first of these games. */
    public long first() {
        return first;
    }

    public int count() {
        return count;
    }

    public int width() {
        return width;
    }

    public double get(int game, int measure) {
        return values[game * width + measure];
    }

    /** The columns that a metric is made from: one, or for a ratio two. */
    List<Column> columns(Metric metric) {
        Column top = new Column(this, metric.measure());
        return metric.method() == Metric.Method.RATIO ? List.of(top, new Column(this, metric.per())) : List.of(top);
    }

    /** Adds a column's values for the games {@code start}, {@code start + step} and so on. */
    static void addSum(ExactSum into, Column column, int start, int step) {
        double sum = 0;
        for (int game = start; game < column.rows().count; game += step) {
            if (column.isSmall()) {
                sum += column.at(game);
            } else {
                into.add(column.at(game));
            }
        }
        into.add(sum);
    }

    static void addProducts(ExactSum into, Column a, Column b) {
        boolean small = a.isSmall() && b.isSmall();
        double sum = 0;
        for (int game = 0; game < a.rows().count; game++) {
            if (small) {
                sum += a.at(game) * b.at(game);
            } else {
                into.addProduct(a.at(game), b.at(game));
            }
        }
        into.add(sum);
    }

    /** A whole number is written doubled; 1 announces the bits of any other, and of minus zero. */
    public void write(DataOutput out) throws IOException {
        Packed.write(out, width);
        Packed.write(out, first);
        Packed.write(out, count);
        for (int i = 0; i < width * count; i++) {
            int whole = (int) values[i];
            if (Double.compare(whole, values[i]) == 0) {
                Packed.write(out, 2L * whole);
            } else {
                Packed.write(out, 1);
                out.writeDouble(values[i]);
            }
        }
    }

    public static MeasureRows read(DataInput in) throws IOException {
        int width = Packed.readInt(in);
        long first = Packed.readLong(in);
        int count = Packed.readInt(in);
        double[] values = new double[width * count];
        for (int i = 0; i < values.length; i++) {
            long head = Packed.readLong(in);
            values[i] = head == 1 ? in.readDouble() : (double) (head >> 1);
        }
        return new MeasureRows(values, width, first, count);
    }
}
