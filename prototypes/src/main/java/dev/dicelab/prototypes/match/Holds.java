package dev.dicelab.prototypes.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The scoring holds of every throw, worked out once. A set of dice is a key with three bits for the count of each
 * face, the 1s lowest.
 */
final class Holds {
    static final int DICE = 6;

    private static final long[] BUST = {};
    /** By a throw's key: its holds, most points first and then fewest dice. Only 924 entries are in use. */
    private static final long[][] BY_THROW = new long[1 << (3 * DICE)][];

    private static final double[] BUST_CHANCE = new double[DICE + 1];

    static {
        List<Integer> sets = new ArrayList<>();
        collect(0, 1, DICE, sets);
        long[] scoring = sets.stream()
                .mapToLong(Holds::hold)
                .filter(hold -> points(hold) > 0)
                .sorted()
                .toArray();
        for (int set : sets) {
            long[] holds = new long[Throw.MAX_HOLDS];
            int count = 0;
            for (int i = scoring.length - 1; i >= 0; i--) {
                if (contains(set, key(scoring[i]))) {
                    holds[count++] = scoring[i];
                }
            }
            BY_THROW[set] = count == 0 ? BUST : Arrays.copyOf(holds, count);
            BUST_CHANCE[size(set)] += count == 0 ? orderings(set) : 0;
        }
        for (int dice = 1; dice <= DICE; dice++) {
            BUST_CHANCE[dice] /= StrictMath.pow(6, dice);
        }
    }

    private Holds() {}

    static long[] of(int throwKey) {
        return BY_THROW[throwKey];
    }

    static double bustChance(int dice) {
        return BUST_CHANCE[dice];
    }

    /** The key of a single die. Keys add. */
    static int keyOf(int face) {
        return 1 << (3 * (face - 1));
    }

    static int count(int key, int face) {
        return (key >>> (3 * (face - 1))) & 7;
    }

    /** A hold as a number that is larger the earlier the hold is listed: points, dice not held, then its key. */
    private static long hold(int key) {
        int[] counts = new int[6];
        Arrays.setAll(counts, i -> count(key, i + 1));
        return (long) Scoring.points(counts) << 32 | (long) (DICE - size(key)) << 24 | key;
    }

    static int points(long hold) {
        return (int) (hold >>> 32);
    }

    static int key(long hold) {
        return (int) hold & 0xFFFFFF;
    }

    /** Whether two holds have the same points and as many dice. */
    static boolean tie(long hold, long other) {
        return hold >>> 24 == other >>> 24;
    }

    private static void collect(int key, int face, int diceLeft, List<Integer> sets) {
        if (face > 6) {
            sets.add(key);
            return;
        }
        for (int count = 0; count <= diceLeft; count++) {
            collect(key + count * keyOf(face), face + 1, diceLeft - count, sets);
        }
    }

    private static boolean contains(int set, int part) {
        for (int face = 1; face <= 6; face++) {
            if (count(part, face) > count(set, face)) {
                return false;
            }
        }
        return true;
    }

    private static int size(int key) {
        int size = 0;
        for (int face = 1; face <= 6; face++) {
            size += count(key, face);
        }
        return size;
    }

    /** In how many ways the set can be thrown: the multinomial coefficient. */
    private static int orderings(int key) {
        int ways = 1;
        int placed = 0;
        for (int face = 1; face <= 6; face++) {
            for (int i = 1; i <= count(key, face); i++) {
                ways = ways * ++placed / i;
            }
        }
        return ways;
    }
}
