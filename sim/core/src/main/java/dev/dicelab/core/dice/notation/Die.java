package dev.dicelab.core.dice.notation;

import dev.dicelab.core.random.Draws;
import java.math.BigInteger;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A die with evenly likely faces from {@code low} to {@code high}.
 *
 * @param rerollLow the lowest face that is rolled again
 * @param rerollHigh the highest such face; below {@code rerollLow} if there is none
 * @param rerollOnce whether the second roll stands, whatever it shows
 */
record Die(long low, long high, long rerollLow, long rerollHigh, boolean rerollOnce) {
    static Die plain(long low, long high) {
        return new Die(low, high, 1, 0, false);
    }

    long sides() {
        return high - low + 1;
    }

    long rerolledSides() {
        return rerolledAmong(low, high);
    }

    /** Tells {@code rerolled} of each face that does not stand. */
    long roll(Draws luck, @Nullable LongConsumer rerolled) {
        long face = low + luck.below(sides());
        while (face >= rerollLow && face <= rerollHigh) {
            if (rerolled != null) {
                rerolled.accept(face);
            }
            face = low + luck.below(sides());
            if (rerollOnce) {
                break;
            }
        }
        return face;
    }

    /** In how many of {@link #allWays} the die ends on one of these faces. */
    BigInteger ways(long from, long to) {
        long faces = Math.max(0, Math.min(to, high) - Math.max(from, low) + 1);
        BigInteger standing = BigInteger.valueOf(faces - rerolledAmong(from, to));
        return rerollOnce
                ? standing.multiply(BigInteger.valueOf(sides()))
                        .add(BigInteger.valueOf(faces).multiply(BigInteger.valueOf(rerolledSides())))
                : standing;
    }

    BigInteger allWays() {
        return ways(low, high);
    }

    double chance(long from, long to) {
        return ways(from, to).doubleValue() / allWays().doubleValue();
    }

    double mean() {
        double middle = ((double) low + (double) high) / 2;
        double rerolled = (double) rerolledSides();
        double gain = rerolled * (middle - ((double) rerollLow + (double) rerollHigh) / 2);
        return middle + gain / (double) (rerollOnce ? sides() : sides() - rerolledSides());
    }

    private long rerolledAmong(long from, long to) {
        return Math.max(0, Math.min(to, rerollHigh) - Math.max(from, rerollLow) + 1);
    }
}
