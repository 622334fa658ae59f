package dev.dicelab.prototypes.match;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The holds that each throw of one cup offers, in the rules' order. A list is made when its throw is first met, and is
 * shared by all throws whose useful dice lie alike: some thousands in all.
 */
final class HoldLists {
    /** The fields of an entry: its points negated, its number of dice, its mask. */
    private static final int POINTS_SHIFT = 9;

    private static final int SIZE_SHIFT = 6;
    private static final int[] PLACES = {1, 7, 49, 343, 2401, 16807};

    private final Cup cup;

    /** By the faces of the useful dice, as digits in base 7. */
    private final AtomicReferenceArray<int @Nullable []> lists =
            new AtomicReferenceArray<>(7 * PLACES[FaceSets.DICE - 1]);

    HoldLists(Cup cup) {
        this.cup = cup;
    }

    /** The entries for the dice of a mask, showing these faces. The caller must not change them. */
    int[] of(int mask, int[] faces) {
        int usefulFaces = cup.holds.usefulFaces(cup.set(mask, faces));
        int useful = 0;
        int pattern = 0;
        for (int die = 0; die < FaceSets.DICE; die++) {
            int counts = (mask >>> die) & (usefulFaces >>> cup.shown(die, faces[die])) & 1;
            useful |= counts << die;
            pattern += counts * faces[die] * PLACES[die];
        }
        int[] list = lists.get(pattern);
        if (list == null) {
            list = list(useful, faces);
            lists.set(pattern, list);
        }
        return list;
    }

    private int[] list(int useful, int[] faces) {
        return IntStream.iterate(useful, held -> held != 0, held -> (held - 1) & useful)
                .filter(held -> cup.points(held, faces) > 0 && isLowest(held, useful, faces))
                // Sorted with their points negated, the most points come first, then the fewest dice and the lowest
                // mask.
                .map(held -> -cup.points(held, faces) << POINTS_SHIFT | Integer.bitCount(held) << SIZE_SHIFT | held)
                .sorted()
                .toArray();
    }

    static int points(int entry) {
        return -(entry >> POINTS_SHIFT);
    }

    /** Of holds that differ only in which of some like dice they take, the one with the lowest dice is listed. */
    private boolean isLowest(int held, int useful, int[] faces) {
        for (int rest = held; rest != 0; rest &= rest - 1) {
            int die = Integer.numberOfTrailingZeros(rest);
            for (int left = useful & ~held & cup.like(die) & ((1 << die) - 1); left != 0; left &= left - 1) {
                if (faces[Integer.numberOfTrailingZeros(left)] == faces[die]) {
                    return false;
                }
            }
        }
        return true;
    }
}
