package dev.dicelab.prototypes.combat.spec;

/**
 * The HP that a unit starts with.
 *
 * @param least the lowest that it can be rolled; the same as {@code most} if it is not rolled
 * @param max its most HP, or 0 if that is what it starts with
 */
public record Health(int least, int most, int max) {
    public int maxFor(int start) {
        return Math.max(max, start);
    }

    public int highestMax() {
        return maxFor(most);
    }

    public double mean() {
        return (least + most) / 2.0;
    }
}
