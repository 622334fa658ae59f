package dev.dicelab.lab.tally;

import java.util.Arrays;

/**
 * Sums of small whole numbers for one table of details, on their way to its {@link Moments}. A game gives a hundred or
 * more such figures, and in one flat array each costs only a few additions. It must be emptied at least once in 2^20 games.
 */
final class SmallSums {
    /** A figure's count; then the sums of x, x², y, xy and y². */
    private static final int WIDTH = 6;

    private static final long SMALL = 1 << 20;
    private static final long[] EMPTY = {};

    private final int columns;
    private long[] sums = EMPTY;

    /** Takes over one figure's sums, which begin at a position of the array. */
    interface Taker {
        void take(int row, int column, long[] sums, int from);
    }

    SmallSums(int columns) {
        this.columns = columns;
    }

    static boolean canTake(long x, long y) {
        return ((x | y) & -SMALL) == 0;
    }

    void add(int row, int column, long x, long y) {
        int at = (row * columns + column) * WIDTH;
        if (at >= sums.length) {
            sums = Arrays.copyOf(sums, 2 * (row + 1) * columns * WIDTH);
        }
        sums[at]++;
        sums[at + 1] += x;
        sums[at + 2] += x * x;
        if (y != 0) {
            sums[at + 3] += y;
            sums[at + 4] += x * y;
            sums[at + 5] += y * y;
        }
    }

    void emptyInto(Taker taker) {
        for (int figure = 0; figure < sums.length / WIDTH; figure++) {
            if (sums[figure * WIDTH] > 0) {
                taker.take(figure / columns, figure % columns, sums, figure * WIDTH);
            }
        }
        sums = EMPTY;
    }
}
