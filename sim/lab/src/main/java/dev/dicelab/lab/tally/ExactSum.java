package dev.dicelab.lab.tally;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;

/** A sum with no rounding. Whole numbers of ordinary size are added as longs; anything else, as decimals. */
final class ExactSum {
    private static final long LARGE = 1L << 61;

    private long whole;
    private BigDecimal rest = BigDecimal.ZERO;

    void add(double value) {
        long rounded = (long) value;
        if ((double) rounded == value && rounded < LARGE && rounded > -LARGE) {
            addWhole(rounded);
        } else {
            rest = rest.add(new BigDecimal(value));
        }
    }

    void add(BigDecimal value) {
        rest = rest.add(value);
    }

    void addProduct(double a, double b) {
        if (MeasureRows.isSmall(a) && MeasureRows.isSmall(b)) {
            addWhole((long) (a * b));
        } else {
            rest = rest.add(new BigDecimal(a).multiply(new BigDecimal(b)));
        }
    }

    void merge(ExactSum other) {
        addWhole(other.whole);
        if (other.rest.signum() != 0) {
            rest = rest.add(other.rest);
        }
    }

    /** It must lie within ±2^61. */
    void addWhole(long value) {
        whole += value;
        if (whole >= LARGE || whole <= -LARGE) {
            rest = rest.add(BigDecimal.valueOf(whole));
            whole = 0;
        }
    }

    /** Whether {@link #whole} is all of it. */
    boolean isWhole() {
        return rest.signum() == 0;
    }

    long whole() {
        return whole;
    }

    BigDecimal value() {
        return rest.add(BigDecimal.valueOf(whole));
    }

    double doubleValue() {
        return rest.signum() == 0 ? (double) whole : value().doubleValue();
    }

    /** A whole number of ordinary size is written doubled; an odd number announces a decimal. */
    void write(DataOutput out) throws IOException {
        if (rest.signum() == 0) {
            Packed.write(out, 2 * whole);
            return;
        }
        BigDecimal value = value().stripTrailingZeros();
        if (value.scale() <= 0 && value.abs().compareTo(BigDecimal.valueOf(LARGE)) < 0) {
            Packed.write(out, 2 * value.longValue());
        } else {
            Packed.write(out, 2L * value.scale() + 1);
            Packed.write(out, value.unscaledValue().toByteArray());
        }
    }

    void merge(DataInput in) throws IOException {
        long head = Packed.readLong(in);
        if ((head & 1) == 0) {
            addWhole(head >> 1);
        } else {
            rest = rest.add(new BigDecimal(new BigInteger(Packed.readBytes(in)), (int) (head >> 1)));
        }
    }
}
