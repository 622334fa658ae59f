package dev.dicelab.prototypes.combat;

import dev.dicelab.core.random.RandomStream;
import java.util.Arrays;

/**
 * The cards that lie face down, and their shuffle.
 *
 * <p>A shuffle gives each copy of each card a draw of its own and sorts by it. Two variants that hold slightly
 * different cards therefore still meet the rest in the same order, which is what makes paired comparisons sharp.
 */
final class Pile {
    private static final int CARD_BITS = 0xFFFF;
    /** A deck of up to this many cards leaves at least as many buckets among 64. */
    private static final int SMALL = 32;

    final RandomStream luck = new RandomStream("deck");
    int size;

    /** Each entry is a draw, with the card in its low bits. The top is the last. */
    private final long[] keys;

    /** The last takes the copies that are not on the pile. */
    private final long[] buckets = new long[Long.SIZE + 1];

    Pile(int capacity) {
        keys = new long[capacity];
    }

    /** One copy of a card, counted from 0. */
    static int copy(int card, int number) {
        return card << 16 | number;
    }

    static int card(int copy) {
        return copy >>> 16;
    }

    int takeTop() {
        return (int) keys[--size] & CARD_BITS;
    }

    /** Adds each card on the pile to its count. */
    void count(int[] counts) {
        for (int i = 0; i < size; i++) {
            counts[(int) keys[i] & CARD_BITS]++;
        }
    }

    /**
     * Makes a new pile.
     *
     * @param copies begins with every {@link #copy} that there can be, in any order
     * @param counts by card: the pile is to have these, less those of {@code without}
     */
    void shuffle(int[] copies, int length, int[] counts, int[] without, int part) {
        luck.seek(part);
        if (length <= SMALL) {
            shuffleSmall(copies, length, counts, without);
            return;
        }
        size = 0;
        for (int i = 0; i < length; i++) {
            if (isAmong(copies[i], counts, without) != 0) {
                keys[size++] = key(copies[i]);
            }
        }
        Arrays.sort(keys, 0, size);
    }

    /**
     * A processor cannot foresee comparisons of random draws. So the keys are first dealt into buckets by size, each to
     * the first free one from its own on, which leaves an insertion sort next to nothing to do.
     */
    private void shuffleSmall(int[] copies, int length, int[] counts, int[] without) {
        long filled = deal(copies, length, counts, without);
        long[] dealt = buckets;
        long[] sorted = keys;
        size = Long.bitCount(filled);
        long highest = Long.MIN_VALUE;
        for (int next = 0; filled != 0; next++, filled &= filled - 1) {
            long key = dealt[Long.numberOfTrailingZeros(filled)];
            if (key >= highest) {
                sorted[next] = key;
                highest = key;
            } else {
                insert(key, next);
            }
        }
    }

    private void insert(long key, int end) {
        int at = end;
        do {
            keys[at] = keys[at - 1];
        } while (--at > 0 && keys[at - 1] > key);
        keys[at] = key;
    }

    /** Returns a bit for each bucket that it has filled. */
    private long deal(int[] copies, int length, int[] counts, int[] without) {
        long range = Long.SIZE - (long) length;
        long filled = 0;
        for (int i = 0; i < length; i++) {
            int copy = copies[i];
            long key = key(copy);
            long own = isAmong(copy, counts, without) << ((((key ^ Long.MIN_VALUE) >>> 32) * range) >>> 32);
            long free = (filled + own) & ~filled;
            buckets[Long.numberOfTrailingZeros(free)] = key;
            filled |= free;
        }
        return filled;
    }

    /** 1 or 0. */
    private static long isAmong(int copy, int[] counts, int[] without) {
        int beyond = (copy & CARD_BITS) + without[card(copy)] - counts[card(copy)];
        return Integer.toUnsignedLong(beyond) >>> 31;
    }

    private long key(int copy) {
        return (luck.peek(copy) & ~CARD_BITS) | card(copy);
    }

    void copyInto(Pile other) {
        System.arraycopy(keys, 0, other.keys, 0, size);
        other.size = size;
        luck.copyInto(other.luck);
    }
}
