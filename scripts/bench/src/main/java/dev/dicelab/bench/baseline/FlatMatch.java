package dev.dicelab.bench.baseline;

import java.util.SplittableRandom;

/** The dice match to 2000 with a random start, banking at 300 against banking at 500, hard-wired. */
public final class FlatMatch {
    private static final int TARGET = 2000;
    private static final int[] BANK_AT = {300, 500};
    /** A throw is three bits for the count of each face. */
    private static final int BITS = 3;
    /** By throw: the best hold's points in fifties, times 8, plus its number of dice. */
    private static final short[] BEST = new short[1 << (6 * BITS)];

    static {
        fill(0, 0, 6);
    }

    public long wins;
    public long turns;

    private final SplittableRandom luck;

    public FlatMatch(long seed) {
        luck = new SplittableRandom(seed);
    }

    public void play(int games) {
        for (int game = 0; game < games; game++) {
            int seat = (int) (luck.nextLong() >>> 63);
            int mine = 0;
            int theirs = 0;
            while (true) {
                turns++;
                int after = mine + turn(Math.min(BANK_AT[seat], TARGET - mine));
                if (after >= TARGET) {
                    break;
                }
                mine = theirs;
                theirs = after;
                seat ^= 1;
            }
            wins += 1 - seat;
        }
    }

    private int turn(int enough) {
        int points = 0;
        int left = 6;
        while (points < enough) {
            int counts = 0;
            for (int die = 0; die < left; die++) {
                counts += 1 << (BITS * (int) (((luck.nextLong() >>> 32) * 6) >>> 32));
            }
            int best = BEST[counts];
            if (best == 0) {
                return 0;
            }
            points += 50 * (best >> 3);
            left = left == (best & 7) ? 6 : left - (best & 7);
        }
        return points;
    }

    private static void fill(int counts, int face, int room) {
        if (face == 6) {
            int best = sets(counts);
            best = Math.max(best, withStraight(counts, 0011111, 500));
            best = Math.max(best, withStraight(counts, 0111110, 750));
            BEST[counts] = (short) Math.max(best, withStraight(counts, 0111111, 1500));
            return;
        }
        for (int count = 0; count <= room; count++) {
            fill(counts | count << (BITS * face), face + 1, room - count);
        }
    }

    /** The straight has an octal digit for each face, as the counts do. */
    private static int withStraight(int counts, int straight, int points) {
        boolean present = ((counts | counts >> 1 | counts >> 2) & straight) == straight;
        return present ? points / 50 * 8 + Integer.bitCount(straight) + sets(counts - straight) : 0;
    }

    private static int sets(int counts) {
        int hold = 0;
        for (int face = 1; face <= 6; face++) {
            int count = counts >> (BITS * (face - 1)) & 7;
            int single = face == 1 ? 100 : face == 5 ? 50 : 0;
            int points = count >= 3 ? (face == 1 ? 1000 : 100 * face) << (count - 3) : count * single;
            hold += points == 0 ? 0 : points / 50 * 8 + count;
        }
        return hold;
    }
}
