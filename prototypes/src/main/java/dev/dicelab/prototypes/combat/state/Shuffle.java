package dev.dicelab.prototypes.combat.state;

import dev.dicelab.core.random.SplitMix;
import dev.dicelab.prototypes.combat.spec.Card;
import java.util.Arrays;

/**
 * A shuffle gives each copy of each card a draw of its own and sorts by it. Two variants that hold slightly different
 * cards therefore still meet the rest in the same order, which is what makes paired comparisons sharp.
 */
final class Shuffle {
    private static final int CARD_BITS = 0xFFFF;

    /** A pile of up to this many cards leaves at least as many buckets among 64. */
    private static final int FEW = 32;

    private final long[] buckets = new long[Long.SIZE];

    /** Writes a pile of so many cards, bottom first, from their counts by kind. Each is a draw, with its card in the low bits. */
    void deal(long[] cells, int counts, int size, int pile, long luck) {
        long filled = 0;
        int card = Card.NONE;
        int copies = 0;
        for (int i = 0; i < size; i++) {
            while (copies == 0) {
                copies = (int) cells[counts + ++card];
            }
            long key = (SplitMix.draw(luck, card << 16 | --copies) & ~CARD_BITS) | card;
            if (size > FEW) {
                cells[pile + i] = key;
            } else {
                long own = 1L << ((((key ^ Long.MIN_VALUE) >>> 32) * (Long.SIZE - size)) >>> 32);
                long free = (filled + own) & ~filled;
                buckets[Bits.lowest(free) & 63] = key;
                filled |= free;
            }
        }
        if (size > FEW) {
            Arrays.sort(cells, pile, pile + size);
        } else {
            gather(filled, cells, pile);
        }
    }

    /**
     * A processor cannot foresee comparisons of random draws. So the keys were dealt into buckets by size, each to the
     * first free one from its own on, which leaves an insertion sort next to nothing to do.
     */
    private void gather(long filled, long[] cells, int pile) {
        int end = pile;
        long highest = Long.MIN_VALUE;
        for (long left = filled; left != 0; left = Bits.rest(left)) {
            long key = buckets[Bits.lowest(left)];
            int at = end++;
            if (key >= highest) {
                highest = key;
            } else {
                for (; at > pile && cells[at - 1] > key; at--) {
                    cells[at] = cells[at - 1];
                }
            }
            cells[at] = key;
        }
    }

    static int card(long onPile) {
        return (int) onPile & CARD_BITS;
    }
}
