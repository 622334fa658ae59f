package dev.dicelab.core.random;

/** A source of rolls. Dice are thrown through it, so that they work with any generator. */
@FunctionalInterface
public interface Draws {
    /** The largest bound. */
    long MAX_BOUND = (1L << 62) - 1;

    /** From 0 to {@code bound - 1}, in exactly one draw. */
    long below(long bound);
}
