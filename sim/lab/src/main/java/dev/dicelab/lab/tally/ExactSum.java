package dev.dicelab.lab.tally;

import java.math.BigDecimal;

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

    void addProduct(double a, double b) {
        if (Rows.isSmall(a) && Rows.isSmall(b)) {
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

    private void addWhole(long value) {
        whole += value;
        if (whole >= LARGE || whole <= -LARGE) {
            rest = rest.add(BigDecimal.valueOf(whole));
            whole = 0;
        }
    }

    BigDecimal value() {
        return rest.add(BigDecimal.valueOf(whole));
    }

    double doubleValue() {
        return rest.signum() == 0 ? (double) whole : value().doubleValue();
    }
}
