package dev.dicelab.prototypes.match;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/**
 * The holds that each throw of one seat's dice offers, in the rules' order. A list is made when its throw is first met, and is
 * shared by all throws whose useful dice lie alike: some thousands in all.
 */
final class HoldLists {
    /** The fields of an entry: its points negated, its number of dice, its mask. */
    private static final int POINTS_SHIFT = 9;

    private static final int SIZE_SHIFT = 6;
    /** By mask and die: the die's place as a digit in base 7, or 0 if the mask does not have it. */
    private static final int[] PLACES = new int[(SeatDice.ALL + 1) << 3];

    static {
        for (int mask = 0; mask <= SeatDice.ALL; mask++) {
            for (int die = 0, place = 1; die < FaceSets.DICE; die++, place *= 7) {
                PLACES[mask << 3 | die] = (mask >>> die & 1) * place;
            }
        }
    }

    private static final int COUNT_BITS = 6;

    private final SeatDice seatDice;
    /** The handle of each list, by the faces of the dice thrown as digits; 0 until it is made. */
    private final AtomicIntegerArray handles =
            new AtomicIntegerArray(7 * PLACES[SeatDice.ALL << 3 | (FaceSets.DICE - 1)]);

    /**
     * The entries of all lists end to end, since as arrays of their own they would lie scattered and miss the
     * processor's caches. After each list comes a 0, for holding nothing.
     */
    private volatile int[] store = new int[1 << 10];

    private int stored = 1;

    HoldLists(SeatDice seatDice) {
        this.seatDice = seatDice;
    }

    /** The handle of the list for the dice of a mask, showing these faces. */
    int of(int mask, int[] faces) {
        int handle = handles.get(pattern(mask, faces));
        return handle != 0 ? handle : make(mask, faces);
    }

    static int count(int handle) {
        return handle & ((1 << COUNT_BITS) - 1);
    }

    /** Asked for after a handle, it has that list. It must not be changed. */
    int[] store() {
        return store;
    }

    static int start(int handle) {
        return handle >>> COUNT_BITS;
    }

    static int points(int entry) {
        return -(entry >> POINTS_SHIFT);
    }

    private static int pattern(int mask, int[] faces) {
        int pattern = 0;
        for (int die = 0; die < FaceSets.DICE; die++) {
            pattern += faces[die] * PLACES[mask << 3 | die];
        }
        return pattern;
    }

    private synchronized int make(int mask, int[] faces) {
        int usefulFaces = seatDice.holds.usefulFaces(seatDice.set(mask, faces));
        int useful = 0;
        for (int die = 0; die < FaceSets.DICE; die++) {
            useful |= ((mask >>> die) & (usefulFaces >>> seatDice.shown(die, faces[die])) & 1) << die;
        }
        int handle = handles.get(pattern(useful, faces));
        if (handle == 0) {
            handle = add(list(useful, faces));
            handles.set(pattern(useful, faces), handle);
        }
        handles.set(pattern(mask, faces), handle);
        return handle;
    }

    private int add(int[] entries) {
        int start = stored;
        stored += entries.length + 1;
        int[] all = stored > store.length ? Arrays.copyOf(store, 2 * stored) : store;
        System.arraycopy(entries, 0, all, start, entries.length);
        store = all;
        return start << COUNT_BITS | entries.length;
    }

    private int[] list(int useful, int[] faces) {
        return IntStream.iterate(useful, held -> held != 0, held -> (held - 1) & useful)
                .filter(held -> seatDice.points(held, faces) > 0 && isLowest(held, useful, faces))
                // Sorted with their points negated, the most points come first, then the fewest dice and the lowest
                // mask.
                .map(held ->
                        -seatDice.points(held, faces) << POINTS_SHIFT | Integer.bitCount(held) << SIZE_SHIFT | held)
                .sorted()
                .toArray();
    }

    /** Of holds that differ only in which of some like dice they take, the one with the lowest dice is listed. */
    private boolean isLowest(int held, int useful, int[] faces) {
        for (int rest = held; rest != 0; rest &= rest - 1) {
            int die = Integer.numberOfTrailingZeros(rest);
            for (int left = useful & ~held & seatDice.like(die) & ((1 << die) - 1); left != 0; left &= left - 1) {
                if (faces[Integer.numberOfTrailingZeros(left)] == faces[die]) {
                    return false;
                }
            }
        }
        return true;
    }
}
