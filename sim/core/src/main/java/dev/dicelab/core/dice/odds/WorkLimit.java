package dev.dicelab.core.dice.odds;

import dev.dicelab.core.settings.Numbers;

/** The work that one calculation may still do. It is counted in steps, so that every machine decides alike. */
public final class WorkLimit {
    public static final int MAX_OUTCOMES = 250_000;

    /** A multiplication of big integers takes about as long as this many of doubles. */
    private static final int EXACT_STEP = 200;

    private long exactSteps = 12_000_000;
    private double steps = 8e9;

    /** Takes these steps in exact arithmetic, if there are that many left. */
    boolean allowsExact(long count) {
        if (count > exactSteps) {
            return false;
        }
        exactSteps -= count;
        return true;
    }

    /** Takes steps in floating point. */
    void spend(double count) {
        expect(count);
        steps -= count;
    }

    /** Takes steps on big integers that have no cheaper way. */
    public void spendOnIntegers(double count, double bits) {
        spend(count * (EXACT_STEP + bits * Math.sqrt(bits) / 50));
    }

    /** Refuses now what would run out of steps later. */
    public void expect(double count) {
        if (count > steps) {
            throw new TooLargeException("it would take more than the limit of 8 billion steps");
        }
    }

    public static void checkOutcomes(double count) {
        if (count > MAX_OUTCOMES) {
            throw new TooLargeException("it has more than the limit of " + Numbers.grouped(MAX_OUTCOMES) + " outcomes");
        }
    }
}
